#include "parts/macros.h"

struct obstacle {
    bool opaque;
};

static const struct field fields[] = {
    {BOOL_FIELD(obstacle, opaque), .help = "it blocks sight too"},
};

ASKED(obstacle, look)
{
    look->flags |= sg_vitals(world, self).max_hp ? SG_BREAKABLE : SG_WALL;
    look->opaque |= obstacle->opaque;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(obstacle, look, PRIORITY_ADJUST),
};

const struct part_type sg_obstacle_part = {
    PART(obstacle, "Obstacle"),
    .traits = TRAIT_SOLID,
    .help = "It stands in the way. With Health it can be broken.",
};
