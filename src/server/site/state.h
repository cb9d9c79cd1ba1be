/* What the files of the site share. */
#ifndef SG_SERVER_SITE_STATE_H
#define SG_SERVER_SITE_STATE_H

#include "server/site/page.h"
#include "store/scores/scores.h"

struct site {
    const char *root;
    struct scores scores; /* every run */
    bool *has_page;       /* for each of them */
    struct pages pages;
};

/* runs.c: a page for each morgue file that may be shown. It fills in `has_page`. */
void site_write_runs(struct site *site);

/* players.c: a page for each player, and the list of them. */
void site_write_players(struct site *site);

/* cells.c. The path of the page of the run's table. */
const char *site_table_path(struct site *site, const struct score *score);

/* Each adds a link; `up` is as for page_begin(). */
void site_add_player(struct site *site, struct text *page, const char *up, const char *name);
void site_add_table_name(struct site *site, struct text *page, const char *up,
                         const struct score *score);

/* A cell with how the run ended, which links to its page if it has one. */
void site_add_outcome(struct site *site, struct text *page, const char *up,
                      const struct score *score);

#endif
