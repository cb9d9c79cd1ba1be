/* Shortest ways over the known floor. Unlike a flood, they may cross what is slow or risky, at a
 * price. Monsters are left out, since they move. */
#ifndef SG_BOT_SEARCH_ROUTE_H
#define SG_BOT_SEARCH_ROUTE_H

#include <limits.h>

#include <sandglass/practice.h>

#include "base/vec.h"
#include "grid/grid.h"

enum { NO_ROUTE = 1 << 20, DEAREST_CELL = 40 };

/* What has been learnt of the ground, by glyph: how many turns a step onto it takes, or 0. */
struct pace {
    uint8_t steps[CHAR_MAX + 1];
};

/* Distances in steps from one cell or several. Start from zeroes, and set `pace`. */
struct route {
    const struct pace *pace;
    int dark_steps;    /* what a cell that was never seen counts as; 0 to keep out of the dark */
    struct grid shape; /* it has no cells */
    int *steps;        /* by cell, or NO_ROUTE */
    VEC(int) queues[DEAREST_CELL + 1];
    int queued, reach;
};

void route_start(struct route *route, const struct sg_view *view, struct sg_point origin);
void route_add_origin(struct route *route, struct sg_point origin);
void route_free(struct route *route);

/* Measures one more cell, the nearest that is left, and returns it. NOWHERE when none is left. */
struct sg_point route_next(struct route *route, const struct sg_view *view);

/* Measures on until a cell is reached, or none is left. */
void route_reach(struct route *route, const struct sg_view *view, struct sg_point at);

/* Measures from a goal as far as the player and a little beyond. False if there is no way. */
bool route_to(struct route *route, const struct sg_view *view, struct sg_point goal);

/* The best step towards the origin, round a monster or a danger if there is a choice. False at the
 * origin. */
bool route_next_step(const struct route *route, const struct sg_glance *glance,
                     enum sg_direction *step);

static inline int route_steps(const struct route *route, struct sg_point at)
{
    return sg_grid_has(&route->shape, at) ? route->steps[sg_grid_index(&route->shape, at)]
                                          : NO_ROUTE;
}

#endif
