/* A morgue file as a page. */
#include "server/site/state.h"

#include "os/file.h"
#include "store/daily.h"
#include "store/paths.h"

enum { MORGUE_LIMIT = 1 << 24 };

/* On a phone the rest wraps, and a map shrinks. */
static bool is_map(const char *paragraph)
{
    return strstr(paragraph, "###");
}

static void add_morgue(struct text *page, char *morgue)
{
    struct text paragraph = {0};
    page_add(page, "<div class=\"morgue\">\n");
    for (char *line; (line = strsep(&morgue, "\n"));) {
        if (*line && paragraph.length)
            sg_text_add(&paragraph, "\n");
        sg_text_add_plain(&paragraph, line);
        if ((!*line || !morgue) && paragraph.length) {
            page_add(page, "<pre class=\"%s\">%s</pre>\n",
                     is_map(paragraph.bytes) ? "map" : "prose", paragraph.bytes);
            sg_text_clear(&paragraph);
        }
    }
    page_add(page, "</div>\n");
    sg_text_free(&paragraph);
}

static void write_run(struct site *site, const struct score *score, char *morgue)
{
    char *outcome = scores_outcome(score), *details = scores_details(score);
    char *title = sg_format("%s the %s: %s", score->name, score->preset, outcome);
    struct text page = page_begin(title, "../");
    page_add(&page, "<p>");
    site_add_player(site, &page, "../", score->name);
    page_add(&page, " in ");
    site_add_table_name(site, &page, "../", score);
    page_add(&page, "<br><small>%s</small></p>\n", details);
    add_morgue(&page, morgue);
    page_end(&site->pages, &page, page_path(&site->pages, "runs", score->id));
    free(title);
    free(details);
    free(outcome);
}

void site_write_runs(struct site *site)
{
    EACH (score, site->scores.list) {
        char *path = paths_morgue(site->root, score->name, score->id);
        struct text morgue = {0};
        if (daily_may_see(site->root, NULL, score->seed.day, NULL) &&
            file_read(path, MORGUE_LIMIT, &morgue)) {
            write_run(site, score, morgue.bytes);
            site->has_page[score - site->scores.list.items] = true;
        }
        sg_text_free(&morgue);
        free(path);
    }
}
