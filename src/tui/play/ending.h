/* The screen at the end of a run. */
#ifndef SG_TUI_PLAY_ENDING_H
#define SG_TUI_PLAY_ENDING_H

#include "tui/play/state.h"

/* PLAY_ON if another run has begun. */
enum play_exit ending_screen(struct play *play);

#endif
