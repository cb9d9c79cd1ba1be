#include "command/goal.h"

#include <limits.h>

#include "base/number.h"
#include "base/text.h"
#include "grid/point.h"

/* The view prices only the ways from the player. Between goals, this is the usual cost of a cell,
 * with the turns that corridors take. */
enum { CELL_MS = 625, MOST_ORDERED = 3 };

int goal_count(const struct sg_view *view)
{
    return view->goal_count + view->mark_count;
}

const struct sg_goal *goal_nth(const struct sg_view *view, int index)
{
    return index < view->goal_count ? &view->goals[index] : &view->marks[index - view->goal_count];
}

const struct sg_goal *goal_at(const struct sg_view *view, struct sg_point at)
{
    for (int i = 0; i < goal_count(view); i++)
        if (sg_same_point(goal_nth(view, i)->at, at))
            return goal_nth(view, i);
    return NULL;
}

const struct sg_goal *goal_chosen(const struct sg_view *view)
{
    for (int i = 0; i < goal_count(view); i++)
        if (goal_nth(view, i)->chosen)
            return goal_nth(view, i);
    return NULL;
}

const struct sg_goal *goal_stairs(const struct sg_view *view)
{
    const struct sg_goal *nearest = NULL;
    for (int i = 0; i < view->goal_count; i++)
        if (view->goals[i].kind == SG_GOAL_STAIRS &&
            (!nearest || view->goals[i].seconds < nearest->seconds))
            nearest = &view->goals[i];
    return nearest;
}

int goal_crystals_missing(const struct sg_view *view)
{
    int lying = 0;
    for (int i = 0; i < view->goal_count; i++)
        lying += view->goals[i].kind == SG_GOAL_CRYSTAL;
    return sg_clamp(view->crystals_needed - view->crystals, 0, lying);
}

/* `from` is NULL for the player. No way between two goals beats the gap between their prices. */
static int leg_ms(const struct sg_goal *from, const struct sg_goal *to)
{
    return from ? sg_max(CELL_MS * sg_manhattan(from->at, to->at),
                         1000 * abs(from->seconds - to->seconds))
                : 1000 * to->seconds;
}

/* The way so far, from its end backwards. */
struct tour {
    const struct sg_goal *goal;
    const struct tour *before;
};

static bool has_visited(const struct tour *tour, const struct sg_goal *goal)
{
    return tour && (tour->goal == goal || has_visited(tour->before, goal));
}

/* With many crystals to go there are too many orders to try, so it takes the nearest. */
static int rest_of_tour_ms(const struct sg_view *view, const struct tour *tour, int missing)
{
    const struct sg_goal *next = NULL;
    int least = INT_MAX;
    for (const struct sg_goal *goal = view->goals; goal < view->goals + view->goal_count; goal++) {
        if (goal->kind != (missing ? SG_GOAL_CRYSTAL : SG_GOAL_STAIRS) || has_visited(tour, goal))
            continue;
        int ms = leg_ms(tour->goal, goal);
        if (missing && missing <= MOST_ORDERED)
            ms += rest_of_tour_ms(view, &(struct tour){goal, tour}, missing - 1);
        next = ms < least ? goal : next;
        least = sg_min(ms, least);
    }
    if (missing > MOST_ORDERED)
        least += rest_of_tour_ms(view, &(struct tour){next, tour}, missing - 1);
    return least;
}

int goal_way_out_ms(const struct sg_view *view)
{
    if (!goal_stairs(view))
        return -1;
    if (!goal_crystals_missing(view) || view->clock == SG_CLOCK_NONE)
        return view->stairs_ms;
    return 1000 *
           sg_whole_seconds(rest_of_tour_ms(view, &(struct tour){0}, goal_crystals_missing(view)));
}

bool goal_is_found_shop(const struct sg_view *view, const struct sg_landmark *landmark)
{
    return (landmark->cell.flags & (SG_SHOP | SG_STAIRS)) == SG_SHOP &&
           !goal_at(view, landmark->at) && !sg_same_point(landmark->at, view->at);
}

const char *goal_label(const struct sg_goal *goal)
{
    return goal->kind == SG_GOAL_CRYSTAL  ? "crystal"
           : goal->kind == SG_GOAL_STAIRS ? "stairs"
                                          : "mark";
}

char *goal_guard(const struct sg_goal *goal)
{
    if (goal->guards > 1)
        return sg_format("%s and %d more", goal->guard, goal->guards - 1);
    return goal_guard_briefly(goal);
}

char *goal_guard_briefly(const struct sg_goal *goal)
{
    if (goal->guards > 1)
        return sg_format("%s +%d", goal->guard, goal->guards - 1);
    return sg_format("%s",
                     goal->kind == SG_GOAL_CRYSTAL && !goal->guards ? "unguarded" : goal->guard);
}
