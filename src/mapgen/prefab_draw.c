/* Copying a prefab's picture into its room. */
#include "mapgen/prefab.h"

enum { BULKY = TRAIT_SOLID | TRAIT_CREATURE };

static const struct tile_spec *tile_at(const struct room *room, struct sg_point at)
{
    return sg_picture_tile(&room->prefab->map, sg_picture_cell(room->rect, room->orientation, at));
}

/* Puts it on the nearest empty cell that can be walked to, or leaves it out if there is none. */
static void put_beside(struct draft *draft, const struct room *room, struct placement placement)
{
    sg_flood(&draft->flood, &draft->marks, placement.at,
             (struct flood_rule){.blocked = MARKS_BARRED, .limit = room->rect.w + room->rect.h});
    for (int i = 1; i < draft->flood.count; i++) {
        placement.at = sg_grid_point(&draft->marks, draft->flood.reached[i]);
        if (sg_rect_has(room->rect, placement.at) && !sg_marked(draft, placement.at, MARK_TAKEN)) {
            sg_draft_put(draft, placement);
            return;
        }
    }
}

/* A table may yield a group. Its items make a pile, and its creatures spread out. A second
 * obstacle is left out, since anywhere else it might bar the way to a crystal. */
static void put_things(struct draft *draft, const struct room *room, struct sg_point at)
{
    thing_list things = {0};
    bool occupied = false;
    sg_spawn_roll(tile_at(room, at)->spawn, (struct habitat){.depth = draft->depth}, &draft->random,
                  &things);
    EACH (thing, things) {
        bool bulky = (*thing)->traits & BULKY;
        if (!bulky || !occupied)
            sg_draft_put(draft, (struct placement){.at = at, .thing = *thing});
        else if (!sg_is_obstacle(*thing))
            put_beside(draft, room, (struct placement){.at = at, .thing = *thing});
        occupied |= bulky;
    }
    VEC_FREE(things);
}

static void paint(struct draft *draft, const struct room *room, struct sg_point at)
{
    const struct tile_spec *tile = tile_at(room, at);
    const struct terrain_spec *terrain = sg_tile_terrain(draft->floor, tile);
    if (room->prefab->ground && !tile->terrain && !tile->wall)
        terrain = room->prefab->ground;
    sg_draft_paint(draft, at, terrain->number ? terrain : draft->floor->wall);
    if (tile->crystal || sg_tile_spawns(tile))
        sg_mark(draft, at, MARK_TAKEN);
    if (tile->crystal)
        VEC_PUSH(draft->crystal_spots, at);
}

void sg_draw_prefabs(struct draft *draft)
{
    EACH (room, draft->plan->rooms) {
        if (!room->prefab)
            continue;
        EACH_POINT (at, room->rect)
            paint(draft, room, at);
        EACH_POINT (at, room->rect)
            put_things(draft, room, at);
        EACH_POINT (at, room->rect)
            sg_mark(draft, at, MARK_OBSTACLE | MARK_TAKEN);
    }
}
