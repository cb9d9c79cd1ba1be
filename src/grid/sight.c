#include "grid/sight.h"

#include <string.h>

#include "base/number.h"

static const struct sg_point viewer = {0, 0};

static void set(struct window *window, int bit)
{
    window->bits[bit >> 6] |= UINT64_C(1) << (bit & 63);
}

static bool line_crosses(struct sg_point from, struct sg_point to, struct sg_point cell)
{
    int step = sg_steps_between(from, cell);
    return step > 0 && step < sg_steps_between(from, to) &&
           sg_same_point(sg_line_cell(from, to, step), cell);
}

void sg_rays_init(struct rays *rays)
{
    int count = 0;
    for (int squared = 0; squared <= SIGHT_RADIUS * SIGHT_RADIUS; squared++)
        for (int y = -SIGHT_RADIUS; y <= SIGHT_RADIUS; y++)
            for (int x = -SIGHT_RADIUS; x <= SIGHT_RADIUS; x++)
                if (x * x + y * y == squared)
                    rays->to[count++] =
                        (struct ray){.offset = {x, y},
                                     .place = (y + SIGHT_RADIUS) * SIGHT_SPAN + x + SIGHT_RADIUS};
    for (struct ray *ray = rays->to; ray < rays->to + SIGHT_CELLS; ray++) {
        for (int bit = 0; bit < SIGHT_CELLS; bit++) {
            struct sg_point other = rays->to[bit].offset;
            if (line_crosses(viewer, other, ray->offset))
                set(&ray->out, bit);
            if (line_crosses(other, viewer, ray->offset))
                set(&ray->back, bit);
            if (sg_steps_between(other, ray->offset) == 1)
                set(&ray->beside, bit);
        }
    }
}

static void add(struct window *window, struct window more)
{
    window->bits[0] |= more.bits[0];
    window->bits[1] |= more.bits[1];
}

/* The ray of the lowest bit of `bits`, which is one half of a window. */
static const struct ray *first_ray(const struct rays *rays, int half, uint64_t bits)
{
    return &rays->to[64 * half + __builtin_ctzll(bits)];
}

/* Whether every ray from there ends on the grid. */
static bool is_inland(const struct grid *grid, struct sg_point origin)
{
    return sg_rect_has((struct rect){SIGHT_RADIUS, SIGHT_RADIUS, grid->width - 2 * SIGHT_RADIUS,
                                     grid->height - 2 * SIGHT_RADIUS},
                       origin);
}

/* The square of cells around `origin`. Those off the grid have every bit set. */
static void copy_square(uint8_t *square, const struct grid *grid, struct sg_point origin)
{
    int left = origin.x - SIGHT_RADIUS, top = origin.y - SIGHT_RADIUS;
    int first = sg_max(left, 0), width = sg_min(left + SIGHT_SPAN, grid->width) - first;
    memset(square, UINT8_MAX, (size_t)SIGHT_SPAN * SIGHT_SPAN);
    for (int y = sg_max(top, 0); y < sg_min(top + SIGHT_SPAN, grid->height); y++)
        memcpy(&square[(y - top) * SIGHT_SPAN + first - left],
               &grid->cells[sg_grid_index(grid, (struct sg_point){first, y})], (size_t)width);
}

/* The opaque cells among `count` rays. */
static uint64_t walls_among(const struct ray *rays, int count, const uint8_t *square,
                            unsigned opaque)
{
    uint64_t walls = 0;
    for (int i = count - 1; i >= 0; i--)
        walls = 2 * walls + ((square[rays[i].place] & opaque) != 0);
    return walls;
}

void sg_sight(struct sight *sight, const struct rays *rays, const struct grid *grid,
              unsigned opaque, struct sg_point origin)
{
    static const struct window all = {{UINT64_MAX, (UINT64_C(1) << (SIGHT_CELLS - 64)) - 1}};
    struct window out = {0}, back = {0}, lit = {0}, clear;
    uint8_t square[SIGHT_SPAN * SIGHT_SPAN];
    copy_square(square, grid, origin);
    struct window walls = {{walls_among(rays->to, 64, square, opaque),
                            walls_among(rays->to + 64, SIGHT_CELLS - 64, square, opaque)}};
    walls.bits[0] &= ~UINT64_C(1); /* the viewer's own cell hides nothing */
    for (int half = 0; half < 2; half++) {
        for (uint64_t rest = walls.bits[half]; rest; rest &= rest - 1) {
            add(&out, first_ray(rays, half, rest)->out);
            add(&back, first_ray(rays, half, rest)->back);
        }
    }
    for (int half = 0; half < 2; half++) {
        clear.bits[half] = all.bits[half] & ~(out.bits[half] & back.bits[half]);
        for (uint64_t rest = clear.bits[half] & ~walls.bits[half]; rest; rest &= rest - 1)
            add(&lit, first_ray(rays, half, rest)->beside);
    }

    struct sighting *next = sight->cells;
    bool inland = is_inland(grid, origin);
    for (int half = 0; half < 2; half++) {
        uint64_t in_line = clear.bits[half];
        for (uint64_t rest = in_line | (walls.bits[half] & lit.bits[half]); rest;
             rest &= rest - 1) {
            struct sg_point at = sg_point_add(origin, first_ray(rays, half, rest)->offset);
            if (inland || sg_grid_has(grid, at))
                *next++ = (struct sighting){at, in_line & rest & -rest};
        }
    }
    sight->count = (int)(next - sight->cells);
}

static bool line_is_clear(const struct grid *grid, unsigned opaque, struct sg_point from,
                          struct sg_point to)
{
    for (int step = sg_steps_between(from, to) - 1; step > 0; step--)
        if (sg_grid_any(grid, sg_line_cell(from, to, step), opaque))
            return false;
    return true;
}

bool sg_sees(const struct grid *grid, unsigned opaque, struct sg_point a, struct sg_point b)
{
    if (sg_within(a, b, 1))
        return true;
    return sg_distance_squared(a, b) <= SIGHT_RADIUS * SIGHT_RADIUS &&
           (line_is_clear(grid, opaque, a, b) || line_is_clear(grid, opaque, b, a));
}

struct sg_point sg_sight_line_cell(const struct grid *grid, unsigned opaque, struct sg_point from,
                                   struct sg_point to, int step)
{
    int length = sg_steps_between(from, to);
    if (step < length && !line_is_clear(grid, opaque, from, to))
        return sg_line_cell(to, from, length - step);
    return sg_line_cell(from, to, step);
}
