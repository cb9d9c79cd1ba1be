/* Where the search bot goes next: to something near that repays the detour, or else on with the
 * floor. */
#include "base/number.h"
#include "bot/search/state.h"
#include "bot/search/worth.h"
#include "command/cell.h"

enum {
    DETOUR_STEP_COST = 3 * TURN_WORTH / 2, /* there, and part of the way back */
    LONGEST_DETOUR = 60,
    CHEST_WORTH = 14000,
    SHOP_WORTH = 14000,
    UNTRIED_LOOT_WORTH = 3000,
    DARK_RADIUS = 3, /* of the square in which unknown cells make a frontier promising */
    DARK_AREA = (2 * DARK_RADIUS + 1) * (2 * DARK_RADIUS + 1),
    SETTING_OUT_STEPS = 4,
    MOST_MARKS = 16,
};

/* A cell, and how much it is wanted. */
struct choice {
    struct sg_point at;
    int rank;
};

struct survey {
    struct searcher *searcher;
    bool needs_crystals;
    struct sg_point marks[MOST_MARKS]; /* places worth exploring towards */
    int mark_count;
    struct choice detour, frontier;
};

static void offer(struct choice *choice, struct sg_point at, int rank)
{
    if (rank > choice->rank)
        *choice = (struct choice){at, rank};
}

static int cell_of(const struct sg_view *view, struct sg_point at)
{
    return at.y * view->width + at.x;
}

static bool is_dark(const struct sg_view *view, struct sg_point at)
{
    return view_has_cell(view, at) && !(view_cell(view, at).flags & (SG_KNOWN | SG_OUTLINE));
}

static int worth_of_loot(const struct survey *survey, struct sg_point at, unsigned flags)
{
    const struct searcher *searcher = survey->searcher;
    const struct sg_view *view = searcher->view;
    if (flags & SG_CLOSED)
        return survey->needs_crystals && (!(flags & SG_LOCKED) || view->keys) ? CRYSTAL_WORTH
                                                                              : CHEST_WORTH;
    int number = searcher->visit.finds[cell_of(view, at)];
    if (!number)
        return UNTRIED_LOOT_WORTH;
    const struct find *find = &searcher->finds.items[number - 1];
    const struct sg_items *pack = &view->lists[SG_PACK];
    if (find->needs_room && pack->count >= pack->room && find->slot == SG_SLOT_NONE)
        return 0;
    return find->worth;
}

static int worth_of_visit(const struct survey *survey, struct sg_point at)
{
    const struct sg_view *view = survey->searcher->view;
    unsigned flags = view_cell(view, at).flags;
    if (!(flags & (SG_LOOT | SG_SHOP)) || survey->searcher->visit.browsed[cell_of(view, at)])
        return 0;
    if (flags & SG_LOOT)
        return worth_of_loot(survey, at, flags);
    return flags & SG_STAIRS ? 0 : SHOP_WORTH;
}

static bool borders_the_dark(const struct sg_view *view, struct sg_point at)
{
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++)
        if (is_dark(view, sg_point_add(at, sg_offsets[direction])))
            return true;
    return false;
}

static int count_dark(const struct sg_view *view, struct sg_point at)
{
    int count = 0;
    for (int y = -DARK_RADIUS; y <= DARK_RADIUS; y++)
        for (int x = -DARK_RADIUS; x <= DARK_RADIUS; x++)
            count += is_dark(view, (struct sg_point){at.x + x, at.y + y});
    return count;
}

/* How much would be seen for each step. Squaring passes over nooks, such as behind a pillar. */
static int rank_frontier(int dark, int steps)
{
    return 1000 * dark * dark / (steps + SETTING_OUT_STEPS);
}

static int steps_to_a_mark(const struct survey *survey, struct sg_point at)
{
    int least = 0;
    for (int i = 0; i < survey->mark_count; i++) {
        int steps = sg_steps_between(at, survey->marks[i]);
        least = i ? sg_min(least, steps) : steps;
    }
    return least;
}

static void list_marks(struct survey *survey)
{
    const struct sg_view *view = survey->searcher->view;
    for (int cell = 0; cell < view->width * view->height && survey->needs_crystals; cell++)
        if (view->cells[cell].flags & SG_TREASURE && survey->mark_count < MOST_MARKS)
            survey->marks[survey->mark_count++] =
                (struct sg_point){cell % view->width, cell / view->width};
}

/* Looks at the floor from the player outwards, until nothing farther off could be better. */
static void look_outwards(struct survey *survey, bool exploring)
{
    const struct sg_view *view = survey->searcher->view;
    struct route *route = &survey->searcher->survey;
    route_start(route, view, view->at);
    route_next(route, view);
    for (struct sg_point at; !sg_same_point(at = route_next(route, view), NOWHERE);) {
        int steps = route->reach;
        exploring &= rank_frontier(DARK_AREA * 3 / 4, steps) > survey->frontier.rank;
        if (worth_of_visit(survey, at) > DETOUR_STEP_COST * steps) {
            survey->detour.at = at;
            return;
        }
        if (!exploring && steps > LONGEST_DETOUR)
            return;
        if (exploring && borders_the_dark(view, at))
            offer(&survey->frontier, at,
                  rank_frontier(count_dark(view, at), steps + 2 * steps_to_a_mark(survey, at)));
    }
}

/* What must be reached to finish the floor, if its place is known. */
static struct sg_point main_goal(const struct survey *survey)
{
    const struct visit *visit = &survey->searcher->visit;
    const struct sg_view *view = survey->searcher->view;
    if (survey->needs_crystals)
        return visit->keeper_seen ? visit->keeper : NOWHERE;
    for (int i = 0; i < view->landmark_count; i++)
        if (view->landmarks[i].cell.flags & SG_STAIRS)
            return view->landmarks[i].at;
    return NOWHERE;
}

static bool head_for(struct searcher *searcher, struct sg_point goal)
{
    struct visit *visit = &searcher->visit;
    if (sg_same_point(goal, NOWHERE) || !route_to(&searcher->route, searcher->view, goal))
        return false;
    int steps = route_steps(&searcher->route, searcher->view->at);
    if (!sg_same_point(goal, visit->goal)) {
        visit->goal = goal;
        visit->nearest = steps;
    } else if (steps < visit->nearest) {
        visit->nearest = steps;
        visit->stalled = sg_max(visit->stalled - 3, 0);
    }
    return true;
}

void search_choose_goal(struct searcher *searcher)
{
    const struct sg_view *view = searcher->view;
    struct survey survey = {searcher, view->crystals < view->crystals_needed,
                            .detour.at = NOWHERE, .frontier.at = NOWHERE};
    struct sg_point goal = main_goal(&survey);
    list_marks(&survey);
    look_outwards(&survey, true);
    if (!head_for(searcher, survey.detour.at) && !head_for(searcher, goal) &&
        !head_for(searcher, survey.frontier.at))
        searcher->visit.goal = NOWHERE;
}
