#include "store/scores/debrief.h"

#include <stdio.h>

#include "base/number.h"

enum { LEAST_LEAK_MS = 10000 };

struct sand_amounts debrief_amounts(const struct sg_view *view, enum period period,
                                    enum ledger_side side)
{
    struct sand_amounts amounts = {0};
    for (int i = 0; i < view->ledger_count; i++) {
        const struct sg_ledger_entry *entry = &view->ledger[i];
        int ms = period == THIS_FLOOR ? entry->floor_ms : entry->ms, place = 0;
        struct sand_amount amount = {entry->cause, side == SPENT ? -ms : ms};
        if (amount.ms <= 0)
            continue;
        EACH (other, amounts.list)
            place += other->ms >= amount.ms;
        VEC_INSERT(amounts.list, place, amount);
    }
    return amounts;
}

void debrief_add_amounts(const struct sg_view *view, enum period period, enum ledger_side side,
                         struct text *out)
{
    struct sand_amounts amounts = debrief_amounts(view, period, side);
    EACH (amount, amounts.list)
        sg_text_add(out, "%s%s %s", amount == amounts.list.items ? "" : ", ", amount->cause,
                    clock_sand(amount->ms).text);
    if (!amounts.list.count)
        sg_text_add(out, "nothing");
    VEC_FREE(amounts.list);
}

bool debrief_has_par(const struct sg_view *view)
{
    return view->split_count && view->splits[view->split_count - 1].par_ms;
}

/* A run that release 1 began has no splits for its earlier floors. */
int debrief_depth_of(const struct sg_view *view, int split)
{
    return view->depth - (view->split_count - 1 - split);
}

int debrief_seconds_over(int ms, int rival_ms)
{
    return sg_whole_seconds(ms) - sg_whole_seconds(rival_ms);
}

struct clock_text debrief_gap(int seconds)
{
    struct clock_text gap = clock_sand(1000 * abs(seconds));
    if (abs(seconds) < 60)
        snprintf(gap.text, sizeof gap.text, "%d s", abs(seconds));
    return gap;
}

bool debrief_is_finished(const struct sg_view *view, int split)
{
    return split < view->split_count - 1 || view->state == SG_WON ||
           (view->state == SG_PLAYING && view->exit_count &&
            view->crystals >= view->crystals_needed);
}

static void add_rival(const char *name, int ms, int rival_ms, bool finished, struct text *out)
{
    int over = debrief_seconds_over(ms, rival_ms);
    if (rival_ms)
        sg_text_add(out, ", %s %s", name, clock_sand(rival_ms).text);
    if (rival_ms && (over > 0 || (over && finished)))
        sg_text_add(out, " (%s %s)", debrief_gap(over).text, over > 0 ? "over" : "under");
}

void debrief_add_split(const struct sg_view *view, int split, int best_ms, struct text *out)
{
    int ms = view->splits[split].ms;
    bool finished = debrief_is_finished(view, split);
    sg_text_add(out, "%s%s", clock_sand(ms).text, finished ? "" : " and not finished");
    add_rival("par", ms, view->splits[split].par_ms, finished, out);
    add_rival("best", ms, best_ms, finished, out);
}

static void add_lateness(const struct sg_view *view, struct text *out)
{
    const struct sg_split *split =
        debrief_has_par(view) ? &view->splits[view->split_count - 1] : NULL;
    sg_text_add(out, "The sand ran out");
    if (split)
        sg_text_add(out, " after %s on this floor, whose par is %s%s", clock_sand(split->ms).text,
                    clock_sand(split->par_ms).text,
                    split->ms < split->par_ms ? ": you had too little to spend on it" : "");
    sg_text_add(out, ". ");
}

/* An undoing would have helped most, and failing that, the cheapest that works anywhere. */
static const struct sg_power *power_in_reach(const struct sg_view *view)
{
    const struct sg_power *found = NULL;
    for (int i = 0; i < view->power_count; i++) {
        const struct sg_power *power = &view->powers[i];
        if (power->price_ms <= view->sand_ms && !power->directed &&
            (!found || power->undoes || (!found->undoes && power->price_ms < found->price_ms)))
            found = power;
    }
    return found;
}

static void add_death(const struct sg_view *view, struct text *out)
{
    const struct sg_power *power = power_in_reach(view);
    sg_text_add(out, "You died on your last life");
    if (view->clock != SG_CLOCK_NONE)
        sg_text_add(out, ", with %s of sand unspent", clock_sand(view->sand_ms).text);
    if (power)
        sg_text_add(out, ": %s would have cost %d s", power->label,
                    sg_whole_seconds(power->price_ms));
    sg_text_add(out, ". ");
}

/* The dearest of the costs that a player can do something about. */
static void add_leak(const struct sg_view *view, struct text *out)
{
    static const struct {
        const char *cause, *subject, *advice;
    } leaks[] = {
        {"retracing", "Going back over your steps", "plan a round that ends near the way out"},
        {"fighting", "Fighting", "what bars neither the way nor a crystal can be left behind"},
        {"lingering", "Waiting and rummaging", "only thinking and looking are free"},
        {"powers", "The powers", "each use on a floor doubles the price"},
        {"drained", "Sand that was drained", "inspect what is new before you close with it"},
        {"deaths", "Dying", "step off marked cells, and back away before the last blow"},
        {"purchases", "Shopping", "what you buy must win back its price"},
        {"debts", "Repaying debts", "borrow only what gets you to the stairs"},
    };
    struct sand_amounts costs = debrief_amounts(view, WHOLE_RUN, SPENT);
    bool told = false;
    EACH (cost, costs.list)
        for (int i = 0; i < COUNT_OF(leaks) && !told && cost->ms >= LEAST_LEAK_MS; i++)
            if ((told = strcmp(cost->cause, leaks[i].cause) == 0))
                sg_text_add(out, "%s cost %s in all: %s. ", leaks[i].subject,
                            clock_sand(cost->ms).text, leaks[i].advice);
    VEC_FREE(costs.list);
}

char *debrief_lesson(const struct sg_view *view)
{
    struct text lesson = {0};
    bool beaten = view->state == SG_LOST && strcmp(view->cause, SG_GAVE_UP) != 0;
    if (beaten && view->clock != SG_CLOCK_NONE && view->sand_ms <= 0)
        add_lateness(view, &lesson);
    else if (beaten)
        add_death(view, &lesson);
    if (view->state == SG_WON && view->owed_ms)
        sg_text_add(&lesson, "The %s that you still owed came off your score. ",
                    clock_sand(view->owed_ms).text);
    if (view->clock == SG_CLOCK_TURNS)
        add_leak(view, &lesson);
    if (lesson.length)
        lesson.bytes[--lesson.length] = '\0';
    return sg_text_take(&lesson);
}

enum way *debrief_ways(const struct sg_view *view)
{
    enum way *ways = sg_alloc((size_t)view->width * (size_t)view->height, sizeof *ways);
    for (int i = 0; i < view->trail_count; i++)
        ways[view->trail[i].y * view->width + view->trail[i].x] |= WAY_TAKEN;
    for (int i = 0; i < view->best_way_count; i++)
        ways[view->best_way[i].y * view->width + view->best_way[i].x] |= WAY_BEST;
    return ways;
}

char debrief_way_glyph(enum way way)
{
    return " ox+"[way];
}

bool debrief_is_bare(const struct sg_view *view, struct sg_point at)
{
    unsigned flags = view->cells[at.y * view->width + at.x].flags;
    return !(flags & (SG_LOOT | SG_STAIRS | SG_SHOP)) && (at.x != view->at.x || at.y != view->at.y);
}
