/* The bytes that move a terminal's cursor and change its pen, as few as terminfo allows. */
#ifndef SG_TUI_TERM_OUTPUT_H
#define SG_TUI_TERM_OUTPUT_H

#include "base/text.h"
#include "tui/term/canvas.h"

/* The codes that move the cursor in one direction: by one cell, and by many. */
struct motion {
    const char *one, *many;
};

struct output {
    struct text bytes;      /* not yet sent */
    struct sg_point cursor; /* NOWHERE when it is not known */
    struct pen pen;

    /* Capabilities; NULL where the terminal has none. */
    const char *address, *plain, *bold, *dim, *underline, *reverse, *italic;
    const char *blank_left, *blank_right, *blank_some, *delete_row;
    struct motion up, down, left, right;
    bool standard_moves; /* those with numbers are ECMA-48's, and need no tiparm(), which is slow */
    bool moves_with_effects; /* the cursor can move while bold, reverse or the like is on */
};

/* For the terminal that terminfo has set up. */
struct output output_new(void);

/* Adds a capability without its padding. Accepts NULL. */
void output_add(struct output *output, const char *capability);
void output_add_count(struct output *output, const char *capability, int count);

void output_move(struct output *output, struct sg_point to);
void output_set_pen(struct output *output, struct pen pen);
void output_put(struct output *output, const struct tile *tile);

/* Call it before erasing or scrolling: some terminals fill new blanks with the pen's ground. */
void output_prepare_erase(struct output *output);

/* About how many bytes a change of pen takes, and a move. */
int output_pen_distance(struct pen from, struct pen to);
int output_distance(struct sg_point from, struct sg_point to);

#endif
