/* Dijkstra's method, with a ring of queues in place of a heap: one for each distance in reach. */
#include "bot/search/route.h"

#include "base/number.h"
#include "command/cell.h"

enum {
    BARRED = 0,
    DOOR_STEPS = 2,
    BREAKABLE_STEPS = 4,
    HAZARD_STEPS = 14,
    MARGIN_STEPS = 8,
    UNSAFE_STEPS = 3
};

static int steps_to_cross(const struct route *route, const struct sg_view *view,
                          struct sg_cell cell)
{
    unsigned flags = cell.flags;
    if (!(flags & SG_KNOWN))
        return (flags & (SG_OUTLINE | SG_TREASURE)) == SG_OUTLINE ? BARRED : route->dark_steps;
    if (flags & (SG_WALL | SG_PIT))
        return BARRED;
    if (!(flags & (SG_LOCKED | SG_HAZARD | SG_BREAKABLE | SG_CLOSED)))
        return sg_max(route->pace->steps[(int)cell.glyph], 1);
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
    route_add_origin(route, origin);
}

void route_add_origin(struct route *route, struct sg_point origin)
{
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
        if (!view_has_cell(view, next) || route_steps(route, next) != NO_ROUTE)
            continue;
        int steps = steps_to_cross(route, view, view_cell(view, next));
        if (steps != BARRED)
            enqueue(route, sg_grid_index(&route->shape, next), route->reach + steps);
    }
    return at;
}

void route_reach(struct route *route, const struct sg_view *view, struct sg_point at)
{
    while (route->queued && route_steps(route, at) == NO_ROUTE)
        route_next(route, view);
}

bool route_to(struct route *route, const struct sg_view *view, struct sg_point goal)
{
    route_start(route, view, goal);
    while (route->queued && route->reach < route_steps(route, view->at) + MARGIN_STEPS)
        route_next(route, view);
    return route_steps(route, view->at) != NO_ROUTE;
}

static bool has_foe_at(const struct sg_glance *glance, struct sg_point at)
{
    for (int i = 0; i < glance->foe_count; i++)
        if (sg_same_point(glance->foes[i].at, at))
            return true;
    return false;
}

bool route_next_step(const struct route *route, const struct sg_glance *glance,
                     enum sg_direction *step)
{
    int here = route_steps(route, glance->at), least = INT_MAX;
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
        struct sg_point to = sg_step(glance->at, direction);
        int steps = route_steps(route, to);
        if (steps >= here)
            continue;
        if (glance->around[direction] == SG_FOOTING_UNSAFE || has_foe_at(glance, to))
            steps += UNSAFE_STEPS;
        int rank = 2 * steps + (int)direction % 2;
        if (rank < least) {
            least = rank;
            *step = direction;
        }
    }
    return least < INT_MAX;
}
