/* The commands that report what a state folder holds: scores, morgue files, live games, the site.
 */
#include "cli/reports.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

#include "base/faults.h"
#include "cli/json.h"
#include "cli/launcher.h"
#include "os/clock.h"
#include "os/file.h"
#include "server/site/site.h"
#include "store/daily.h"
#include "store/live.h"
#include "store/paths.h"
#include "store/watchers.h"
#include "text/text.h"

enum { SCORE_ROWS = 10, MORGUE_LIMIT = 1 << 24 };

static void end_object(struct text *line)
{
    printf("%s}\n", line->bytes);
    sg_text_free(line);
}

static void print_score(const struct score *score, bool starts_table, int told)
{
    (void)starts_table, (void)told;
    struct text line = {0};
    char *table = scores_table_name(score);
    char *mods = sg_format("%016" PRIx64, score->mods),
         *seed = sg_format("%" PRIu64, score->seed.number);
    sg_text_add(&line, "{");
    json_add_member(&line, "name", score->name);
    json_add_member(&line, "table", table);
    if (score->counts)
        json_add(&line, "\"rank\":%d", score->rank);
    else
        json_add_member(&line, "rank", NULL);
    json_add_member(&line, "mode", score->mode);
    json_add_member(&line, "listing", listing_names[score->listing]);
    json_add_member(&line, "day", score->day ? clock_day_name(score->day).text : NULL);
    json_add_member(&line, "mods", score->mods ? mods : NULL);
    json_add(&line, "\"rules\":%d,\"curse\":%d", score->rules, score->curse);
    json_add_member(&line, "preset", score->preset);
    json_add_member(&line, "state", score->won ? "won" : "lost");
    json_add_member(&line, "cause", *score->cause ? score->cause : NULL);
    json_add(&line,
             "\"score\":%d,\"depth\":%d,\"crystals\":%d,\"sand_ms\":%d,\"turns\":%d,\"deaths\":%d",
             score->score, score->depth, score->crystals, score->sand_ms, score->turns,
             score->deaths);
    json_add_member(
        &line, "seed",
        strcmp(seed_text(&score->seed), seed) == 0 || seed_is_word(&score->seed) ? seed : NULL);
    json_add(&line, "\"ended\":%" PRId64, score->ended);
    json_add_member(&line, "id", score->id);
    end_object(&line);
    free(seed);
    free(mods);
    free(table);
}

bool reports_scores(const char *root, const struct options *options, struct sg_faults *faults)
{
    struct score_filter filter = {.mode = options->mode,
                                  .name = options->name,
                                  .rows = options->count ? options->count : SCORE_ROWS,
                                  .rules = options->rules,
                                  .days = options->days};
    if (!options->json)
        return text_scores(root, filter, faults);
    struct scores scores = {0};
    bool done =
        scores_query(&scores, root, (struct score_query){.every_run_of = filter.name}, faults);
    text_filter_scores(&scores, filter, print_score);
    scores_free(&scores);
    return done;
}

bool reports_live_games(const char *root, struct sg_faults *faults)
{
    struct live_games games = {0};
    bool done = live_list(&games, root, NULL, faults);
    EACH (game, games.list) {
        struct text line = {0};
        sg_text_add(&line, "{");
        json_add_member(&line, "name", game->name);
        json_add_member(&line, "mode", game->mode);
        json_add_member(&line, "preset", game->preset);
        json_add(&line, "\"depth\":%d,\"idle_seconds\":%d,\"watchers\":%d,\"daily\":%s",
                 game->depth, game->idle_seconds, watchers_count(root, game->name),
                 json_bool(game->day));
        end_object(&line);
    }
    live_free(&games);
    return done;
}

const struct score *reports_find_run(struct scores *scores, const char *root, const char *which,
                                     struct sg_faults *faults)
{
    bool by_id = run_is_id(which);
    if (!(by_id ? scores_read_run : scores_read_player)(scores, root, which, faults))
        return NULL;
    const struct score *found = by_id ? scores_find(scores, which) : scores_latest(scores, NULL);
    if (!found && by_id)
        sg_fault(faults, NO_ORIGIN, "no run %s has ended in %s", which, root);
    else if (!found)
        sg_fault(faults, NO_ORIGIN, "%s has finished no run in %s", which, root);
    return found;
}

bool reports_morgue(const char *root, const char *viewer, const char *which,
                    struct sg_faults *faults)
{
    struct scores scores = {0};
    struct text morgue = {0};
    const struct score *run = reports_find_run(&scores, root, which, faults);
    char *path = run && daily_may_see(root, viewer, run->seed.day, faults)
                     ? paths_morgue(root, run->name, run->id)
                     : NULL;
    bool done = path && file_read(path, MORGUE_LIMIT, &morgue);
    if (done)
        fputs(sg_text_string(&morgue), stdout);
    else if (path)
        sg_fault(faults, NO_ORIGIN, "cannot read the morgue file of run %s: %s", run->id,
                 errno == ENOENT ? "it is not kept" : strerror(errno));
    if (done && run->seed.day && run->seed.day < clock_day(clock_now()))
        printf("\nThe seed of that day's race was %s.\n", seed_text(&run->seed));
    free(path);
    sg_text_free(&morgue);
    scores_free(&scores);
    return done;
}

static bool list_scores(const struct launch *launch, const struct options *options,
                        struct sg_faults *faults)
{
    return reports_scores(launch->root, options, faults);
}

enum status cli_scores(const struct options *options)
{
    return cli_launch(options, LAUNCH_REPORT, list_scores);
}

static bool print_morgue(const struct launch *launch, const struct options *options,
                         struct sg_faults *faults)
{
    const char *which = options_operand(options);
    return reports_morgue(launch->root, launch->name, which ? which : launch->name, faults);
}

enum status cli_morgue(const struct options *options)
{
    return cli_launch(options, LAUNCH_REPORT, print_morgue);
}

static bool write_site(const struct launch *launch, const struct options *options,
                       struct sg_faults *faults)
{
    if (*options_operand(options))
        return site_write(launch->root, options_operand(options), faults);
    sg_fault(faults, NO_ORIGIN, "site needs the name of a folder");
    return false;
}

enum status cli_site(const struct options *options)
{
    return cli_launch(options, LAUNCH_REPORT, write_site);
}
