/* The changes that a terminal can make wholesale: scrolling its last rows, and blanking a stretch
 * of a row. Each sends what is worth sending, and makes `shown` match. */
#ifndef SG_TUI_TERM_SCROLL_AND_CLEAR_H
#define SG_TUI_TERM_SCROLL_AND_CLEAR_H

#include "tui/term/canvas.h"
#include "tui/term/escape_codes.h"

void eraser_scroll(struct canvas *shown, const struct canvas *wanted, struct wire *wire);
void eraser_blank(struct canvas *shown, const struct canvas *wanted, int y, struct wire *wire);

#endif
