/* Planning a round: the goals on a map of the floor, each with its cost and its guard. */
#ifndef SG_TUI_PLAY_GOALS_H
#define SG_TUI_PLAY_GOALS_H

#include "tui/play/state.h"

void goals_screen(struct play *play);

#endif
