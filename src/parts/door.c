#include "parts/macros.h"

ASKED(door, look)
{
    look->opaque |= (look->flags & SG_CLOSED) != 0;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(door, look, PRIORITY_FOLLOW),
};

const struct part_type sg_door_part = {
    BARE_PART("Door"),
    .needs = "Openable",
    .traits = TRAIT_DOOR,
    .help = "It blocks sight while it is closed.",
};
