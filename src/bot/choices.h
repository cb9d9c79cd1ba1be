/* For each relic, skill and wing: how often it was offered and taken, and how its runs ended. */
#ifndef SG_BOT_CHOICES_H
#define SG_BOT_CHOICES_H

#include "bot/run.h"

struct choice_row {
    enum note_kind kind; /* of the note that offers it */
    char *name;
    int offered, taken;
    int runs, wins; /* that had it */
    int latest_run;
};

/* All zeroes are an empty one. */
struct choices {
    VEC(struct choice_row) rows;
    VEC(int) relics_in_wins;
    int runs, wins;
};

void bot_choices_add(struct choices *choices, const struct bot_run *run);
void bot_choices_print(struct choices *choices, FILE *out);
void bot_choices_free(struct choices *choices);

#endif
