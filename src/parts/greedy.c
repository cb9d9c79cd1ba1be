#include "grid/sight.h"
#include "parts/macros.h"

ASKED(greedy, plan)
{
    struct sg_point from = BEARER(self)->at, best = NOWHERE;
    int nearest = INT_MAX;
    for (int y = -SIGHT_RADIUS; y <= SIGHT_RADIUS; y++) {
        for (int x = -SIGHT_RADIUS; x <= SIGHT_RADIUS; x++) {
            struct sg_point at = sg_point_add(from, (struct sg_point){x, y});
            if ((x || y) && x * x + y * y < nearest && sg_thing_at(world, at, TRAIT_GOLD) &&
                sg_in_sight(world, from, at)) {
                best = at;
                nearest = x * x + y * y;
            }
        }
    }

    if (nearest < INT_MAX)
        sg_propose(plan, URGENCY_GREED, INTENT_APPROACH, best);
    if (plan->urgency == URGENCY_GREED)
        plan->word = "loots";
    return PASS;
}

ON(greedy, move)
{
    struct entity *creature = BEARER(self), *gold = sg_thing_at(world, creature->at, TRAIT_GOLD);
    if (!gold || gold == creature)
        return PASS;
    if (sg_witnessed(world, creature))
        sg_say(world, SG_TONE_BAD, "%s %s.", sg_does(world, creature, "swallow").words,
               sg_the(world, gold).words);
    sg_place(world, gold, NOWHERE);
    sg_entity_hold(creature, gold);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(greedy, plan, PRIORITY_ACT),
    HEARS(greedy, move, PRIORITY_ACT),
};

const struct part_type sg_greedy_part = {
    BARE_PART("Greedy"),
    .help = "It runs for loose gold that it sees, and carries it until it dies.",
};
