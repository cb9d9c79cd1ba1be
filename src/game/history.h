/* The last few actions, for turning back. A copy of the floor for each would be too slow, so there
 * is one now and then, and the actions since are played again from it. */
#ifndef SG_GAME_HISTORY_H
#define SG_GAME_HISTORY_H

#include "game/state.h"

/* Notes an order that is about to be carried out, if the mode has a power that turns back. */
void sg_history_note(struct sg_game *game, const struct order *order);

/* Nothing before now can be undone. */
void sg_history_forget(struct undo_history *history);

/* Makes `copy` share another's checkpoints. */
void sg_history_copy(struct undo_history *copy, const struct undo_history *history);

int sg_history_length(const struct undo_history *history);

/* Puts the floor back by up to so many actions. The hourglass keeps its costs and loses its gains,
 * and the hunter stays where it is. */
void sg_turn_back(struct sg_game *game, int actions);

#endif
