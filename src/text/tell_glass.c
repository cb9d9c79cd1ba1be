/* The hourglass in words: goals, powers, the stairs and the ledger. */
#include "text/tell.h"

#include <stdio.h>

#include "command/goal.h"
#include "command/power.h"
#include "os/clock.h"
#include "store/scores/best_splits.h"
#include "store/scores/debrief.h"

void tell_goal(const struct sg_view *view, const struct sg_goal *goal)
{
    printf("%s%s%s, ", goal_label(goal), *goal->rumour ? " of " : "", goal->rumour);
    tell_place(view, goal->at);
    printf(", about %d second%s", goal->seconds, sg_plural(goal->seconds));
    char *guard = goal_guard(goal);
    if (*guard)
        printf(", %s", guard);
    free(guard);
}

void tell_goals(const struct sg_view *view)
{
    printf(goal_count(view) ? "Goals:\n" : "You know of no goal here.\n");
    for (int i = 0; i < goal_count(view); i++) {
        printf("%d. ", i + 1);
        tell_goal(view, goal_nth(view, i));
        printf("%s.\n", goal_nth(view, i)->chosen ? "; exploring heads for it" : "");
    }
    for (int i = 0; i < view->landmark_count; i++) {
        if (!goal_is_found_shop(view, &view->landmarks[i]))
            continue;
        printf("Found, and still with offers: %s, ", view->landmarks[i].label);
        tell_place(view, view->landmarks[i].at);
        printf("; \"travel\" goes back to it.\n");
    }
}

void tell_powers(const struct sg_view *view)
{
    printf(view->power_count ? "Powers, whose prices double with each use on a floor:\n"
                             : "The glass has no powers in this run.\n");
    for (int i = 0; i < view->power_count; i++) {
        const struct sg_power *power = &view->powers[i];
        printf("%d. %s%s, %d seconds%s. %s\n", i + 1, power->label, power->directed ? " DIR" : "",
               power_seconds(power), power->ready ? "" : ", but not now", power->description);
    }
}

void tell_power_offer(const struct sg_view *view)
{
    int index = power_to_offer(view);
    if (index >= 0)
        printf("\"power %s\" would undo your last actions, for %d seconds.\n",
               view->powers[index].name, power_seconds(&view->powers[index]));
}

static void tell_amounts(const struct sg_view *view, enum period period)
{
    struct text words = {0};
    sg_text_add(&words, "%s went on ",
                period == WHOLE_RUN ? "The run's sand" : "This floor's sand");
    debrief_add_amounts(view, period, SPENT, &words);
    sg_text_add(&words, ". It came from ");
    debrief_add_amounts(view, period, GAINED, &words);
    printf("%s.\n", sg_text_string(&words));
    sg_text_free(&words);
}

static void tell_splits(const struct session *session, int first)
{
    const struct sg_view *view = sg_game_view(session_game(session));
    struct best_splits bests = {0};
    best_splits_read(&bests, session_options(session)->root, session_options(session)->name);
    for (int i = first; i >= 0 && i < view->split_count; i++) {
        struct text words = {0};
        debrief_add_split(view, i, best_splits_to_beat(&bests, session_run(session), view, i),
                          &words);
        printf("Floor %d: %s.\n", debrief_depth_of(view, i), sg_text_string(&words));
        sg_text_free(&words);
    }
    best_splits_free(&bests);
}

void tell_ledger(const struct session *session)
{
    const struct sg_view *view = sg_game_view(session_game(session));
    if (view->split_count > 1 && view->state == SG_PLAYING)
        tell_amounts(view, THIS_FLOOR);
    tell_amounts(view, WHOLE_RUN);
    tell_splits(session, 0);
}

void tell_stairs(const struct session *session)
{
    const struct sg_view *view = sg_game_view(session_game(session));
    if (!view->exit_count || (view->exit_count == 1 && !debrief_has_par(view)))
        return;
    if (view->crystals >= view->crystals_needed) {
        tell_splits(session, view->split_count - 1);
        tell_amounts(view, THIS_FLOOR);
    }
    printf("%s:\n", view->exit_count > 1 ? "Ways down, for \"descend NAME\"" : "The way down");
    for (int i = 0; i < view->exit_count; i++) {
        const struct sg_exit *way = &view->exits[i];
        printf("%d. %s: %s more sand%s%s%s%s.\n", i + 1, way->label,
               clock_sand(1000 * way->seconds).text, *way->danger ? "; danger: " : "", way->danger,
               *way->reward ? "; reward: " : "", way->reward);
        if (*way->rule)
            printf("Its rule: %s\n", way->rule);
    }
}

void tell_lesson(const struct sg_view *view)
{
    char *lesson = debrief_lesson(view);
    if (*lesson)
        printf("%s\n", lesson);
    free(lesson);
    if (view->best_way_count)
        printf("On the last floor you trod %d cell%s, and the best way has %d steps. \"map\" shows "
               "both.\n",
               view->trail_count, sg_plural(view->trail_count), view->best_way_count);
}
