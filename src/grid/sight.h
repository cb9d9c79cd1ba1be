/* Symmetric sight: a cell is in sight when the Bresenham line to it, or the one back, is clear. */
#ifndef SG_GRID_SIGHT_H
#define SG_GRID_SIGHT_H

#include "grid/grid.h"

enum {
    SIGHT_RADIUS = 5,
    SIGHT_SPAN = 2 * SIGHT_RADIUS + 1,
    SIGHT_CELLS = 81, /* within the radius */
};

/* A bit for each cell within the radius, in the order of the rays. */
struct window {
    uint64_t bits[2];
};

/* The lines of sight as masks, worked out once, so that a wall's whole shadow is cast by one OR. */
struct rays {
    struct ray {
        struct sg_point offset;
        int place; /* in the square of SIGHT_SPAN cells around the viewer, row by row */
        struct window out,
            back; /* the cells whose line from the viewer, or to them, crosses this one */
        struct window beside; /* its neighbours */
    } to[SIGHT_CELLS];        /* nearest first */
};

struct sight {
    int count;
    struct sighting {
        struct sg_point at;
        bool clear; /* false for a wall that is shown only because its neighbour is in sight */
    } cells[SIGHT_CELLS]; /* nearest first */
};

void sg_rays_init(struct rays *rays);

/* All that is seen from `origin`, where cells with an `opaque` bit block sight. */
void sg_sight(struct sight *sight, const struct rays *rays, const struct grid *grid,
              unsigned opaque, struct sg_point origin);

/* Whether either cell has the other in clear sight. */
bool sg_sees(const struct grid *grid, unsigned opaque, struct sg_point a, struct sg_point b);

/* Cell number `step` of the line that sight uses: the line out if that is clear, else the line
 * back. Past `to` it goes straight on. */
struct sg_point sg_sight_line_cell(const struct grid *grid, unsigned opaque, struct sg_point from,
                                   struct sg_point to, int step);

#endif
