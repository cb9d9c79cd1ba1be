#include "parts/macros.h"

struct dig {
    int cells;
};

static const struct field fields[] = {
    {INT_FIELD(dig, cells, 1, 10), .initial = "3", .help = "how far"},
};

static bool is_warded(const struct world *world, struct sg_point at)
{
    EACH (room, world->warded)
        if (sg_rect_has((struct rect){room->x - 1, room->y - 1, room->w + 2, room->h + 2}, at))
            return true;
    return !sg_rect_has((struct rect){1, 1, world->cells.width - 2, world->cells.height - 2}, at);
}

/* Undug rock is drawn as nothing, so a new passage through it needs walls. */
static void open_up(struct world *world, struct sg_point at, const struct terrain_spec *wall)
{
    sg_set_terrain(world, at, world->floor->ground);
    for (enum sg_direction way = SG_N; way <= SG_NW; way++)
        if (!sg_terrain(world, sg_step(at, way))->number)
            sg_set_terrain(world, sg_step(at, way), wall);
}

ASKED(dig, aim)
{
    aim->target = TARGET_CELL;
    return PASS;
}

ASKED(dig, describe)
{
    sg_add_line(describe->lines,
                "Digs through up to %s of wall, but not the floor's edge, a vault or a drawn room.",
                sg_count(dig->cells, "cell").words);
    return PASS;
}

ON(dig, activate)
{
    enum sg_direction way = sg_direction_to(activate->user->at, activate->cell);
    struct sg_point at = sg_step(activate->user->at, way);
    int dug = 0;
    for (; activate->first && dug < dig->cells && sg_cell_is(world, at, CELL_WALL) &&
           !is_warded(world, at);
         dug++, at = sg_step(at, way))
        open_up(world, at, world->floor->wall);
    if (dug && sg_witnessed(world, activate->user))
        sg_say(world, SG_TONE_PLAIN, "The wall crumbles%s.",
               sg_cell_is(world, at, CELL_WALL) ? ", and there is more behind it" : " through");
    activate->worked |= dug > 0;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(dig, aim, PRIORITY_ADJUST),
    HEARS(dig, describe, PRIORITY_ACT),
    HEARS(dig, activate, PRIORITY_ACT),
};

const struct part_type sg_dig_part = {
    PART(dig, "Dig"),
    .help = "An effect: it digs from beside the user towards the cell aimed at, until it breaks "
            "through. The floor's edge and the walls of vaults and prefabs stop it.",
};
