/* The messages of a run so far. */
#ifndef SG_STORE_JOURNAL_HISTORY_H
#define SG_STORE_JOURNAL_HISTORY_H

#include <sandglass/view.h>

#include "base/vec.h"

enum { HISTORY_LIMIT = 200 };

struct past_message {
    char *text;
    enum sg_tone tone;
    int times; /* how often it came in a row */
    int depth, turn, sand_ms;
};

/* Both lists have the oldest first. All zeroes are an empty history. */
struct history {
    VEC(struct past_message) recent;     /* the last HISTORY_LIMIT */
    VEC(struct past_message) milestones; /* all of them */
};

/* Adds the view's messages. */
void history_note(struct history *history, const struct sg_view *view);
void history_free(struct history *history);

#endif
