/* The score tables: the runs in the xlogfile, grouped and ranked. */
#ifndef SG_STORE_SCORES_SCORES_H
#define SG_STORE_SCORES_SCORES_H

#include "store/run_header.h"

struct score {
    const char *id, *name, *mode, *preset;
    const char *cause; /* "" for a win, and for a loss in a server's race until its day is over */
    enum listing listing;
    enum listing seeds; /* for LISTING_MODDED, what it would be without the mods; else the same */
    uint64_t mods;      /* their hash; 0 if there were none, or release 1 began the run */
    int rules, curse;
    int day; /* of a daily table; else 0 */
    bool won;
    bool counts; /* it is ranked, and not a lesser run or a second attempt of the same player */
    int score;   /* milliseconds */
    int depth, crystals, sand_ms, turns, deaths;
    struct seed seed;
    int64_t ended;
    int line; /* a later run has a higher one */
    int rank; /* in its table, from 1; if it does not count, the rank of the next that does */
};

/* Table after table: the newest rules first, then by listing, mode and curse. The daily tables come
 * last, from the latest day back. In a table, wins by score come before losses by depth, crystals
 * and sand. All zeroes are an empty list. */
struct scores {
    VEC(struct score) list;
    struct pool pool;
};

/* What to read. All zeroes ask for the runs that count, in every table. On a server, or wherever
 * several players have scores, those are each player's best, and in a daily their first. */
struct score_query {
    const char *every_run_of;  /* a player whose other runs are wanted too */
    bool every_run;            /* and everyone's */
    const struct score *table; /* only the table of this run */
    int days;                  /* only so many of the latest days with daily tables; 0 for all */
};

/* Each of these fills an empty list. False, with a fault, if the xlogfile cannot be read. */
bool scores_query(struct scores *scores, const char *root, struct score_query query,
                  struct sg_faults *faults);

/* The table that has this run, with every run of its player. */
bool scores_read_table(struct scores *scores, const char *root, const char *id,
                       struct sg_faults *faults);

/* The tables of today's race on a server. */
bool scores_read_race(struct scores *scores, const char *root, struct sg_faults *faults);

/* These rank the runs that they read only among themselves: one run, every run of one player, and
 * the wins among the last few thousand runs. */
bool scores_read_run(struct scores *scores, const char *root, const char *id,
                     struct sg_faults *faults);
bool scores_read_player(struct scores *scores, const char *root, const char *name,
                        struct sg_faults *faults);
bool scores_read_recent_wins(struct scores *scores, const char *root, struct sg_faults *faults);

void scores_free(struct scores *scores);

/* NULL if that run is not there. */
const struct score *scores_find(const struct scores *scores, const char *id);

/* The run that ended last before this one, or last of all for NULL. NULL if there is none. */
const struct score *scores_latest(const struct scores *scores, const struct score *before);

bool scores_same_table(const struct score *a, const struct score *b);

/* The index after the last run of the table that has the run at `index`. */
int scores_table_end(const struct scores *scores, int index);

/* Below zero if `a` did better, whatever their tables. Of two equal runs the earlier did. */
int scores_compare(const struct score *a, const struct score *b);

/* The name of the score's table, such as "escape, chosen seeds", for the caller to free. */
char *scores_table_name(const struct score *score);

/* "escaped with 2:56.5" or "floor 3, Cobra", for the caller to free. */
char *scores_outcome(const struct score *score);

/* "2031-04-09, 2126 turns, 1 death, seed ibis", for the caller to free. */
char *scores_details(const struct score *score);

#endif
