/* The `fixed` layout: the floor is its map. */
#include "mapgen/draft.h"

enum { NARROW = 1 }; /* a cell that belongs to no room, or to one that is already found */

/* Every cell that is not part of an open 2x2 square is NARROW: walls, passages and doorways. */
static struct grid find_narrow_cells(const struct floor_spec *floor)
{
    struct grid cells = sg_grid_copy(&floor->map.cells);
    memset(cells.cells, NARROW, (size_t)sg_grid_area(&cells));
    for (int y = 0; y + 1 < cells.height; y++)
        for (int x = 0; x + 1 < cells.width; x++) {
            struct rect square = {x, y, 2, 2};
            bool open = true;
            EACH_POINT (at, square)
                open &= !sg_tile_terrain(floor, sg_picture_tile(&floor->map, at))->solid;
            if (open)
                EACH_POINT (at, square)
                    cells.cells[sg_grid_index(&cells, at)] = 0;
        }
    return cells;
}

/* The bounds of the flooded cells, which are made NARROW so that they are found only once. */
static struct rect take_room(const struct flood *flood, struct grid *cells)
{
    struct sg_point first = sg_grid_point(cells, flood->reached[0]), last = first;
    for (int i = 0; i < flood->count; i++) {
        struct sg_point at = sg_grid_point(cells, flood->reached[i]);
        first = (struct sg_point){sg_min(first.x, at.x), sg_min(first.y, at.y)};
        last = (struct sg_point){sg_max(last.x, at.x), sg_max(last.y, at.y)};
        cells->cells[flood->reached[i]] = NARROW;
    }
    return (struct rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

/* One room may lie within the bounds of another, so the smaller ones are listed first. */
static void find_rooms(struct draft *draft)
{
    struct plan *plan = draft->plan;
    struct grid cells = find_narrow_cells(draft->floor);
    EACH_POINT (at, sg_rect_of(&cells)) {
        if (sg_grid_any(&cells, at, NARROW) || plan->rooms.count == MOST_ROOMS)
            continue;
        sg_flood(&draft->flood, &cells, at,
                 (struct flood_rule){.blocked = NARROW, .gait = GAIT_ORTHOGONAL});
        struct room room = {.rect = take_room(&draft->flood, &cells)};
        int place = 0;
        EACH (other, plan->rooms)
            place += other->rect.w * other->rect.h <= room.rect.w * room.rect.h;
        VEC_INSERT(plan->rooms, place, room);
    }
    sg_grid_free(&cells);
}

void sg_lay_fixed(struct draft *draft)
{
    const struct picture_spec *map = &draft->floor->map;
    thing_list things = {0};
    EACH_POINT (at, sg_rect_of(&map->cells)) {
        const struct tile_spec *tile = sg_picture_tile(map, at);
        sg_draft_paint(draft, at, sg_tile_terrain(draft->floor, tile));
        things.count = 0;
        sg_spawn_roll(tile->spawn, (struct habitat){.depth = draft->depth}, &draft->random,
                      &things);
        EACH (thing, things)
            sg_draft_put(draft, (struct placement){.at = at, .thing = *thing});
    }
    VEC_FREE(things);
    draft->plan->start = draft->floor->start;
    if (draft->floor->find_rooms)
        find_rooms(draft);
}
