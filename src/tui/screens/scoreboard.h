/* The score tables, one at a time. Choosing a run replays it, and racing one sets `ui->race`. */
#ifndef SG_TUI_SCREENS_SCOREBOARD_H
#define SG_TUI_SCREENS_SCOREBOARD_H

#include "tui/widgets/ui.h"

/* Starts on the run with this id, or at the top if it is NULL. */
void scoreboard_screen(struct ui *ui, const char *id);

#endif
