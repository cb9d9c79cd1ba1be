/* The `rooms` layout: rooms are tried at random places until they fit, and then joined by a
 * spanning tree and a few loops. */
#include "mapgen/corridor.h"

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

static bool try_room(struct draft *draft, struct rect size, int gap)
{
    struct rect corners = {1, 1, draft->floor->width - size.w - 1,
                           draft->floor->height - size.h - 1};
    for (int try = 0; try < TRIES && corners.w > 0 && corners.h > 0; try++) {
        struct sg_point corner = sg_rect_random(corners, &draft->random);
        struct rect rect = {corner.x, corner.y, size.w, size.h};
        /* Testing the centre first rejects most overlaps cheaply. */
        if (!sg_marked(draft, sg_rect_centre(rect), MARK_ROOM) &&
            is_clear(draft, sg_rect_grow(rect, gap))) {
            sg_draft_add_room(draft, rect);
            return true;
        }
    }
    return false;
}

/* A room that finds no place is tried closer to the others, and then smaller. */
static bool place_room(struct draft *draft, struct rect size)
{
    const struct floor_spec *floor = draft->floor;
    while (!try_room(draft, size, WIDE_GAP) && !try_room(draft, size, CLOSE_GAP)) {
        int spare_w = size.w - floor->min_room_width, spare_h = size.h - floor->min_room_height;
        if (spare_w <= 0 && spare_h <= 0)
            return false;
        if (spare_w > spare_h)
            size.w -= sg_min(spare_w, 2);
        else
            size.h -= sg_min(spare_h, 2);
    }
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
    int count = sg_random_between(&draft->random, floor->min_rooms, floor->max_rooms);
    struct rect *sizes = sg_alloc((size_t)count, sizeof *sizes);
    for (int i = 0; i < count; i++)
        sizes[i] = sg_draft_room_size(draft);
    qsort(sizes, (size_t)count, sizeof *sizes, larger_first);
    for (int i = 0; i < count && place_room(draft, sizes[i]); i++)
        continue;
    free(sizes);
    if (draft->plan->rooms.count < sg_max(floor->min_rooms, 1))
        return false;
    sg_dig_tree(draft);
    sg_dig_loops(draft);
    return true;
}
