#include "parts/macros.h"

struct hazard {
    bool opaque;
};

static const struct field fields[] = {
    {BOOL_FIELD(hazard, opaque), .help = "it blocks sight too"},
};

ASKED(hazard, look)
{
    look->flags |= SG_HAZARD;
    look->opaque |= hazard->opaque;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(hazard, look, PRIORITY_ADJUST),
};

const struct part_type sg_hazard_part = {
    PART(hazard, "Hazard"),
    .traits = TRAIT_HAZARD,
    .help =
        "Everyone knows that its cell is dangerous: the player is warned, and monsters go round.",
};
