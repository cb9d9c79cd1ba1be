/* The links that many pages have. */
#include "server/site/state.h"

#include <inttypes.h>

#include "os/clock.h"

const char *site_table_path(struct site *site, const struct score *score)
{
    char *name =
        sg_format("%s-%s-%s-%d-%d-%d-%" PRIx64, score->mode, listing_names[score->listing],
                  listing_names[score->seeds], score->day, score->rules, score->curse, score->mods);
    const char *path = page_path(&site->pages, "tables", name);
    free(name);
    return path;
}

void site_add_player(struct site *site, struct text *page, const char *up, const char *name)
{
    page_add(page, "<a href=\"%s%s\"><bdi>%s</bdi></a>", up,
             page_path(&site->pages, "players", name), name);
}

void site_add_table_name(struct site *site, struct text *page, const char *up,
                         const struct score *score)
{
    char *name = scores_table_name(score);
    page_add(page, "<a href=\"%s%s\">%s</a>", up, site_table_path(site, score), name);
    free(name);
}

void site_add_outcome(struct site *site, struct text *page, const char *up,
                      const struct score *score)
{
    char *outcome =
        score->score ? sg_format("won, %s", clock_score(score->score).text) : scores_outcome(score);
    page_add(page, "<td class=\"run%s\">", score->won ? " won" : "");
    if (site->has_page[score - site->scores.list.items])
        page_add(page, "<a href=\"%sruns/%s.html\">%s</a></td>", up, score->id, outcome);
    else
        page_add(page, "%s</td>", outcome);
    free(outcome);
}
