/* Between two floors: how this one went, and the choice of the next. */
#ifndef SG_TUI_PLAY_STAIRS_H
#define SG_TUI_PLAY_STAIRS_H

#include "tui/play/state.h"

/* The player must stand on stairs. If there is nothing to choose or to show, this goes straight
 * down. */
void stairs_take(struct play *play);

#endif
