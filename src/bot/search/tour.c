/* Where goals are known: which crystals, marks and shrines to visit, and in what order. Every order
 * is tried, with distances that are guessed through the dark. */
#include "base/hash.h"
#include "base/number.h"
#include "bot/budget.h"
#include "bot/search/state.h"
#include "bot/search/worth.h"

enum {
    MOST_STOPS = 7,
    REPLANNING_TURNS = 12,
    LOYALTY_STEPS = 8, /* in favour of the stop in hand, or two could take turns for ever */
    NO_WAY_STEPS = 300,
    MARK_WORTH = 24000,
    SHRINE_WORTH = 30000,
    SPARE_CRYSTAL_WORTH = 16000,
    GUARD_COST = 3000,
    PENNILESS_MS = -45000, /* with so little sand to spare, no detour is worth anything */
    COMFORTABLE_MS = 15000,
};

struct stop {
    struct sg_point at;
    enum sg_goal_kind kind;
    int worth;
    int from_player, to[MOST_STOPS]; /* steps */
};

struct tour {
    struct stop stops[MOST_STOPS];
    int count;
    int missing; /* crystals */
    int spare_crystal_worth;
    bool has_stairs;
};

/* The worth of the best way on from a stop, and the stop that it goes to next, or -1. */
struct leg {
    int worth, next;
};

static int scaled_by_sand(const struct sg_view *view, int worth)
{
    int spare_ms = sg_clamp(bot_spare_sand_ms(view), PENNILESS_MS, COMFORTABLE_MS);
    return worth / 100 * (100 * (spare_ms - PENNILESS_MS) / (COMFORTABLE_MS - PENNILESS_MS));
}

static void add_stop(struct tour *tour, struct sg_point at, enum sg_goal_kind kind, int worth)
{
    if (tour->count < MOST_STOPS)
        tour->stops[tour->count++] = (struct stop){at, kind, .worth = worth};
}

static bool is_open(const struct searcher *searcher, struct sg_point at)
{
    int cell = cell_index(searcher->view, at);
    return !searcher->notes.browsed[cell] && !searcher->notes.shut[cell];
}

static struct tour list_stops(const struct searcher *searcher)
{
    const struct sg_view *view = searcher->view;
    const struct sg_items *skills = &view->lists[SG_SKILLS];
    struct tour tour = {.missing = view->crystals_needed - view->crystals};
    if (skills->count < skills->room)
        tour.spare_crystal_worth = scaled_by_sand(view, SPARE_CRYSTAL_WORTH);
    for (int i = 0; i < view->goal_count; i++) {
        const struct sg_goal *goal = &view->goals[i];
        tour.has_stairs |= goal->kind == SG_GOAL_STAIRS;
        add_stop(&tour, goal->at, goal->kind,
                 -GUARD_COST * sg_min(goal->guards, 1 + SG_GLANCE_FOES));
    }
    for (int i = 0; i < view->landmark_count; i++) {
        const struct sg_landmark *place = &view->landmarks[i];
        if ((place->cell.flags & (SG_SHOP | SG_STAIRS)) == SG_SHOP && is_open(searcher, place->at))
            add_stop(&tour, place->at, SG_GOAL_MARK, scaled_by_sand(view, SHRINE_WORTH));
    }
    EACH (cure, searcher->notes.cures) {
        int worth = worth_of_health(view->max_hp) - worth_of_health(view->hp) -
                    bot_felt_cost(view, cure->price_ms);
        if (view->hp < cure->hp && 3 * view->hp <= view->max_hp && worth > 0 &&
            !searcher->notes.shut[cell_index(view, cure->at)])
            add_stop(&tour, cure->at, SG_GOAL_MARK, worth);
    }
    for (int i = 0; i < view->mark_count; i++)
        add_stop(&tour, view->marks[i].at, SG_GOAL_MARK, scaled_by_sand(view, MARK_WORTH));
    return tour;
}

static int steps_or_guess(const struct route *route, struct sg_point from, struct sg_point to)
{
    int steps = route_steps(route, to);
    return steps == NO_ROUTE ? NO_WAY_STEPS + sg_steps_between(from, to) : steps;
}

static void measure(struct searcher *searcher, struct tour *tour)
{
    const struct sg_view *view = searcher->view;
    struct route *route = &searcher->to_marks;
    for (struct stop *stop = tour->stops; stop < tour->stops + tour->count; stop++) {
        route_to(route, view, stop->at);
        stop->from_player = steps_or_guess(route, stop->at, view->at);
        if (sg_same_point(stop->at, searcher->notes.stop))
            stop->from_player -= LOYALTY_STEPS;
        for (struct stop *other = tour->stops; other < stop; other++) {
            route_reach(route, view, other->at);
            stop->to[other - tour->stops] = other->to[stop - tour->stops] =
                steps_or_guess(route, stop->at, other->at);
        }
    }
}

/* `from` is NULL for the player's own place. A tour that cannot be finished costs a crystal for
 * each that it lacks. */
static struct leg best_leg(const struct tour *tour, const struct stop *from, unsigned visited,
                           int missing)
{
    if (from && (from->kind == SG_GOAL_STAIRS || (!tour->has_stairs && missing <= 0)))
        return (struct leg){0, -1};
    struct leg best = {DEATH_WORTH * 10 * (1 + sg_clamp(missing, 0, MOST_STOPS)), -1};
    for (int i = 0; i < tour->count; i++) {
        const struct stop *stop = &tour->stops[i];
        bool is_crystal = stop->kind == SG_GOAL_CRYSTAL;
        if (visited & 1U << i || (stop->kind == SG_GOAL_STAIRS && missing > 0))
            continue;
        int worth = stop->worth - TURN_WORTH * (from ? from->to[i] : stop->from_player) +
                    (is_crystal && !missing ? tour->spare_crystal_worth : 0) +
                    best_leg(tour, stop, visited | 1U << i, missing - is_crystal).worth;
        if (worth > best.worth)
            best = (struct leg){worth, i};
    }
    return best;
}

struct sg_point search_next_stop(struct searcher *searcher)
{
    const struct sg_view *view = searcher->view;
    struct floor_notes *notes = &searcher->notes;
    struct tour tour = list_stops(searcher);
    uint64_t stops = (uint64_t)view->crystals;
    for (int i = 0; i < tour.count; i++)
        stops = sg_hash_number(stops, (uint64_t)cell_index(view, tour.stops[i].at));
    if (stops != notes->stops || view->turn >= notes->tour_turn + REPLANNING_TURNS) {
        measure(searcher, &tour);
        int next = best_leg(&tour, NULL, 0, tour.missing).next;
        notes->stop = next < 0 ? NOWHERE : tour.stops[next].at;
        notes->stops = stops;
        notes->tour_turn = view->turn;
    }
    return notes->stop;
}
