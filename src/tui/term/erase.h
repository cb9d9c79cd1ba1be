/* Blanking with the terminal's erase codes, which takes fewer bytes than writing spaces. */
#ifndef SG_TUI_TERM_ERASE_H
#define SG_TUI_TERM_ERASE_H

#include "tui/term/canvas.h"
#include "tui/term/output.h"

/* Erases the long stretches of row `y` that are blank in `wanted`, and updates `shown`. */
void erase_blank_stretches(struct canvas *shown, const struct canvas *wanted, int y,
                           struct output *output);

#endif
