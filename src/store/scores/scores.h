/* The score tables: the runs in the xlogfile, grouped and ranked. */
#ifndef SG_STORE_SCORES_SCORES_H
#define SG_STORE_SCORES_SCORES_H

#include "store/run_header.h"

struct score {
    const char *id, *name, *mode, *preset;
    const char *cause; /* "" for a win */
    enum listing listing;
    int rules, curse;
    bool won;
    int score; /* milliseconds */
    int depth, turns, deaths;
    struct seed seed;
    int64_t ended;
    int line; /* its place in the xlogfile */
    int rank; /* in its table, from 1; so 1 starts a new table */
};

/* Table after table: the newest rules first, then by listing, mode and curse. The daily tables come
 * last, from the latest day back. In a table, wins by score come before losses by depth.
 * All zeroes are an empty list. */
struct scores {
    VEC(struct score) list;
    struct pool pool;
};

/* False, with a fault, if there is an xlogfile that cannot be read. */
bool scores_read(struct scores *scores, const char *root, struct sg_faults *faults);
void scores_free(struct scores *scores);

/* NULL if that run is not there. */
const struct score *scores_find(const struct scores *scores, const char *id);

/* The name of the score's table, such as "escape, chosen seeds", for the caller to free. */
char *scores_table_name(const struct score *score);

/* "escaped with 2:56.5" or "floor 3, Cobra", for the caller to free. */
char *scores_outcome(const struct score *score);

/* "2031-04-09, 2126 turns, 1 death, seed ibis", for the caller to free. */
char *scores_details(const struct score *score);

#endif
