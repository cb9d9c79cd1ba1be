#include "parts/macros.h"

struct pushable {
    const char *fills;
};

static const struct field fields[] = {
    {NAME_FIELD(pushable, fills, "terrain"), .help = "what a pit becomes when this falls into it"},
};

ASKED(pushable, describe)
{
    sg_add_line(describe->lines, "Walk into it to push it%s.",
                pushable->fills ? "; it would fill a pit" : "");
    return PASS;
}

ON(pushable, fall)
{
    if (pushable->fills)
        sg_set_terrain(world, fall->at, sg_library_terrain(world->library, pushable->fills));
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(pushable, describe, PRIORITY_ACT),
    HEARS(pushable, fall, PRIORITY_ACT),
};

const struct part_type sg_pushable_part = {
    PART(pushable, "Pushable"),
    .needs = "Obstacle",
    .traits = TRAIT_PUSHABLE,
    .help = "The player pushes it by walking into it, but never out of its room. It sets off what "
            "it is pushed onto.",
};
