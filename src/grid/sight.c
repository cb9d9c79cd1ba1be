#include "grid/sight.h"

static const struct sg_point viewer = {0, 0};

static int bit_of(struct sg_point offset)
{
    return (offset.y + SIGHT_RADIUS) * SIGHT_SPAN + offset.x + SIGHT_RADIUS;
}

static void set(struct window *window, int bit, bool on)
{
    window->bits[bit >> 6] |= (uint64_t)on << (bit & 63);
}

static bool has(struct window window, int bit)
{
    return window.bits[bit >> 6] >> (bit & 63) & 1;
}

static bool overlap(struct window a, struct window b)
{
    return (a.bits[0] & b.bits[0]) | (a.bits[1] & b.bits[1]);
}

static struct ray ray_to(struct sg_point offset)
{
    struct ray ray = {.offset = offset, .bit = bit_of(offset)};
    for (int step = 1; step < sg_steps_between(viewer, offset); step++) {
        set(&ray.out, bit_of(sg_line_cell(viewer, offset, step)), true);
        set(&ray.back, bit_of(sg_line_cell(offset, viewer, step)), true);
    }
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++)
        if (sg_steps_between(viewer, sg_step(offset, direction)) <= SIGHT_RADIUS)
            set(&ray.beside, bit_of(sg_step(offset, direction)), true);
    return ray;
}

void sg_rays_init(struct rays *rays)
{
    int count = 0;
    for (int squared = 0; squared <= SIGHT_RADIUS * SIGHT_RADIUS; squared++)
        for (int y = -SIGHT_RADIUS; y <= SIGHT_RADIUS; y++)
            for (int x = -SIGHT_RADIUS; x <= SIGHT_RADIUS; x++)
                if (x * x + y * y == squared)
                    rays->to[count++] = ray_to((struct sg_point){x, y});
}

void sg_sight(struct sight *sight, const struct rays *rays, const struct grid *grid,
              unsigned opaque, struct sg_point origin)
{
    const struct ray *end = rays->to + SIGHT_CELLS;
    struct window walls = {0}, clear = {0}, open = {0};
    for (const struct ray *ray = rays->to + 1; ray < end; ray++)
        set(&walls, ray->bit, sg_grid_any(grid, sg_point_add(origin, ray->offset), opaque));
    for (const struct ray *ray = rays->to; ray < end; ray++)
        set(&clear, ray->bit, !overlap(walls, ray->out) || !overlap(walls, ray->back));
    for (int half = 0; half < 2; half++)
        open.bits[half] = clear.bits[half] & ~walls.bits[half];

    sight->count = 0;
    for (const struct ray *ray = rays->to; ray < end; ray++) {
        struct sighting cell = {sg_point_add(origin, ray->offset), has(clear, ray->bit)};
        bool shown = cell.clear || (has(walls, ray->bit) && overlap(open, ray->beside));
        if (shown && sg_grid_has(grid, cell.at))
            sight->cells[sight->count++] = cell;
    }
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
