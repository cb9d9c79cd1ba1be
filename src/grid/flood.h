/* A flood fill that counts steps, and so is a distance map too. */
#ifndef SG_GRID_FLOOD_H
#define SG_GRID_FLOOD_H

#include "grid/grid.h"

/* Which steps may be taken. */
enum gait { GAIT_ANY, GAIT_ORTHOGONAL, GAIT_DIAGONAL };
enum { UNREACHED = -1 };

struct flood_rule {
    unsigned blocked; /* cells with any of these bits are not entered */
    unsigned ends;    /* cells with any of these bits are entered, but not left */
    enum gait gait;
    int limit;                     /* the most steps to go; 0 for no limit */
    unsigned goal;                 /* stop at the first cell with any of these bits */
    const struct sg_point *target; /* or at this cell, blocked or not */
};

/* One flood can be run many times, and each run takes time only for the cells that it reaches.
 * A zeroed struct is ready for use. */
struct flood {
    int area;
    int *steps;   /* by cell index, or UNREACHED */
    int *reached; /* cell indices, nearest first */
    int count;
};

/* The origin is reached even if it is blocked. Returns where it stopped early, or NOWHERE. */
struct sg_point sg_flood(struct flood *flood, const struct grid *grid, struct sg_point origin,
                         struct flood_rule rule);
void sg_flood_free(struct flood *flood);

/* The cell before `at` on a shortest way from the origin: of several, the nearest to the origin. */
struct sg_point sg_flood_back(const struct flood *flood, const struct grid *grid, enum gait gait,
                              struct sg_point at);

static inline int sg_flood_steps(const struct flood *flood, const struct grid *grid,
                                 struct sg_point at)
{
    return sg_grid_has(grid, at) ? flood->steps[sg_grid_index(grid, at)] : UNREACHED;
}

static inline bool sg_gait_allows(enum gait gait, enum sg_direction direction)
{
    return gait == GAIT_ANY || (direction % 2 == 1) == (gait == GAIT_DIAGONAL);
}

#endif
