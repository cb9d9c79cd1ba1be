#include "parts/macros.h"
#include "world/move.h"

struct noise {
    int steps;
    const char *text;
};

static const struct field fields[] = {
    {INT_FIELD(noise, steps, 0, 64), .initial = "6", .help = "how far it is heard"},
    {TEXT_FIELD(noise, text), .help = "a message, if the player sees the user"},
};

ASKED(noise, describe)
{
    sg_add_line(describe->lines, "Heard %s away.", sg_count(noise->steps, "step").words);
    return PASS;
}

ON(noise, spend)
{
    if (noise->text && sg_witnessed(world, spend->user))
        sg_say(world, SG_TONE_BAD, "%s", noise->text);
    sg_make_noise(world, spend->user->at, noise->steps);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(noise, describe, PRIORITY_LAST),
    HEARS(noise, spend, PRIORITY_ACT),
};

const struct part_type sg_noise_part = {
    PART(noise, "Noise"),
    .help = "Using the ability wakes monsters and draws them to the spot.",
};
