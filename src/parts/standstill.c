#include "parts/macros.h"

struct standstill {
    int turns;
};

static const struct field fields[] = {
    {INT_FIELD(standstill, turns, 1, 20), .initial = "2", .help = "for how long"},
};

ASKED(standstill, describe)
{
    sg_add_line(describe->lines, "All else stands still for %s, marked attacks too.",
                sg_count(standstill->turns, "turn").words);
    return PASS;
}

ON(standstill, activate)
{
    if (!activate->first || sg_is_halted(world))
        return PASS;
    activate->worked = true;
    world->state.halted_until = world->state.now + standstill->turns * TURN;
    EACH (actor, world->actors)
        if (*actor != world->player && !sg_entity_has_trait(*actor, TRAIT_NEMESIS))
            (*actor)->due = sg_max((*actor)->due, world->state.now) + standstill->turns * TURN;
    sg_say(world, SG_TONE_GOOD, "All stands still for %s.",
           sg_count(standstill->turns, "turn").words);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(standstill, describe, PRIORITY_ACT),
    HEARS(standstill, activate, PRIORITY_ACT),
};

const struct part_type sg_standstill_part = {
    PART(standstill, "Standstill"),
    .help = "An effect: time stops for all but the player and a Nemesis. What answers a blow or a "
            "step still does.",
};
