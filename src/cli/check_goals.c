/* Whether a floor can be won. The player is credited with every means: doors open, locks are
 * forced, and pits are crossed by the longest roll there can be. */
#include "cli/check.h"
#include "grid/sight.h"
#include "world/build.h"

enum { BLOCKED = 1 << 0, PIT = 1 << 1, REACHED = 1 << 2, LONGEST_ROLL = SIGHT_RADIUS };

/* The modes in which a floor has another after it, and in which it is the last; or NULL. */
struct uses {
    const struct mode_spec *leads_on, *ends;
};

struct goal_count {
    int present, reachable;
    struct sg_point walled_in; /* one that is not */
};

static struct uses uses_of(const struct library *library, const struct floor_spec *floor)
{
    struct uses uses = {0};
    const struct mode_spec *mode;
    for (int i = 0; (mode = sg_library_mode_at(library, i)); i++) {
        for (int depth = 1; depth <= mode->floors.count; depth++)
            if (mode->floors.items[depth - 1] == floor)
                *(depth == mode->floors.count ? &uses.ends : &uses.leads_on) = mode;
        EACH (wing, mode->wings)
            if (wing->floor == floor)
                *(wing->depth == mode->floors.count ? &uses.ends : &uses.leads_on) = mode;
    }
    return uses;
}

/* An obstacle that is nothing more can never be opened, broken or moved. */
static bool is_immovable(const struct entity *entity)
{
    const struct prototype *prototype = entity->prototype;
    return !entity->holder && !entity->held.count && sg_prototype_part(prototype, "Obstacle") &&
           prototype->parts.count == 1 + (sg_prototype_part(prototype, "Look") != NULL);
}

static struct grid map_barriers(const struct world *world)
{
    struct grid cells = sg_grid_new(world->terrain.width, world->terrain.height);
    EACH_POINT (at, sg_rect_of(&cells)) {
        const struct terrain_spec *terrain = sg_terrain(world, at);
        cells.cells[sg_grid_index(&cells, at)] = terrain->solid ? BLOCKED : terrain->pit ? PIT : 0;
    }
    EACH (entity, world->roster.all)
        if (is_immovable(*entity))
            cells.cells[sg_grid_index(&cells, (*entity)->at)] |= BLOCKED;
    return cells;
}

static void mark_reachable(struct grid *cells, struct sg_point start)
{
    VEC(struct sg_point) waiting = {0};
    VEC_PUSH(waiting, start);
    cells->cells[sg_grid_index(cells, start)] |= REACHED;
    while (waiting.count) {
        struct sg_point from = waiting.items[--waiting.count];
        for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
            struct sg_point to = sg_step(from, direction);
            for (int length = 1; length < LONGEST_ROLL && !sg_grid_any(cells, to, BLOCKED) &&
                                 sg_grid_any(cells, to, PIT);
                 length++)
                to = sg_step(to, direction);
            if (sg_grid_any(cells, to, BLOCKED | PIT | REACHED))
                continue;
            cells->cells[sg_grid_index(cells, to)] |= REACHED;
            VEC_PUSH(waiting, to);
        }
    }
    VEC_FREE(waiting);
}

/* Counts the entities with this part. Those in prefabs are the generator's concern. */
static struct goal_count count_goals(const struct world *world, const struct plan *plan,
                                     const struct grid *cells, const char *part)
{
    struct goal_count count = {0};
    EACH (entity, world->roster.all) {
        if (!sg_prototype_part((*entity)->prototype, part))
            continue;
        const struct entity *outermost = *entity;
        while (outermost->holder)
            outermost = outermost->holder;
        const struct room *room = sg_plan_room_at(plan, outermost->at);
        if (room && room->prefab)
            continue;
        count.present++;
        if (sg_grid_any(cells, outermost->at, REACHED))
            count.reachable++;
        else
            count.walled_in = outermost->at;
    }
    return count;
}

static void warn_walled_in(const struct checker *checker, const struct floor_spec *floor,
                           const char *goal, struct sg_point at)
{
    sg_fault(checker->warnings, floor->origin,
             "floor \"%s\" cannot be won: its %s in row %d, column %d is walled in", floor->name,
             goal, at.y + 1, at.x + 1);
}

static void check_crystals(const struct checker *checker, const struct floor_spec *floor,
                           struct uses uses, struct goal_count crystals)
{
    int asked = sg_max(floor->crystals_needed, floor->crystals > 0);
    bool needs_all = uses.ends || !uses.leads_on;
    if (uses.ends && !crystals.present)
        sg_fault(checker->warnings, floor->origin,
                 "floor \"%s\" cannot be won: it is the last of mode \"%s\", and has no crystal",
                 floor->name, uses.ends->name);
    else if (crystals.present < asked)
        sg_fault(checker->warnings, floor->origin,
                 "floor \"%s\" asks for %d crystal%s, but has %d; draw %s in its <map>",
                 floor->name, asked, sg_plural(asked), crystals.present,
                 asked == 1 ? "one" : "them");
    if (crystals.reachable <
        (needs_all ? crystals.present : sg_min(crystals.present, floor->crystals_needed)))
        warn_walled_in(checker, floor, "crystal", crystals.walled_in);
}

void check_goals(const struct checker *checker, const struct floor_spec *floor,
                 const struct plan *plan)
{
    struct uses uses = uses_of(checker->library, floor);
    struct world *world = sg_world_build(checker->library, plan, 0, 1);
    struct grid cells = map_barriers(world);
    mark_reachable(&cells, plan->start);

    struct goal_count crystals = count_goals(world, plan, &cells, "Crystal");
    crystals.present += plan->prefab_crystals;
    crystals.reachable += plan->prefab_crystals;
    check_crystals(checker, floor, uses, crystals);

    struct goal_count stairs = count_goals(world, plan, &cells, "Stairs");
    if (uses.leads_on && !stairs.present)
        sg_fault(checker->warnings, floor->origin,
                 "floor \"%s\" has no stairs, but is not the last of mode \"%s\"", floor->name,
                 uses.leads_on->name);
    else if (stairs.present && !stairs.reachable && (uses.leads_on || !uses.ends))
        warn_walled_in(checker, floor, "exit", stairs.walled_in);
    sg_grid_free(&cells);
    sg_world_free(world);
}
