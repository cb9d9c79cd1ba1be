/* A player's fastest time for each depth, in the file `splits` of their folder. A run's floors are
 * entered when it ends, so that it is measured against earlier runs alone. */
#ifndef SG_STORE_SCORES_BEST_SPLITS_H
#define SG_STORE_SCORES_BEST_SPLITS_H

#include "store/run_header.h"

struct best_split {
    const char *mode;
    int rules, depth;
    uint64_t mods; /* their hash; 0 for none */
    int ms, par_ms;
    const char *floor; /* its title */
    const char *run;   /* the id of the run that set it */
    int beaten_ms;     /* the best before that; 0 if there was none */
};

/* All zeroes are an empty list. */
struct best_splits {
    VEC(struct best_split) list;
    struct pool pool;
};

/* A missing file, or a NULL root, gives none, and a damaged line is passed over. False, with errno,
 * if the file cannot be read. */
bool best_splits_read(struct best_splits *bests, const char *root, const char *name);
void best_splits_free(struct best_splits *bests);

/* The time to beat for one of the view's splits, as it was before this run; 0 if there is none. */
int best_splits_to_beat(const struct best_splits *bests, const struct run_header *run,
                        const struct sg_view *view, int split);

/* Enters the finished floors of a run that has ended, unless it is scripted or unscored. Doing so
 * twice changes nothing. False, with errno, on a failure, which leaves the file as it was. */
bool best_splits_enter(const char *root, const struct run_header *run, const struct sg_view *view);

#endif
