/* Scrolling the message rows, which takes fewer bytes than painting them again. */
#ifndef SG_TUI_TERM_SCROLL_H
#define SG_TUI_TERM_SCROLL_H

#include "tui/term/canvas.h"
#include "tui/term/output.h"

/* Moves the last rows up by one if that brings them nearer to `wanted`, and updates `shown`. */
void scroll_last_rows(struct canvas *shown, const struct canvas *wanted, struct output *output);

#endif
