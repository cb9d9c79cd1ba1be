#include "parts/macros.h"

struct sand {
    int seconds;
};

static const struct field fields[] = {
    {INT_FIELD(sand, seconds, -3600, 3600), .initial = "-1", .help = "the change"},
};

ASKED(sand, describe)
{
    sg_add_line(describe->lines, "%s %d s of sand.", sand->seconds < 0 ? "Takes" : "Adds",
                abs(sand->seconds));
    return PASS;
}

ON(sand, activate)
{
    if (activate->target != world->player)
        return PASS;
    activate->worked |= sand->seconds != 0;
    sg_add_sand(world, 1000 * sand->seconds, sand->seconds < 0 ? CAUSE_DRAINED : CAUSE_BOONS);
    sg_record(world, SG_EVENT_SAND, activate->user, world->player,
              (struct sg_event){.amount = 1000 * sand->seconds});
    if (sand->seconds < 0 && activate->user == world->player)
        sg_say(world, SG_TONE_BAD, "You lose %d s of sand.", -sand->seconds);
    else if (sand->seconds < 0)
        sg_say(world, SG_TONE_BAD, "%s %d s of your sand.",
               sg_does(world, activate->user, "drink").words, -sand->seconds);
    else
        sg_say(world, SG_TONE_GOOD, "The sand runs upwards: +%d s.", sand->seconds);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(sand, describe, PRIORITY_FOLLOW),
    HEARS(sand, activate, PRIORITY_FOLLOW),
};

const struct part_type sg_sand_part = {
    PART(sand, "Sand"),
    .help =
        "An effect: it pours sand into the hourglass, or out of it, if the target is the player.",
};
