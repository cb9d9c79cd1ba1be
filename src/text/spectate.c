/* Text mode for runs that are not being played here: scores, replays and live games. */
#include "text/text.h"

#include <stdio.h>

#include "base/faults.h"
#include "base/names.h"
#include "os/clock.h"
#include "os/signals.h"
#include "store/follower.h"
#include "store/paths.h"
#include "store/scores/scores.h"
#include "text/tell.h"

enum { WATCH_MS = 100, USUAL_DAYS = 7 };

static void tell_score(const struct score *score, bool starts_table, int told)
{
    char *table = scores_table_name(score);
    char *outcome = scores_outcome(score), *details = scores_details(score);
    if (starts_table)
        printf("%s%s\n", told ? "\n" : "", table);
    if (score->counts)
        printf("%3d.", score->rank);
    else
        printf("   -");
    printf(" %s the %s: %s\n     %s, run %s\n", score->name, score->preset, outcome, details,
           score->id);
    free(details);
    free(outcome);
    free(table);
}

static bool passes(const struct score *score, struct score_filter filter)
{
    return (!filter.mode || sg_same_name(filter.mode, score->mode)) &&
           (!filter.name || sg_same_name(filter.name, score->name)) &&
           (!filter.rules || filter.rules == score->rules);
}

int text_filter_scores(const struct scores *scores, struct score_filter filter,
                       score_visitor *visit)
{
    int told = 0, in_table = 0, day = 0, days = 0,
        most_days = filter.days ? filter.days : USUAL_DAYS;
    EACH (score, scores->list) {
        if (score > scores->list.items && !scores_same_table(score - 1, score))
            in_table = 0;
        if (in_table == filter.rows || !passes(score, filter))
            continue;
        days += score->day != day;
        day = score->day;
        if (days <= most_days)
            visit(score, in_table++ == 0, told++);
    }
    return days > most_days ? days : 0;
}

bool text_scores(const char *root, struct score_filter filter, struct sg_faults *faults)
{
    struct scores scores = {0};
    bool readable =
        scores_query(&scores, root, (struct score_query){.every_run_of = filter.name}, faults);
    bool any = false;
    EACH (score, scores.list)
        any = any || passes(score, filter);
    int days = text_filter_scores(&scores, filter, tell_score);
    if (days)
        printf("\nEarlier daily runs are left out; \"sandglass scores --days %d\" shows all.\n",
               days);
    if (readable && !any)
        printf("No %srun has ended yet.\n", scores.list.count ? "such " : "");
    scores_free(&scores);
    return readable;
}

static void tell_frame(const struct recording *recording)
{
    const struct sg_view *view = recording_view(recording);
    for (int i = 0; i < view->message_count; i++) {
        printf("Turn %d, %s, health %d: ", view->turn, clock_sand(view->sand_ms).text, view->hp);
        tell_message(view->messages[i].text, view->messages[i].tone);
    }
    if (view->state != SG_PLAYING)
        tell_ending(view, seed_text(&recording_run(recording)->seed));
}

static void introduce(const struct recording *recording)
{
    const struct sg_view *view = recording_view(recording);
    printf("%s the %s, in %s.\n", recording_run(recording)->name, view->preset, view->mode);
    tell_status(view);
    tell_frame(recording);
}

static void catch_up(struct recording *recording)
{
    while (signals_leave() == LEAVE_NOT && recording_next(recording)) {
        signals_note_key(); /* a spectator is not idle while the game moves */
        tell_frame(recording);
    }
}

bool text_replay(const struct launch *launch, const char *file, struct sg_faults *faults)
{
    struct recording *recording = recording_open_for(file, launch->root, launch->name, faults);
    if (!recording)
        return false;
    introduce(recording);
    catch_up(recording);
    recording_close(recording);
    return true;
}

/* On a server this goes on into the player's next run. Elsewhere it ends with the run. */
static bool follow(const struct launch *launch, const struct live_game *game,
                   struct sg_faults *faults)
{
    struct follower follower;
    if (!follower_start(&follower, launch->root, launch->name, game, faults))
        return false;
    introduce(follower.recording);
    bool stays = paths_is_server(launch->root);
    enum following state = FOLLOW_SAME;
    while (state != FOLLOW_LEFT &&
           (stays || recording_view(follower.recording)->state == SG_PLAYING) &&
           fflush(stdout) == 0 && signals_leave() == LEAVE_NOT) {
        clock_sleep(WATCH_MS);
        enum following before = state;
        bool present = live_goes_on(game);
        catch_up(follower.recording);
        state = !present ? FOLLOW_LEFT : stays ? follower_check(&follower) : FOLLOW_SAME;
        if (state == FOLLOW_NEXT)
            introduce(follower.recording);
        else if (state == FOLLOW_SEALED && before != FOLLOW_SEALED)
            printf("%s is now in today's race, which you have yet to finish.\n", game->name);
    }
    if (state == FOLLOW_LEFT && (stays || recording_view(follower.recording)->state == SG_PLAYING))
        printf("%s has left.\n", game->name);
    follower_stop(&follower);
    return true;
}

static bool list_games(struct live_games *games, const char *root, struct sg_faults *faults)
{
    bool readable = live_list(games, root, NULL, faults);
    EACH (game, games->list)
        printf("%s the %s: %s, floor %d, idle %d second%s\n", game->name, game->preset,
               game->day ? "daily race" : game->mode, game->depth, game->idle_seconds,
               sg_plural(game->idle_seconds));
    if (readable && !games->list.count)
        printf("Nobody is playing.\n");
    return readable;
}

bool text_watch(const struct launch *launch, const char *name, struct sg_faults *faults)
{
    const char *root = launch->root;
    struct live_games games = {0};
    const struct live_game *game = name ? live_find(&games, root, name, faults) : NULL;
    bool done = name ? game && follow(launch, game, faults) : list_games(&games, root, faults);
    live_free(&games);
    return done;
}
