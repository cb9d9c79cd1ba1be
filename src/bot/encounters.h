/* How crowded the runs were, and what each group of guards and each boss cost. */
#ifndef SG_BOT_ENCOUNTERS_H
#define SG_BOT_ENCOUNTERS_H

#include "bot/run.h"
#include "bot/sample.h"

struct guards_row {
    char *name;
    int meetings, deaths;
    int64_t health, sand_ms;
};

/* All zeroes are an empty one. */
struct encounters {
    VEC(struct guards_row) rows;
    sample alone_on_first_floor; /* of the runs that cleared it */
    int runs;
    int64_t actions, with_one, with_two;
};

void bot_encounters_add(struct encounters *encounters, const struct bot_run *run);
void bot_encounters_print(struct encounters *encounters, FILE *out);
void bot_encounters_free(struct encounters *encounters);

#endif
