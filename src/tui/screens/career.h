#ifndef SG_TUI_SCREENS_CAREER_H
#define SG_TUI_SCREENS_CAREER_H

#include "tui/widgets/ui.h"

/* The player's record and codex, a page at a time. */
void career_screen(struct ui *ui);

/* Offers the curses up to `open`. */
void career_choose_curse(struct ui *ui, struct sg_setup *setup, int open);

#endif
