/* Where the search bot goes next: to something near that repays the detour, or else on with the
 * floor. */
#include "base/number.h"
#include "bot/budget.h"
#include "bot/search/state.h"
#include "bot/search/worth.h"
#include "command/cell.h"

enum {
    DETOUR_STEP_COST = 9 * TURN_WORTH / 5, /* there, and most of the way back */
    LONGEST_DETOUR = 25,
    CHEST_WORTH = 14000,
    SHOP_WORTH = 10000,
    UNTRIED_LOOT_WORTH = 3000,
    AMPLE_SAND_MS = 200000,
    HELD_BACK_MS = 130000, /* added to the spare sand before it is compared with AMPLE_SAND_MS */
    NOOK_RADIUS = 2,
    NOOK_STEPS = 100,
    ROOM_RADIUS = 6,
    NO_ROOM_STEPS = 600,
    FARTHEST_MARK = 200,
    MARKS_TURNS = 4,
    SETBACK_STEPS = 6,
    DARK_STEPS = 2,
};

struct survey {
    struct searcher *searcher;
    bool needs_crystals;
    struct sg_point detour, frontier; /* or NOWHERE */
    int frontier_cost;
};

static struct sg_point point_of(const struct sg_view *view, int cell)
{
    return (struct sg_point){cell % view->width, cell / view->width};
}

static bool is_dark(const struct sg_view *view, struct sg_point at)
{
    return view_has_cell(view, at) && !(view_cell(view, at).flags & (SG_KNOWN | SG_OUTLINE));
}

/* When sand runs low, a thing that brings none is worth less of a detour. */
static int scaled_by_sand(const struct sg_view *view, int worth)
{
    if (view->clock == SG_CLOCK_NONE)
        return worth;
    int sand_ms = view->goal_count ? bot_spare_sand_ms(view) + HELD_BACK_MS : view->sand_ms;
    return worth / 100 * sg_clamp(sand_ms / (AMPLE_SAND_MS / 100), 0, 100);
}

static bool holds_a_goal(const struct sg_view *view, struct sg_point at)
{
    for (int i = 0; i < view->goal_count; i++)
        if (sg_same_point(view->goals[i].at, at))
            return true;
    return false;
}

static int worth_of_loot(const struct survey *survey, struct sg_point at, unsigned flags)
{
    const struct searcher *searcher = survey->searcher;
    const struct sg_view *view = searcher->view;
    if (flags & SG_CLOSED && view->goal_count)
        return holds_a_goal(view, at) ? 0 : CHEST_WORTH;
    if (flags & SG_CLOSED)
        return survey->needs_crystals && (!(flags & SG_LOCKED) || view->keys) ? CRYSTAL_WORTH
                                                                              : CHEST_WORTH;
    int number = searcher->notes.loot[cell_index(view, at)];
    if (!number)
        return UNTRIED_LOOT_WORTH;
    const struct loot *loot = &searcher->loot.items[number - 1];
    const struct sg_items *pack = &view->lists[SG_PACK];
    if (loot->needs_room && pack->count >= pack->room && loot->slot == SG_SLOT_NONE)
        return 0;
    return loot->is_guess ? scaled_by_sand(view, loot->worth) : loot->worth;
}

static int worth_of_visit(const struct survey *survey, struct sg_point at)
{
    const struct sg_view *view = survey->searcher->view;
    unsigned flags = view_cell(view, at).flags;
    if (!(flags & (SG_LOOT | SG_SHOP)) || survey->searcher->notes.browsed[cell_index(view, at)])
        return 0;
    if (flags & SG_LOOT)
        return worth_of_loot(survey, at, flags);
    return flags & SG_STAIRS ? 0
                             : scaled_by_sand(view, view->goal_count ? 2 * SHOP_WORTH : SHOP_WORTH);
}

static bool borders_the_dark(const struct sg_view *view, struct sg_point at)
{
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++)
        if (is_dark(view, sg_point_add(at, sg_offsets[direction])))
            return true;
    return false;
}

static int count_dark(const struct sg_view *view, struct sg_point at, int radius)
{
    int count = 0;
    for (int y = -radius; y <= radius; y++)
        for (int x = -radius; x <= radius; x++)
            count += is_dark(view, (struct sg_point){at.x + x, at.y + y});
    return count;
}

/* In steps, the lower the better. Little darkness nearby means a nook, such as behind a pillar, and
 * little farther off means that there is no room for much to be found. */
static int cost_of_frontier(const struct survey *survey, struct sg_point at, int steps)
{
    const struct searcher *searcher = survey->searcher;
    int near = count_dark(searcher->view, at, NOOK_RADIUS),
        far = count_dark(searcher->view, at, ROOM_RADIUS);
    int cost = steps + NOOK_STEPS / (near * near) + NO_ROOM_STEPS / far;
    if (searcher->notes.marks)
        cost += sg_min(route_steps(&searcher->to_marks, at), FARTHEST_MARK);
    return cost;
}

/* Measures the way to the treasure that a map marks. That is slow, and what it finds changes little
 * from one step to the next. */
static void measure_marks(const struct survey *survey)
{
    struct searcher *searcher = survey->searcher;
    struct floor_notes *notes = &searcher->notes;
    const struct sg_view *view = searcher->view;
    VEC(struct sg_point) marks = {0};
    for (int cell = 0; cell < view->width * view->height && survey->needs_crystals; cell++)
        if (view->cells[cell].flags & SG_TREASURE)
            VEC_PUSH(marks, point_of(view, cell));
    if (marks.count &&
        (marks.count != notes->marks || view->turn >= notes->marks_turn + MARKS_TURNS)) {
        notes->marks_turn = view->turn;
        route_start(&searcher->to_marks, view, marks.items[0]);
        for (int i = 1; i < marks.count; i++)
            route_add_origin(&searcher->to_marks, marks.items[i]);
        while (searcher->to_marks.queued)
            route_next(&searcher->to_marks, view);
    }
    notes->marks = marks.count;
    VEC_FREE(marks);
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
        exploring &= steps < survey->frontier_cost;
        if (worth_of_visit(survey, at) > DETOUR_STEP_COST * steps) {
            survey->detour = at;
            return;
        }
        if (!exploring && steps > LONGEST_DETOUR)
            return;
        if (!exploring || !borders_the_dark(view, at))
            continue;
        int cost = cost_of_frontier(survey, at, steps);
        if (cost < survey->frontier_cost) {
            survey->frontier = at;
            survey->frontier_cost = cost;
        }
    }
}

/* What must be reached to finish the floor, if its place is known. */
static struct sg_point main_goal(const struct survey *survey)
{
    const struct floor_notes *notes = &survey->searcher->notes;
    const struct sg_view *view = survey->searcher->view;
    if (view->goal_count)
        return search_next_stop(survey->searcher);
    if (survey->needs_crystals)
        return notes->keeper_seen ? notes->keeper : NOWHERE;
    for (int cell = 0; cell < view->width * view->height; cell++)
        if (view->cells[cell].flags & SG_STAIRS)
            return point_of(view, cell);
    return NOWHERE;
}

static void note_goal(struct searcher *searcher, struct sg_point goal)
{
    struct floor_notes *notes = &searcher->notes;
    int steps = route_steps(&searcher->route, searcher->view->at);
    if (!sg_same_point(goal, notes->goal)) {
        notes->goal = goal;
        notes->nearest = steps;
    } else if (steps < notes->nearest) {
        notes->nearest = steps;
        notes->stalled = sg_max(notes->stalled - STALL - 1, 0);
    } else if (steps > notes->nearest + SETBACK_STEPS) {
        notes->nearest = steps; /* a guess through the dark has proved wrong */
    }
}

static bool head_for(struct searcher *searcher, struct sg_point goal)
{
    if (sg_same_point(goal, NOWHERE) || !route_to(&searcher->route, searcher->view, goal))
        return false;
    note_goal(searcher, goal);
    return true;
}

/* A shop has been seen, so a way to it through the dark would only be a search for a back door. */
static bool head_for_main_goal(struct searcher *searcher, struct sg_point goal)
{
    const struct sg_view *view = searcher->view;
    struct floor_notes *notes = &searcher->notes;
    if (sg_same_point(goal, NOWHERE))
        return false;
    bool is_shop = (view_cell(view, goal).flags & (SG_SHOP | SG_STAIRS)) == SG_SHOP &&
                   view->goal_count && !holds_a_goal(view, goal) &&
                   !notes->shut[cell_index(view, goal)];
    searcher->route.dark_steps = view->goal_count && !is_shop ? DARK_STEPS : 0;
    bool has_way = route_to(&searcher->route, view, goal);
    while (!has_way && searcher->survey.queued)
        route_next(&searcher->survey, view);
    notes->shortcut = search_find_shortcut(searcher);
    if (head_for(searcher, notes->shortcut.from))
        return true;
    if (has_way) {
        note_goal(searcher, goal);
        return true;
    }
    if (is_shop) {
        notes->shut[cell_index(view, goal)] = true;
        return head_for_main_goal(searcher, search_next_stop(searcher));
    }
    notes->cut_off = goal;
    return head_for(searcher, search_find_device(searcher));
}

void search_choose_goal(struct searcher *searcher)
{
    const struct sg_view *view = searcher->view;
    struct survey survey = {searcher, view->crystals < view->crystals_needed, NOWHERE, NOWHERE,
                            INT_MAX};
    searcher->to_marks.dark_steps = DARK_STEPS;
    searcher->route.dark_steps = 0;
    searcher->notes.shortcut.from = searcher->notes.cut_off = NOWHERE;
    if (searcher->notes.stalemate.ruse_left && head_for(searcher, searcher->notes.stalemate.place))
        return;
    struct sg_point goal = main_goal(&survey);
    if (!view->goal_count)
        measure_marks(&survey);
    look_outwards(&survey, sg_same_point(goal, NOWHERE));
    if (head_for(searcher, survey.detour) || head_for(searcher, search_find_device(searcher)) ||
        head_for_main_goal(searcher, goal))
        return;
    if (!sg_same_point(goal, NOWHERE))
        look_outwards(&survey, true);
    if (!head_for(searcher, survey.frontier))
        searcher->notes.goal = NOWHERE;
}
