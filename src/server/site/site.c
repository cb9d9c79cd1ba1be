/* The front page, the tables, and the lists of them. */
#include "server/site/site.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>

#include "base/faults.h"
#include "os/clock.h"
#include "server/lobby.h"
#include "server/site/state.h"

enum { FRONT_ROWS = 10, FRONT_TABLES = 3 };

/* At most so many of the runs that count, in the table that starts at `first`. */
static void add_ranks(struct site *site, struct text *page, const char *up, int first, int most)
{
    page_add(page, "<table>\n<thead><tr><th class=\"rank\">#</th><th>Player</th><th>Result</th><th "
                   "class=\"role wide\">Character</th>"
                   "<th class=\"count wide\">Turns</th><th class=\"date "
                   "wide\">Ended</th></tr></thead>\n<tbody>\n");
    for (int i = first, end = scores_table_end(&site->scores, first); i < end; i++) {
        const struct score *score = &site->scores.list.items[i];
        if (!score->counts || score->rank > most)
            continue;
        page_add(page, "<tr><td class=\"rank\">%d</td><td>", score->rank);
        site_add_player(site, page, up, score->name);
        page_add(page, "</td>");
        site_add_outcome(site, page, up, score);
        page_add(page,
                 "<td class=\"wide\">%s</td><td class=\"count wide\">%d</td><td class=\"date "
                 "wide\">%s</td></tr>\n",
                 score->preset, score->turns, clock_date(score->ended).text);
    }
    page_add(page, "</tbody>\n</table>\n");
}

static bool is_today(const struct score *score)
{
    return score->seed.day >= clock_day(clock_now());
}

static void add_seed(struct text *page, const struct score *score)
{
    if (score->day && is_today(score))
        page_add(page, "<p class=\"note\">One attempt each. The seed and the runs are shown from "
                       "00:00 UTC.</p>\n");
    else if (score->day)
        page_add(page, "<p class=\"note\">The seed was %s.</p>\n", seed_text(&score->seed));
}

static void write_table(struct site *site, int first, struct text *list)
{
    const struct score *leader = &site->scores.list.items[first];
    char *name = scores_table_name(leader);
    struct text page = page_begin(name, "../");
    add_seed(&page, leader);
    add_ranks(site, &page, "../", first, INT_MAX);
    page_end(&site->pages, &page, site_table_path(site, leader));
    free(name);
    const struct score *last = &site->scores.list.items[scores_table_end(&site->scores, first) - 1];
    while (!leader->counts)
        leader++;
    page_add(list, "<tr><td>");
    site_add_table_name(site, list, "", leader);
    if (leader->day && !is_today(leader))
        page_add(list, "<br><small>seed %s</small>", seed_text(&leader->seed));
    page_add(list, "</td><td>");
    site_add_player(site, list, "", leader->name);
    page_add(list, "</td><td class=\"count wide\">%d</td></tr>\n", last->rank - !last->counts);
}

static void write_tables(struct site *site, bool daily)
{
    struct text list = page_begin(daily ? "Dailies" : "Tables", "");
    page_add(&list, "<table>\n<thead><tr><th class=\"half\">Table</th><th>First</th><th "
                    "class=\"count wide\">Ranked</th></tr></thead>\n<tbody>\n");
    for (int i = 0; i < site->scores.list.count; i = scores_table_end(&site->scores, i))
        if ((site->scores.list.items[i].day != 0) == daily)
            write_table(site, i, &list);
    page_add(&list, "</tbody>\n</table>\n");
    page_end(&site->pages, &list, daily ? "dailies.html" : "tables.html");
}

static void add_top(struct site *site, struct text *page, int first)
{
    page_add(page, "<h2>");
    site_add_table_name(site, page, "", &site->scores.list.items[first]);
    page_add(page, "</h2>\n");
    add_seed(page, &site->scores.list.items[first]);
    add_ranks(site, page, "", first, FRONT_ROWS);
}

static void add_recent_wins(struct site *site, struct text *page)
{
    VEC(const struct score *) wins = {0}; /* the latest first */
    EACH (score, site->scores.list) {
        int place = wins.count;
        while (place && wins.items[place - 1]->line < score->line)
            place--;
        if (score->won && score->listing < LISTING_SCRIPTED && place < FRONT_ROWS)
            VEC_INSERT(wins, place, score);
        wins.count -= wins.count > FRONT_ROWS;
    }
    if (wins.count)
        page_add(
            page,
            "<h2>Recent wins</h2>\n<table>\n<thead><tr><th>Player</th><th>Result</th><th "
            "class=\"wide\">Table</th><th class=\"date wide\">Ended</th></tr></thead>\n<tbody>\n");
    EACH (win, wins) {
        page_add(page, "<tr><td>");
        site_add_player(site, page, "", (*win)->name);
        page_add(page, "</td>");
        site_add_outcome(site, page, "", *win);
        page_add(page, "<td class=\"wide\">");
        site_add_table_name(site, page, "", *win);
        page_add(page, "</td><td class=\"date wide\">%s</td></tr>\n",
                 clock_date((*win)->ended).text);
    }
    if (wins.count)
        page_add(page, "</tbody>\n</table>\n");
    VEC_FREE(wins);
}

static void write_front_page(struct site *site)
{
    const struct scores *scores = &site->scores;
    struct text page = page_begin("The race against the sand", "");
    char *message = lobby_message(site->root);
    if (*message)
        page_add(&page, "<p class=\"motd\">%s</p>\n", message);
    free(message);
    if (!scores->list.count)
        page_add(&page, "<p class=\"note\">No run has ended yet.</p>\n");
    int latest_day = 0, others = 0;
    for (int i = 0; i < scores->list.count; i = scores_table_end(scores, i)) {
        latest_day = latest_day ? latest_day : scores->list.items[i].day;
        if (latest_day && scores->list.items[i].day == latest_day)
            add_top(site, &page, i);
    }
    for (int i = 0; i < scores->list.count; i = scores_table_end(scores, i))
        if (!scores->list.items[i].day && scores->list.items[i].listing != LISTING_UNSCORED &&
            others++ < FRONT_TABLES)
            add_top(site, &page, i);
    add_recent_wins(site, &page);
    page_end(&site->pages, &page, "index.html");
}

bool site_write(const char *root, const char *folder, struct sg_faults *faults)
{
    static const char *const subfolders[] = {"runs", "players", "tables"};
    struct site site = {.root = root, .pages = {.folder = folder, .faults = faults}};
    if (stat(root, &(struct stat){0}) != 0)
        sg_fault(faults, (struct origin){root, 0}, "%s", strerror(errno));
    else if (scores_query(&site.scores, root, (struct score_query){.every_run = true}, faults)) {
        site.has_page = sg_alloc((size_t)site.scores.list.count + 1, sizeof *site.has_page);
        page_write_style(&site.pages);
        site_write_runs(&site);
        site_write_players(&site);
        write_tables(&site, false);
        write_tables(&site, true);
        write_front_page(&site);
    }
    for (int i = 0; i < COUNT_OF(subfolders) && !sg_faults_count(faults); i++)
        page_sweep(&site.pages, subfolders[i]);
    free(site.has_page);
    scores_free(&site.scores);
    sg_name_index_free(&site.pages.written);
    sg_pool_free(&site.pages.pool);
    return !sg_faults_count(faults);
}
