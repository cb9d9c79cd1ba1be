/* The bytes that move a terminal's cursor and change its pen, as few as terminfo allows. */
#ifndef SG_TUI_TERM_ESCAPE_CODES_H
#define SG_TUI_TERM_ESCAPE_CODES_H

#include <wchar.h>

#include "base/text.h"
#include "tui/term/palette.h"

/* What moves the cursor one way: by one cell, and by many. */
struct motion {
    const char *one, *many;
};

struct wire {
    struct text bytes;      /* not yet sent */
    struct sg_point cursor; /* NOWHERE when it is not known */
    struct pen pen;

    /* Capabilities; NULL where the terminal has none. */
    const char *address, *plain, *bold, *dim, *reverse;
    const char *blank_left, *blank_right, *blank_some, *delete_row;
    struct motion up, down, left, right;
};

/* For the terminal that terminfo has set up. */
struct wire wire_new(void);

/* A string capability of that terminal, or NULL. */
const char *wire_capability(const char *name);

/* Adds a capability without its padding. Accepts NULL. */
void wire_add(struct wire *wire, const char *capability);
void wire_add_count(struct wire *wire, const char *capability, int count);

void wire_move(struct wire *wire, struct sg_point to);
void wire_take_pen(struct wire *wire, struct pen pen);
void wire_put(struct wire *wire, wchar_t glyph);

/* About how many bytes a move takes. */
int wire_distance(struct sg_point from, struct sg_point to);

#endif
