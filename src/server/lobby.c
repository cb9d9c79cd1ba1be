#include "server/lobby.h"

#include "base/names.h"
#include "os/clock.h"
#include "os/text_file.h"
#include "store/daily.h"
#include "store/live.h"
#include "store/scores/scores.h"

enum { MESSAGE_LIMIT = 65536 };

char *lobby_message(const char *root)
{
    char *path = sg_format("%s/motd", root);
    struct text raw = {0}, message = {0};
    text_file_read(path, MESSAGE_LIMIT, &raw);
    for (char *tab = raw.bytes; tab && (tab = strchr(tab, '\t'));)
        *tab = ' ';
    for (char *rest = raw.bytes, *line; (line = strsep(&rest, "\n"));) {
        if (*line && message.length)
            sg_text_add(&message, "\n");
        sg_text_add_plain(&message, line);
    }
    sg_text_free(&raw);
    free(path);
    return sg_text_take(&message);
}

static void add_row(struct lobby *lobby, struct lobby_list *list, const char *name, char *note)
{
    list->rows[list->count++] = (struct lobby_row){
        sg_pool_adopt(&lobby->pool, sg_copy_string(name)), sg_pool_adopt(&lobby->pool, note)};
}

static char *result_of(const struct score *score)
{
    return score->won ? sg_format("escaped, %s", clock_score(score->score).text)
                      : sg_format("floor %d", score->depth);
}

/* The server's rules or mods may have changed during the day: the race is where the last run went.
 */
static void read_race(struct lobby *lobby, const char *root, const char *name,
                      struct sg_faults *faults)
{
    struct lobby_list *list = &lobby->lists[LOBBY_RACE];
    int64_t now = clock_now();
    int minutes = (int)(DAY_SECONDS - now % DAY_SECONDS) / 60, finishers = 0, own_rank = 0;
    list->title = "Today's race";
    list->note =
        sg_pool_adopt(&lobby->pool, sg_format("%d h %d min left", minutes / 60, minutes % 60));
    struct scores scores = {0};
    scores_read_race(&scores, root, faults);
    const struct score *last = NULL;
    EACH (score, scores.list)
        if (score->day && (!last || score->line > last->line))
            last = score;
    EACH (score, scores.list) {
        if (!last || !scores_same_table(score, last))
            continue;
        if (finishers++ < LOBBY_ROWS)
            add_row(lobby, list, score->name, result_of(score));
        if (sg_same_name(score->name, name))
            own_rank = score->rank;
    }
    scores_free(&scores);
    if (own_rank)
        lobby->attempt =
            sg_pool_adopt(&lobby->pool, sg_format("you are %d of %d", own_rank, finishers));
    else
        lobby->attempt = daily_attempt(root, name, clock_day(now)) == ATTEMPT_NONE
                             ? "one attempt"
                             : "practice only";
}

static int by_interest(const void *left, const void *right)
{
    const struct live_game *a = left, *b = right;
    int order = (a->idle_seconds >= 60) - (b->idle_seconds >= 60);
    order = order ? order : b->depth - a->depth;
    return order ? order : strcmp(a->name, b->name);
}

static void read_playing(struct lobby *lobby, const char *root, const char *name,
                         struct sg_faults *faults)
{
    struct lobby_list *list = &lobby->lists[LOBBY_PLAYING];
    struct live_games games = {0};
    live_list(&games, root, name, faults);
    list->title = "Playing now";
    list->note = sg_pool_adopt(&lobby->pool, games.list.count ? sg_format("%d", games.list.count)
                                                              : sg_copy_string("nobody"));
    if (games.list.count)
        qsort(games.list.items, (size_t)games.list.count, sizeof *games.list.items, by_interest);
    EACH (game, games.list)
        if (list->count < LOBBY_ROWS)
            add_row(lobby, list, game->name,
                    sg_format("%s, floor %d", game->day ? "racing" : game->preset, game->depth));
    live_free(&games);
}

static void read_wins(struct lobby *lobby, const char *root, struct sg_faults *faults)
{
    struct lobby_list *list = &lobby->lists[LOBBY_WINS];
    struct scores scores = {0};
    scores_read_recent_wins(&scores, root, faults);
    for (const struct score *win = NULL;
         list->count < LOBBY_ROWS && (win = scores_latest(&scores, win));)
        if (win->listing < LISTING_SCRIPTED && win->score)
            add_row(
                lobby, list, win->name,
                sg_format("%s, %s", win->day ? "daily" : win->mode, clock_score(win->score).text));
    list->title = "Recent wins";
    list->note = list->count ? "" : "none";
    scores_free(&scores);
}

struct lobby lobby_read(const char *root, const char *name)
{
    struct lobby lobby = {.read_at = clock_ms()};
    struct sg_faults *ignored = sg_faults_new();
    lobby.message = sg_pool_adopt(&lobby.pool, lobby_message(root));
    read_race(&lobby, root, name, ignored);
    read_playing(&lobby, root, name, ignored);
    read_wins(&lobby, root, ignored);
    sg_faults_free(ignored);
    return lobby;
}

void lobby_free(struct lobby *lobby)
{
    sg_pool_free(&lobby->pool);
    *lobby = (struct lobby){0};
}
