#include "parts/macros.h"

ASKED(reveal, describe)
{
    sg_add_line(describe->lines, "Shows the plan of the floor.");
    return PASS;
}

ON(reveal, activate)
{
    activate->worked |= !world->state.mapped;
    if (activate->target == world->player) {
        world->state.mapped = true;
        sg_say(world, SG_TONE_GOOD,
               "The plan of this floor is yours, with its treasure rooms marked.");
    }

    return PASS;
}

static const struct listener listeners[] = {
    HEARS(reveal, describe, PRIORITY_ACT),
    HEARS(reveal, activate, PRIORITY_ACT),
};

const struct part_type sg_reveal_part = {
    BARE_PART("Reveal"),
    .help =
        "An effect: the player learns the outlines of this floor's rooms, and which hold treasure.",
};
