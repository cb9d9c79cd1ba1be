/* A player's record and codex as pages of rows, which the full screen and text mode show alike. */
#ifndef SG_STORE_CAREER_PAGES_H
#define SG_STORE_CAREER_PAGES_H

#include "store/session/launch.h"

enum page_id {
    PAGE_RECORD,
    PAGE_SPLITS,
    PAGE_FEATS,
    PAGE_MONSTERS, /* from here on, the codex */
    PAGE_RELICS,
    PAGE_SKILLS,
    PAGE_ITEMS,
};
enum { PAGES = PAGE_ITEMS + 1 };

struct page_row {
    const char *label, *note, *detail; /* the last two may be "" */
    bool dim;                          /* it is still to be earned */
};

struct page {
    const char *name;
    const char *summary; /* such as "3 of 30" */
    VEC(struct page_row) rows;
};

/* All zeroes are empty ones. */
struct pages {
    struct page at[PAGES];
    struct pool pool;
};

/* What cannot be read is left out, with a fault. */
void pages_read(struct pages *pages, const struct launch *launch, struct sg_faults *faults);
void pages_free(struct pages *pages);

#endif
