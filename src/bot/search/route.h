/* Shortest ways over the known floor. Unlike a flood, they may cross what is slow or risky, at a
 * price. Monsters are left out, since they move. */
#ifndef SG_BOT_SEARCH_ROUTE_H
#define SG_BOT_SEARCH_ROUTE_H

#include <sandglass/view.h>

#include "base/vec.h"
#include "grid/grid.h"

enum { NO_ROUTE = 1 << 20, DEAREST_CELL = 40 };

/* Distances in steps from one cell. A zeroed struct is ready for use. */
struct route {
    struct grid shape; /* it has no cells */
    int *steps;        /* by cell, or NO_ROUTE */
    VEC(int) queues[DEAREST_CELL + 1];
    int queued, reach;
};

void route_start(struct route *route, const struct sg_view *view, struct sg_point origin);
void route_free(struct route *route);

/* Measures one more cell, the nearest that is left, and returns it. NOWHERE when none is left. */
struct sg_point route_next(struct route *route, const struct sg_view *view);

/* Measures from a goal as far as the player and a little beyond. False if there is no way. */
bool route_to(struct route *route, const struct sg_view *view, struct sg_point goal);

static inline int route_steps(const struct route *route, struct sg_point at)
{
    return sg_grid_has(&route->shape, at) ? route->steps[sg_grid_index(&route->shape, at)]
                                          : NO_ROUTE;
}

#endif
