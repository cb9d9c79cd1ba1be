/* Dijkstra's method, with a ring of queues in place of a heap: one for each distance in reach. */
#include "bot/search/route.h"

#include "command/cell.h"

enum { BARRED = 0, DOOR_STEPS = 2, BREAKABLE_STEPS = 4, HAZARD_STEPS = 14, MARGIN_STEPS = 8 };

static int steps_to_cross(const struct sg_view *view, unsigned flags)
{
    if (!(flags & SG_KNOWN) || flags & (SG_WALL | SG_PIT))
        return BARRED;
    if (!(flags & (SG_LOCKED | SG_HAZARD | SG_BREAKABLE | SG_CLOSED)))
        return 1;
    if (flags & SG_LOCKED && !view->keys)
        return DEAREST_CELL;
    if (flags & SG_HAZARD)
        return flags & SG_BREAKABLE ? DEAREST_CELL : HAZARD_STEPS;
    return flags & SG_BREAKABLE ? BREAKABLE_STEPS : DOOR_STEPS;
}

static void enqueue(struct route *route, int cell, int steps)
{
    route->steps[cell] = steps;
    route->queued++;
    VEC_PUSH(route->queues[steps % COUNT_OF(route->queues)], cell);
}

void route_start(struct route *route, const struct sg_view *view, struct sg_point origin)
{
    route->shape = (struct grid){view->width, view->height, NULL};
    int area = sg_grid_area(&route->shape);
    route->steps = sg_resize(route->steps, (size_t)area * sizeof *route->steps);
    for (int cell = 0; cell < area; cell++)
        route->steps[cell] = NO_ROUTE;
    for (int i = 0; i < COUNT_OF(route->queues); i++)
        route->queues[i].count = 0;
    route->queued = route->reach = 0;
    enqueue(route, sg_grid_index(&route->shape, origin), 0);
}

void route_free(struct route *route)
{
    free(route->steps);
    for (int i = 0; i < COUNT_OF(route->queues); i++)
        VEC_FREE(route->queues[i]);
}

/* A cell costs the same from every side, so the first way found to it is the shortest. */
struct sg_point route_next(struct route *route, const struct sg_view *view)
{
    if (!route->queued)
        return NOWHERE;
    while (!route->queues[route->reach % COUNT_OF(route->queues)].count)
        route->reach++;
    int ring = route->reach % COUNT_OF(route->queues);
    struct sg_point at =
        sg_grid_point(&route->shape, route->queues[ring].items[--route->queues[ring].count]);
    route->queued--;
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
        struct sg_point next = sg_point_add(at, sg_offsets[direction]);
        int steps = steps_to_cross(view, view_cell(view, next).flags);
        if (steps != BARRED && route_steps(route, next) == NO_ROUTE)
            enqueue(route, sg_grid_index(&route->shape, next), route->reach + steps);
    }
    return at;
}

bool route_to(struct route *route, const struct sg_view *view, struct sg_point goal)
{
    route_start(route, view, goal);
    while (route->queued && route->reach < route_steps(route, view->at) + MARGIN_STEPS)
        route_next(route, view);
    return route_steps(route, view->at) != NO_ROUTE;
}
