#include "parts/macros.h"
#include "world/move.h"

struct reshape {
    const char *terrain;
    const char *only;
};

static const struct field fields[] = {
    {NAME_FIELD(reshape, terrain, "terrain"), .required = true, .help = "what the ground becomes"},
    {NAME_FIELD(reshape, only, "terrain tag"),
     .help = "if given, only terrain of this name or tag changes"},
};

static bool can_change(const struct world *world, const struct reshape *reshape,
                       const struct terrain_spec *terrain, struct sg_point at)
{
    const struct terrain_spec *old = sg_terrain(world, at);
    if (old == terrain || old->solid || (reshape->only && !sg_terrain_is(old, reshape->only)))
        return false;
    return !(terrain->solid || terrain->pit) ||
           (!world->top[sg_grid_index(&world->cells, at)] && sg_can_be_walked_round(world, at));
}

ASKED(reshape, describe)
{
    sg_add_line(describe->lines, "Turns the ground to %s.",
                sg_library_terrain(world->library, reshape->terrain)->label);
    return PASS;
}

ON(reshape, activate)
{
    const struct terrain_spec *terrain = sg_library_terrain(world->library, reshape->terrain);
    if (can_change(world, reshape, terrain, activate->cell)) {
        sg_set_terrain(world, activate->cell, terrain);
        activate->worked = true;
    }
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(reshape, describe, PRIORITY_FOLLOW),
    HEARS(reshape, activate, PRIORITY_FOLLOW),
};

const struct part_type sg_reshape_part = {
    PART(reshape, "Reshape"),
    .help = "An effect: it changes the terrain of each cell, but for walls. It makes a wall or a "
            "pit only in an empty cell that can be walked round.",
};
