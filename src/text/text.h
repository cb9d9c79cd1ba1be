/* The front end of plain lines, for screen readers and terminals that cannot draw. Each entry point
 * returns false with a fault if it could not start or could not save. */
#ifndef SG_TEXT_TEXT_H
#define SG_TEXT_TEXT_H

#include "store/session/launch.h"

bool text_play(const struct launch *launch, struct sg_faults *faults);

/* Prints what was said in a run, turn by turn. */
bool text_replay(const struct launch *launch, const char *file, struct sg_faults *faults);

/* The same for a live game, as it happens. With a NULL name, lists the live games. */
bool text_watch(const struct launch *launch, const char *name, struct sg_faults *faults);

struct score_filter {
    const char *mode, *name; /* NULL for any */
    int rows;                /* of each table */
    int rules;               /* 0 for any */
    int days;                /* of daily runs, from the latest; 0 for a week */
};

/* Visits the runs that pass the filter, table after table, and returns how many days of daily runs
 * there are if some were left out; else 0. */
struct score;
struct scores;
typedef void score_visitor(const struct score *score, bool starts_table, int told);
int text_filter_scores(const struct scores *scores, struct score_filter filter,
                       score_visitor *visit);

bool text_scores(const char *root, struct score_filter filter, struct sg_faults *faults);

#endif
