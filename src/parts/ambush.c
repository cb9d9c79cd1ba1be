#include "grid/sight.h"
#include "mapgen/rect.h"
#include "parts/macros.h"
#include "world/rule.h"

enum { FARTHEST_COVER = 3 }; /* steps */

static bool has_crystal(const struct world *world, struct rect room)
{
    EACH (entity, world->roster.all) {
        if (!sg_entity_has_trait(*entity, TRAIT_CRYSTAL))
            continue;
        const struct entity *keeper = (*entity)->holder ? (*entity)->holder : *entity;
        if (sg_rect_has(room, keeper->at))
            return true;
    }
    return false;
}

/* The nearest free cell that the player cannot see, or NOWHERE. */
static struct sg_point nearest_cover(const struct world *world, struct sg_point from,
                                     struct rect floor)
{
    struct sg_point best = NOWHERE;
    int nearest = FARTHEST_COVER + 1;
    EACH_POINT (at, floor) {
        int steps = sg_steps_between(from, at);
        if (steps < nearest && !sg_cell_is(world, at, CELL_TAKEN | CELL_PIT | CELL_HAZARD) &&
            !sg_in_sight(world, world->player->at, at)) {
            best = at;
            nearest = steps;
        }
    }
    return best;
}

ASKED(ambush, plan)
{
    const struct entity *guard = BEARER(self);
    if (!guard->group || plan->urgency > URGENCY_HUNT || !sg_is_hostile(world, guard))
        return PASS;
    struct rect room = sg_room_around(world, guard->at);
    if (sg_rect_has(room, world->player->at) || !has_crystal(world, room))
        return PASS;
    bool seen = sg_in_sight(world, world->player->at, guard->at);
    struct sg_point cover =
        seen ? nearest_cover(world, guard->at, sg_rect_grow(room, -1)) : guard->at;
    if (sg_same_point(cover, NOWHERE))
        return PASS;
    sg_propose(plan, URGENCY_HUNT, seen ? INTENT_APPROACH : INTENT_WAIT, cover);
    plan->word = "hides";
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(ambush, plan, PRIORITY_LAST),
};

const struct part_type sg_ambush_part = {
    BARE_PART("Ambush"),
    .help =
        "As a guard, it does not follow the player out of a room that still has its crystal. It "
        "hides there, if there is cover within three steps.",
};
