/* The changes that a terminal can make wholesale: scrolling its last rows, and blanking a stretch
 * of a row. Each sends what is worth sending, and makes `shown` match. */
#ifndef SG_TUI_ERASER_H
#define SG_TUI_ERASER_H

#include "tui/canvas.h"
#include "tui/wire.h"

void eraser_scroll(struct canvas *shown, const struct canvas *wanted, struct wire *wire);
void eraser_blank(struct canvas *shown, const struct canvas *wanted, int y, struct wire *wire);

#endif
