/* Sending commands to the game, and reacting to their results. */
#ifndef SG_TUI_PLAY_ACT_H
#define SG_TUI_PLAY_ACT_H

#include "tui/play/state.h"

/* Sends a command, asks its question if it has one, and shows a refusal. */
struct sg_outcome act_do(struct play *play, struct sg_command command);

/* Repeats a command of exploring, running or travel until there is a reason to stop. */
void act_journey(struct play *play, struct sg_command command);

const struct sg_preview *act_preview(const struct play *play, struct sg_command command);

/* Starts a run with the same mode and character, on the same seed or a new one. */
bool act_restart(struct play *play, bool same_seed);

/* Gives the scene the session's latest view, messages and notices about saving. */
void act_refresh(struct play *play);

#endif
