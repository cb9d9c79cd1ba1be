/* The aim of the game and every key, on one screen, from the live key map. */
#ifndef SG_TUI_SCREENS_HELP_H
#define SG_TUI_SCREENS_HELP_H

#include "tui/widgets/ui.h"

void help_screen(struct ui *ui);

#endif
