#include "parts/macros.h"

ASKED(stairs, look)
{
    look->flags |= SG_STAIRS;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(stairs, look, PRIORITY_ADJUST),
};

const struct part_type sg_stairs_part = {
    BARE_PART("Stairs"),
    .help = "The way to the next floor, for whoever has enough crystals.",
};
