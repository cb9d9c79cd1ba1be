/* The start, the stairs and the crystals, each far from all the others. */
#include "mapgen/draft.h"

#include "grid/sight.h"
#include "mapgen/guards.h"

enum {
    TRIES = 100,
    NEAREST_CRYSTAL = 15, /* cells from the start to one in a prefab, if that can be had */
    FULL = -1,            /* the remoteness of a room that has no place for a goal */
};

struct distances {
    struct flood from_start;
    int *remoteness; /* for each room, the steps to the nearest of the start and the goals */
};

static const struct flood_rule walking = {.blocked = MARK_CLOSED};

/* Monsters near the start are removed, which must not happen to those of a prefab. */
static bool is_near_prefab_monster(const struct draft *draft, struct sg_point at)
{
    EACH (placed, draft->plan->placements)
        if (placed->thing->traits & TRAIT_HOSTILE && sg_marked(draft, placed->at, MARK_PREFAB) &&
            sg_steps_between(placed->at, at) <= SIGHT_RADIUS)
            return true;
    return false;
}

static bool is_near_crystal_spot(const struct draft *draft, struct sg_point at)
{
    EACH (spot, draft->crystal_spots)
        if (sg_steps_between(*spot, at) < NEAREST_CRYSTAL)
            return true;
    return false;
}

static bool place_start(struct draft *draft)
{
    struct plan *plan = draft->plan;
    for (int try = 0; try < TRIES; try++) {
        struct room *room = &plan->rooms.items[sg_random_below(&draft->random, plan->rooms.count)];
        plan->start = sg_rect_random(room->rect, &draft->random);
        if (!room->vault &&
            !sg_marked(draft, plan->start, MARKS_BARRED | MARK_TAKEN | MARK_ROUGH) &&
            !is_near_prefab_monster(draft, plan->start) &&
            (try >= TRIES / 2 || !is_near_crystal_spot(draft, plan->start))) {
            sg_mark(draft, plan->start, MARK_TAKEN);
            return true;
        }
    }
    return false;
}

static void note_remoteness(const struct draft *draft, struct distances *distances,
                            const struct flood *flood)
{
    for (int i = 0; i < draft->plan->rooms.count; i++)
        EACH_POINT (at, draft->plan->rooms.items[i].rect) {
            int steps = sg_flood_steps(flood, &draft->marks, at);
            if (steps != UNREACHED)
                distances->remoteness[i] = sg_min(distances->remoteness[i], steps);
        }
}

/* Updates the rooms' remoteness and the cells' detours for a new goal. */
static void note_goal(struct draft *draft, struct distances *distances, struct sg_point goal)
{
    const struct flood *from_goal = &draft->flood, *from_start = &distances->from_start;
    sg_flood(&draft->flood, &draft->marks, goal, walking);
    note_remoteness(draft, distances, from_goal);
    int straight = sg_flood_steps(from_start, &draft->marks, goal);
    for (int i = 0; i < from_goal->count; i++) {
        int cell = from_goal->reached[i];
        int detour = from_start->steps[cell] + from_goal->steps[cell] - straight;
        draft->detours.cells[cell] = (uint8_t)sg_min(draft->detours.cells[cell], detour);
    }
}

/* A room far from the start and the goals, or -1 if none is left. Scores are randomised, or every
 * goal would be in a corner of the map. A creature prefers a large room to fight in, and guards
 * need space. */
static int remote_room(struct draft *draft, const struct distances *distances,
                       const struct thing_spec *goal)
{
    int chosen = -1, best = 0;
    for (int i = 0; i < draft->plan->rooms.count; i++) {
        const struct room *room = &draft->plan->rooms.items[i];
        int score = (distances->remoteness[i] + 1) * sg_random_between(&draft->random, 60, 100);
        if (goal->traits & TRAIT_CREATURE && sg_is_themed_size(room->rect))
            score *= 3;
        else if (draft->floor->guards && goal != draft->floor->stairs)
            score *= sg_fitness_for_guards(draft, room);
        if (!room->vault && !room->prefab && !room->guards && score > best) {
            best = score;
            chosen = i;
        }
    }
    return chosen;
}

/* Returns where it went, or NOWHERE. */
static struct sg_point place_goal(struct draft *draft, struct distances *distances,
                                  const struct thing_spec *goal, const struct thing_spec *holds)
{
    const struct plan *plan = draft->plan;
    for (int room; (room = remote_room(draft, distances, goal)) >= 0;) {
        struct rect rect = plan->rooms.items[room].rect;
        if (sg_draft_put_near(
                draft,
                (struct placement){.at = sg_rect_centre(rect), .thing = goal, .holds = holds},
                rect)) {
            struct sg_point at = plan->placements.items[plan->placements.count - 1].at;
            note_goal(draft, distances, at);
            return at;
        }
        distances->remoteness[room] = FULL;
    }
    return NOWHERE;
}

/* Gives a crystal to what is drawn at one of the prefabs' spots, or else puts it there. */
static void fill_crystal_spot(struct draft *draft, struct distances *distances)
{
    const struct floor_spec *floor = draft->floor;
    int picked = sg_random_below(&draft->random, draft->crystal_spots.count);
    struct sg_point at = draft->crystal_spots.items[picked];
    VEC_REMOVE(draft->crystal_spots, picked);
    note_goal(draft, distances, at);
    draft->plan->prefab_crystals++;
    EACH (placed, draft->plan->placements)
        if (sg_same_point(placed->at, at)) {
            placed->holds = floor->crystal;
            return;
        }
    sg_draft_put(
        draft,
        floor->crystal_chest
            ? (struct placement){.at = at, .thing = floor->crystal_chest, .holds = floor->crystal}
            : (struct placement){.at = at, .thing = floor->crystal});
}

static bool place_crystals(struct draft *draft, struct distances *distances)
{
    const struct floor_spec *floor = draft->floor;
    for (int i = 0; i < floor->crystals && floor->crystal; i++) {
        bool kept = i == 0 && floor->keeper;
        if (!kept && draft->crystal_spots.count) {
            fill_crystal_spot(draft, distances);
            continue;
        }
        const struct table_spec *guards = kept ? NULL : sg_choose_guards(draft);
        const struct thing_spec *holder = kept ? floor->keeper : sg_guards_chest(draft, guards);
        struct sg_point at = holder ? place_goal(draft, distances, holder, floor->crystal)
                                    : place_goal(draft, distances, floor->crystal, NULL);
        if (sg_same_point(at, NOWHERE))
            return false;
        if (guards)
            sg_post_guards(draft, guards);
    }
    return true;
}

static bool place_stairs(struct draft *draft, struct distances *distances)
{
    if (draft->last || !draft->floor->stairs)
        return true;
    draft->plan->exit = place_goal(draft, distances, draft->floor->stairs, NULL);
    return !sg_same_point(draft->plan->exit, NOWHERE);
}

bool sg_place_goals(struct draft *draft)
{
    if (!place_start(draft))
        return false;
    int rooms = draft->plan->rooms.count;
    struct distances distances = {.remoteness =
                                      sg_alloc((size_t)rooms, sizeof *distances.remoteness)};
    for (int i = 0; i < rooms; i++)
        distances.remoteness[i] = sg_grid_area(&draft->marks);
    memset(draft->detours.cells, UINT8_MAX, (size_t)sg_grid_area(&draft->detours));
    sg_flood(&distances.from_start, &draft->marks, draft->plan->start, walking);
    note_remoteness(draft, &distances, &distances.from_start);
    bool placed = place_crystals(draft, &distances) && place_stairs(draft, &distances);
    sg_flood_free(&distances.from_start);
    free(distances.remoteness);
    return placed;
}
