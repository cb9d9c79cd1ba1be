#include "parts/kit.h"
#include "world/move.h"

struct din {
    int steps;
    const char *text;
};

static const struct field fields[] = {
    {INT_FIELD(din, steps, 0, 64), .initial = "6", .help = "how far it is heard"},
    {TEXT_FIELD(din, text), .help = "a message, if the player sees the user"},
};

ASKED(din, describe)
{
    sg_add_line(describe->lines, "Heard %d steps away.", din->steps);
    return PASS;
}

ON(din, spend)
{
    if (din->text && sg_witnessed(world, spend->user))
        sg_say(world, SG_TONE_BAD, "%s", din->text);
    sg_make_noise(world, spend->user->at, din->steps);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(din, describe, PRIORITY_LAST),
    HEARS(din, spend, PRIORITY_ACT),
};

const struct part_type sg_din_part = {
    PART(din, "Noise"),
    .help = "Using the ability wakes monsters and draws them to the spot.",
};
