/* A player's record. It is summed from their lines of the xlogfile, so it has no file to lose, and
 * it counts the runs of every release. */
#ifndef SG_STORE_CAREER_CAREER_H
#define SG_STORE_CAREER_CAREER_H

#include "store/session/launch.h"

struct career_tally {
    const char *name; /* of a preset */
    int runs, wins;
    int best_score; /* without mods */
    int deepest;
    int beaten; /* how many levels of curse, from 0, are behind it */
};

struct career_feat {
    const char *name;
    int64_t earned; /* when it first was, by clock_now() */
};

/* All zeroes are an empty one. */
struct career {
    struct career_tally all;
    VEC(struct career_tally) presets;
    VEC(struct career_feat) feats;
    struct pool pool;
};

/* Unscored runs are left out. False, with a fault, if the
 * xlogfile cannot be read. */
bool career_read(struct career *career, const struct launch *launch, struct sg_faults *faults);
void career_free(struct career *career);

/* NULL if it has not been earned. */
const struct career_feat *career_feat(const struct career *career, const char *name);

/* The highest curse of a mode that the player's wins have opened; 0 if there is none. */
int career_open_curse(const struct launch *launch, const char *mode);

#endif
