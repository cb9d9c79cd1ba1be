#include "parts/macros.h"

struct stairs {
    struct name_list to;
};

static const struct field fields[] = {
    {NAMES_FIELD(stairs, to, "floor"),
     .help = "the floors that they lead to, of which the player chooses one; if none, the mode "
             "says. The floor after that is the mode's again"},
};

ASKED(stairs, look)
{
    look->flags |= SG_STAIRS;
    return PASS;
}

ASKED(stairs, exits)
{
    exits->floors = stairs->to;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(stairs, look, PRIORITY_ADJUST),
    HEARS(stairs, exits, PRIORITY_BASE),
};

const struct part_type sg_stairs_part = {
    PART(stairs, "Stairs"),
    .help = "The way to the next floor, for whoever has enough crystals.",
};
