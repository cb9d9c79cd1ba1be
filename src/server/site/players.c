/* The players' pages. */
#include "server/site/state.h"

#include <strings.h>

#include "base/number.h"
#include "os/clock.h"

enum { LATEST_RUNS = 200 };

typedef const struct score *run;

/* Each player's runs together, the latest first. */
static int by_player(const void *left, const void *right)
{
    run a = *(const run *)left, b = *(const run *)right;
    int order = strcasecmp(a->name, b->name);
    return order ? order : b->line - a->line;
}

static void add_standings(struct site *site, struct text *page, const run *runs, int count)
{
    int rows = 0;
    for (int i = 0; i < count; i++) {
        if (!runs[i]->counts || runs[i]->day || runs[i]->listing == LISTING_UNSCORED)
            continue;
        if (!rows++)
            page_add(page,
                     "<h2>Standings</h2>\n<table>\n<thead><tr><th "
                     "class=\"rank\">#</th><th>Table</th><th>Best</th></tr></thead>\n<tbody>\n");
        page_add(page, "<tr><td class=\"rank\">%d</td><td>", runs[i]->rank);
        site_add_table_name(site, page, "../", runs[i]);
        page_add(page, "</td>");
        site_add_outcome(site, page, "../", runs[i]);
        page_add(page, "</tr>\n");
    }
    if (rows)
        page_add(page, "</tbody>\n</table>\n");
}

/* The older ones are listed only while they have a page. */
static void add_runs(struct site *site, struct text *page, const run *runs, int count)
{
    page_add(page,
             "<h2>Runs</h2>\n<table>\n<thead><tr><th class=\"date\">Ended</th><th>Result</th><th "
             "class=\"role wide\">Character</th><th>Table</th></tr></thead>\n<tbody>\n");
    for (int i = 0; i < count; i++) {
        if (i >= LATEST_RUNS && !site->has_page[runs[i] - site->scores.list.items])
            continue;
        page_add(page, "<tr><td class=\"date\">%s</td>", clock_date(runs[i]->ended).text);
        site_add_outcome(site, page, "../", runs[i]);
        page_add(page, "<td class=\"wide\">%s</td><td>", runs[i]->preset);
        site_add_table_name(site, page, "../", runs[i]);
        page_add(page, "</td></tr>\n");
    }
    page_add(page, "</tbody>\n</table>\n");
}

static void write_player(struct site *site, const run *runs, int count, struct text *list)
{
    const char *name = runs[0]->name;
    int wins = 0, deepest = 0;
    for (int i = 0; i < count; i++) {
        wins += runs[i]->won && runs[i]->listing != LISTING_UNSCORED;
        deepest = sg_max(deepest, runs[i]->depth);
    }
    struct text page = page_begin(name, "../");
    page_add(&page, "<p class=\"note\">%d run%s since %s, %d won. Deepest floor: %d.</p>\n", count,
             sg_plural(count), clock_date(runs[count - 1]->ended).text, wins, deepest);
    add_standings(site, &page, runs, count);
    add_runs(site, &page, runs, count);
    page_end(&site->pages, &page, page_path(&site->pages, "players", name));
    page_add(list, "<tr><td>");
    site_add_player(site, list, "", name);
    page_add(list,
             "</td><td class=\"count\">%d</td><td class=\"count\">%d</td><td class=\"date "
             "wide\">%s</td></tr>\n",
             count, wins, clock_date(runs[0]->ended).text);
}

void site_write_players(struct site *site)
{
    int count = site->scores.list.count;
    run *runs = sg_alloc((size_t)count + 1, sizeof(run));
    for (int i = 0; i < count; i++)
        runs[i] = &site->scores.list.items[i];
    qsort(runs, (size_t)count, sizeof(run), by_player);
    struct text list = page_begin("Players", "");
    page_add(
        &list,
        "<table>\n<thead><tr><th>Player</th><th class=\"count\">Runs</th><th "
        "class=\"count\">Wins</th><th class=\"date wide\">Last run</th></tr></thead>\n<tbody>\n");
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && strcasecmp(runs[first]->name, runs[end]->name) == 0)
            end++;
        write_player(site, runs + first, end - first, &list);
    }
    page_add(&list, "</tbody>\n</table>\n");
    page_end(&site->pages, &list, "players.html");
    free(runs);
}
