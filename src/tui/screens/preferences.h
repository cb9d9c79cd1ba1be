/* Changing keys, colours and options from inside the game. */
#ifndef SG_TUI_SCREENS_PREFERENCES_H
#define SG_TUI_SCREENS_PREFERENCES_H

#include "tui/widgets/ui.h"

/* If anything changes, this writes the player's config.xml afresh. */
void preferences_screen(struct ui *ui);

#endif
