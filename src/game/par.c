#include "game/par.h"

#include <limits.h>

#include "world/ask.h"

/* With more crystals than this, only the nearest one is tried at each point. */
enum { MOST_PERMUTED = 6, MOST_STOPS = 18 };

struct tour {
    struct sg_point
        stops[MOST_STOPS]; /* the start, the crystals, and last the stairs if there are any */
    struct flood from[MOST_STOPS];
    const struct grid *cells;
    int crystals, needed;
    bool has_stairs;
    int order[MOST_STOPS], best_order[MOST_STOPS];
    int best;
};

static int steps_between(const struct tour *tour, int from, int to)
{
    int steps = sg_flood_steps(&tour->from[from], tour->cells, tour->stops[to]);
    return steps == UNREACHED ? sg_grid_area(tour->cells) : steps;
}

static int nearest_left(const struct tour *tour, int here, unsigned visited)
{
    int nearest = 0;
    for (int stop = 1; stop <= tour->crystals; stop++)
        if (!(visited >> stop & 1) &&
            (!nearest || steps_between(tour, here, stop) < steps_between(tour, here, nearest)))
            nearest = stop;
    return nearest;
}

static void try_orders(struct tour *tour, int taken, unsigned visited, int steps)
{
    int here = tour->order[taken];
    if (taken == tour->needed) {
        steps += tour->has_stairs ? steps_between(tour, here, tour->crystals + 1) : 0;
        if (steps < tour->best) {
            tour->best = steps;
            memcpy(tour->best_order, tour->order, sizeof tour->order);
        }
        return;
    }
    for (int stop = 1; stop <= tour->crystals; stop++) {
        if (visited >> stop & 1 ||
            (tour->crystals > MOST_PERMUTED && stop != nearest_left(tour, here, visited)))
            continue;
        tour->order[taken + 1] = stop;
        try_orders(tour, taken + 1, visited | 1U << stop, steps + steps_between(tour, here, stop));
    }
}

static void list_stops(struct tour *tour, const struct world *world, bool last)
{
    tour->stops[0] = world->player->at;
    EACH (each, world->roster.all) {
        const struct entity *entity = *each;
        if (!sg_entity_has_trait(entity, TRAIT_CRYSTAL) || tour->crystals == MOST_STOPS - 2)
            continue;
        while (entity->holder)
            entity = entity->holder;
        tour->stops[++tour->crystals] = entity->at;
    }
    EACH (entity, world->roster.all) {
        if (!last && !tour->has_stairs && !(*entity)->holder &&
            sg_prototype_hears((*entity)->prototype, &sg_exits_type)) {
            tour->stops[tour->crystals + 1] = (*entity)->at;
            tour->has_stairs = true;
        }
    }
}

static void add_leg(const struct tour *tour, int from, int to, point_list *way)
{
    const struct flood *flood = &tour->from[from];
    for (struct sg_point at = tour->stops[to]; sg_flood_steps(flood, tour->cells, at) > 0;
         at = sg_flood_back(flood, tour->cells, GAIT_ANY, at))
        VEC_PUSH(*way, at);
}

point_list sg_best_way(const struct world *world, int crystals_needed, bool last)
{
    struct tour tour = {.cells = &world->cells, .best = INT_MAX};
    list_stops(&tour, world, last);
    tour.needed = crystals_needed < tour.crystals ? crystals_needed : tour.crystals;
    for (int stop = 0; stop <= tour.crystals; stop++)
        sg_flood(&tour.from[stop], tour.cells, tour.stops[stop],
                 (struct flood_rule){.blocked = CELL_WALL | CELL_PIT});
    try_orders(&tour, 0, 0, 0);

    point_list way = {0};
    for (int leg = 0; leg < tour.needed; leg++)
        add_leg(&tour, tour.best_order[leg], tour.best_order[leg + 1], &way);
    if (tour.has_stairs)
        add_leg(&tour, tour.best_order[tour.needed], tour.crystals + 1, &way);
    for (int stop = 0; stop <= tour.crystals; stop++)
        sg_flood_free(&tour.from[stop]);
    return way;
}
