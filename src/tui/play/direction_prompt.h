/* The commands that wait for a direction. */
#ifndef SG_TUI_PLAY_DIRECTION_PROMPT_H
#define SG_TUI_PLAY_DIRECTION_PROMPT_H

#include "tui/play/state.h"

void direction_prompt_roll(struct play *play);
void direction_prompt_run(struct play *play);
void direction_prompt_power(struct play *play, int index);

#endif
