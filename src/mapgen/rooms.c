/* The `rooms` layout: rooms are tried at random places until they fit, and then joined by a
 * spanning tree and a few loops. */
#include "mapgen/corridor.h"
#include "mapgen/prefab.h"

enum {
    TRIES = 60,    /* for each size and gap */
    WIDE_GAP = 3,  /* a wall each, and room for a corridor between */
    CLOSE_GAP = 1, /* a shared wall */
};

static bool is_clear(const struct draft *draft, struct rect rect)
{
    EACH_POINT (at, rect)
        if (sg_grid_has(&draft->marks, at) && sg_marked(draft, at, MARK_ROOM))
            return false;
    return true;
}

/* Moves `rect` to a place that is `gap` cells from any room, and `margin` from the floor's edge. */
static bool find_place(struct draft *draft, struct rect *rect, int gap, int margin)
{
    struct rect corners = {margin, margin, draft->floor->width - rect->w - 2 * margin + 1,
                           draft->floor->height - rect->h - 2 * margin + 1};
    for (int try = 0; try < TRIES && corners.w > 0 && corners.h > 0; try++) {
        struct sg_point corner = sg_rect_random(corners, &draft->random);
        *rect = (struct rect){corner.x, corner.y, rect->w, rect->h};
        /* Testing the centre first rejects most overlaps cheaply. */
        if (!sg_marked(draft, sg_rect_centre(*rect), MARK_ROOM) &&
            is_clear(draft, sg_rect_grow(*rect, gap)))
            return true;
    }
    return false;
}

/* If it can, a prefab leaves space on every side for a corridor to reach its entrances. */
static bool find_prefab_place(struct draft *draft, struct rect *rect, void *unused)
{
    (void)unused;
    return find_place(draft, rect, WIDE_GAP, WIDE_GAP) ||
           find_place(draft, rect, CLOSE_GAP, CLOSE_GAP);
}

/* A room that finds no place is tried closer to the others, and then smaller. */
static bool place_room(struct draft *draft, struct rect size)
{
    const struct floor_spec *floor = draft->floor;
    while (!find_place(draft, &size, WIDE_GAP, CLOSE_GAP) &&
           !find_place(draft, &size, CLOSE_GAP, CLOSE_GAP)) {
        int spare_w = size.w - floor->min_room_width, spare_h = size.h - floor->min_room_height;
        if (spare_w <= 0 && spare_h <= 0)
            return false;
        if (spare_w > spare_h)
            size.w -= sg_min(spare_w, 2);
        else
            size.h -= sg_min(spare_h, 2);
    }
    sg_draft_add_room(draft, size);
    return true;
}

/* Only equal sizes tie, so every qsort gives the same order. */
static int larger_first(const void *left, const void *right)
{
    const struct rect *a = left, *b = right;
    return a->w * a->h != b->w * b->h ? b->w * b->h - a->w * a->h : b->w - a->w;
}

bool sg_lay_rooms(struct draft *draft)
{
    const struct floor_spec *floor = draft->floor;
    if (!sg_place_prefabs(draft, find_prefab_place, NULL))
        return false;
    int count = sg_random_between(&draft->random, floor->min_rooms, floor->max_rooms);
    count = sg_max(count - draft->sites.count, draft->sites.count);
    struct rect *sizes = sg_alloc((size_t)count, sizeof *sizes);
    for (int i = 0; i < count; i++)
        sizes[i] = sg_draft_room_size(draft);
    qsort(sizes, (size_t)count, sizeof *sizes, larger_first);
    for (int i = 0; i < count && place_room(draft, sizes[i]); i++)
        continue;
    free(sizes);
    if (!sg_draft_has_enough_rooms(draft) || !sg_dig_tree(draft))
        return false;
    sg_dig_loops(draft);
    return true;
}
