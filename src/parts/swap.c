#include "parts/macros.h"
#include "world/move.h"

static bool can_swap(const struct world *world, const struct entity *user,
                     const struct entity *target, struct sg_point cell)
{
    if (!sg_is_creature(user) || user->doomed || sg_cell_is(world, cell, CELL_NO_FOOTING))
        return false;
    if (!target)
        return !sg_cell_is(world, cell, CELL_CREATURE);
    return sg_is_creature(target) && sg_same_point(target->at, cell) &&
           !sg_is(world, target, STAT_STEADY);
}

/* A thing on the floor cannot go anywhere, so only its target moves. */
static bool fetches(const struct world *world, const struct entity *user)
{
    return world->rules->triggers_act_as_rules && !sg_is_creature(user) && !user->holder;
}

ASKED(swap, describe)
{
    sg_add_line(describe->lines, fetches(world, describe->user)
                                     ? "Draws the creature to its own cell."
                                     : "Goes there, and changes places with any creature.");
    return PASS;
}

ON(swap, activate)
{
    struct entity *user = activate->user, *target = activate->target;
    if (fetches(world, user) && target && can_swap(world, target, NULL, user->at) &&
        !sg_is(world, target, STAT_STEADY)) {
        sg_move(world, target, user->at, BY_FORCE, user);
        activate->worked = true;
        return PASS;
    }
    bool swaps = can_swap(world, user, target, activate->cell);
    activate->worked |= swaps && !sg_same_point(user->at, activate->cell);
    if (swaps && target == world->player && user != target)
        sg_say(world, SG_TONE_BAD, "%s places with you.", sg_does(world, user, "change").words);
    if (swaps)
        sg_trade_places(world, user, activate->cell, BY_FORCE);
    else if (user == world->player)
        sg_say(world, SG_TONE_PLAIN, "Nothing moves.");
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(swap, describe, PRIORITY_ADVANCE),
    HEARS(swap, activate, PRIORITY_ADVANCE),
};

const struct part_type sg_swap_part = {
    BARE_PART("Swap"),
    .help =
        "An effect: the user changes places with the target, or goes to the cell if it is empty. "
        "A user that is no creature stays put, and draws the target to its cell.",
};
