#include "support/way_out.h"

#include "world/ask.h"
#include "world/build.h"
#include "world/move.h"
#include "world/rule.h"

enum { ROLL_CELLS = 3, MOST_LEVER_PULLS = 6, TRAP_TURNS = 5 };

static bool is_immovable(const struct world *world, struct sg_point at)
{
    if (!sg_cell_is(world, at, CELL_WALL | CELL_OBSTACLE))
        return false;
    if (sg_cell_is(world, at, CELL_WALL))
        return true;
    unsigned flags = sg_look(world, sg_thing_at(world, at, TRAIT_SOLID)).flags;
    bool is_chest = sg_thing_at(world, at, TRAIT_CHEST);
    return flags & SG_WALL || (is_chest && flags & SG_CLOSED);
}

/* Where a move of at most so many cells ends. */
static struct sg_point landing(const struct world *world, struct sg_point from,
                               enum sg_direction way, int cells)
{
    struct sg_point lands = from;
    for (struct sg_point at = sg_step(from, way); cells-- && !is_immovable(world, at);
         at = sg_step(at, way)) {
        /* What is beyond a pit cannot be struck or opened from this side. */
        if (sg_steps_between(from, at) > 1 && sg_cell_is(world, at, CELL_SOLID))
            break;
        lands = sg_cell_is(world, at, CELL_PIT) ? lands : at;
    }
    return lands;
}

static struct grid within_reach(const struct world *world)
{
    struct grid reached = sg_grid_new(world->cells.width, world->cells.height);
    VEC(struct sg_point) waiting = {0};
    VEC_PUSH(waiting, world->player->at);
    reached.cells[sg_grid_index(&reached, world->player->at)] = true;
    while (waiting.count) {
        struct sg_point from = waiting.items[--waiting.count];
        for (enum sg_direction way = SG_N; way <= SG_NW; way++) {
            bool rolls = sg_cell_is(world, sg_step(from, way), CELL_PIT);
            struct sg_point to = landing(world, from, way, rolls ? ROLL_CELLS : 1);
            if (!reached.cells[sg_grid_index(&reached, to)])
                VEC_PUSH(waiting, to);
            reached.cells[sg_grid_index(&reached, to)] = true;
        }
    }
    VEC_FREE(waiting);
    return reached;
}

static bool is_beside(const struct grid *reached, struct sg_point at)
{
    EACH_POINT (cell, ((struct rect){at.x - 1, at.y - 1, 3, 3}))
        if (sg_grid_has(reached, cell) && reached->cells[sg_grid_index(reached, cell)])
            return true;
    return false;
}

static void pull_levers(struct world *world, const struct grid *reached)
{
    for (int i = 0; i < world->roster.all.count; i++) {
        struct entity *thing = world->roster.all.items[i];
        if (sg_grid_has(reached, thing->at) && is_beside(reached, thing->at))
            sg_notice(world, thing, ON_BUMP, world->player);
    }
}

bool has_way_to(const struct world *world, struct sg_point goal)
{
    struct world *trial = NULL;
    bool found = false;
    for (int pulls = 0; pulls <= MOST_LEVER_PULLS && !found; pulls++) {
        struct grid reached = within_reach(trial ? trial : world);
        found = is_beside(&reached, goal);
        if (!found) {
            trial = trial ? trial : sg_world_clone(world);
            pull_levers(trial, &reached);
        }
        sg_grid_free(&reached);
    }
    if (trial)
        sg_world_free(trial);
    return found;
}

static bool holds_crystal(const struct placement *placed)
{
    return placed->holds && placed->holds->traits & TRAIT_CRYSTAL;
}

static bool can_go_on(const struct world *world, const struct plan *plan)
{
    struct grid reached = within_reach(world);
    bool open = !sg_grid_has(&reached, plan->exit) || sg_grid_any(&reached, plan->exit, true);
    EACH (placed, plan->placements)
        open &= !holds_crystal(placed) || is_beside(&reached, placed->at);
    sg_grid_free(&reached);
    return open;
}

int spring_crystal_traps(const struct library *library, const struct plan *plan,
                         struct plan_request request)
{
    struct world *world = sg_world_build(library, plan, request.seed, request.depth);
    sg_world_set_place(world, sg_library_mode_at(library, 0), request.floor);
    world->player = sg_spawn_named(world, "Player");
    int lifted = 0;
    EACH (placed, plan->placements) {
        if (!holds_crystal(placed) || !(placed->thing->traits & TRAIT_CHEST))
            continue;
        sg_place(world, world->player, sg_room_for(world, world->player, placed->at));
        sg_open_cell(world, world->player, placed->at);
        for (int turn = 0; turn < TRAP_TURNS; turn++)
            sg_broadcast_turn(world, &(struct turn_event){world->state.now += TURN});
        if (!can_go_on(world, plan)) {
            lifted = -1;
            break;
        }
        lifted++;
    }
    sg_world_free(world);
    return lifted;
}
