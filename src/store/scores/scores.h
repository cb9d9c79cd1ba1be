/* Finished runs. They are kept as an xlogfile, which all the players of a state folder share. */
#ifndef SG_STORE_SCORES_SCORES_H
#define SG_STORE_SCORES_SCORES_H

#include "store/run_header.h"

struct score {
    const char *id, *name, *mode, *preset;
    const char *cause; /* "" for a win */
    enum listing listing;
    bool won;
    int score; /* milliseconds */
    int depth, turns, deaths;
    struct seed seed;
    int64_t ended;
    int line; /* later entries have higher ones */
    int rank; /* in its table, from 1; so 1 starts a new table */
};

/* Table after table, by listing and then mode, and for daily runs by day, the latest first. Within
 * one the best comes first: wins by score, then losses by depth. All zeroes are an empty list. */
struct scores {
    VEC(struct score) list;
    struct pool pool;
};

/* No file is no scores. False, with a fault, if there is one that cannot be read. */
bool scores_read(struct scores *scores, const char *root, struct sg_faults *faults);
void scores_free(struct scores *scores);

/* NULL if that run is not there. */
const struct score *scores_find(const struct scores *scores, const char *id);

/* The heading of the score's table, such as "escape, chosen seeds", for the caller to free. */
char *scores_table_name(const struct score *score);

/* "escaped with 2:56.5" or "floor 3, Cobra", for the caller to free. */
char *scores_outcome(const struct score *score);

/* Enters a run that has ended, unless it is there already. False, with errno, on a failure. */
bool scores_enter(const char *root, const struct run_header *run, const struct sg_view *view);

#endif
