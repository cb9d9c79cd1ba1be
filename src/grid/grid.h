/* A rectangle of cells with eight bits each. Each user gives the bits its own meaning. */
#ifndef SG_GRID_GRID_H
#define SG_GRID_GRID_H

#include <stdint.h>

#include "grid/point.h"

struct grid {
    int width, height;
    uint8_t *cells; /* row by row */
};

struct rect {
    int x, y, w, h;
};

/* All cells are 0. */
struct grid sg_grid_new(int width, int height);
struct grid sg_grid_copy(const struct grid *grid);
void sg_grid_free(struct grid *grid);

static inline int sg_grid_area(const struct grid *grid)
{
    return grid->width * grid->height;
}

static inline bool sg_grid_has(const struct grid *grid, struct sg_point at)
{
    return at.x >= 0 && at.y >= 0 && at.x < grid->width && at.y < grid->height;
}

static inline int sg_grid_index(const struct grid *grid, struct sg_point at)
{
    return at.y * grid->width + at.x;
}

static inline struct sg_point sg_grid_point(const struct grid *grid, int index)
{
    return (struct sg_point){index % grid->width, index / grid->width};
}

/* Whether the cell has any of these bits. True for any cell outside the grid. */
static inline bool sg_grid_any(const struct grid *grid, struct sg_point at, unsigned bits)
{
    return !sg_grid_has(grid, at) || (grid->cells[sg_grid_index(grid, at)] & bits);
}

static inline bool sg_rect_has(struct rect rect, struct sg_point at)
{
    return at.x >= rect.x && at.y >= rect.y && at.x < rect.x + rect.w && at.y < rect.y + rect.h;
}

static inline struct sg_point sg_rect_centre(struct rect rect)
{
    return (struct sg_point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

#endif
