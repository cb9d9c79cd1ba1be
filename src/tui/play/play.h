/* The main loop of a run: each key is handed to the command or the screen that it stands for. */
#ifndef SG_TUI_PLAY_PLAY_H
#define SG_TUI_PLAY_PLAY_H

#include "tui/play/state.h"

/* Plays the session's run, and any new ones that the player starts, until they leave. */
enum play_exit play_screen(struct ui *ui, struct session *session);

#endif
