/* Carrying a judged command out, in two halves so that a preview can tell them apart. */
#ifndef SG_GAME_PLAY_H
#define SG_GAME_PLAY_H

#include "game/state.h"

/* The player pays and acts. */
void sg_play_action(struct sg_game *game, const struct order *order);

/* Plays an action again, on a floor that is as it was then. Memory and the view are left alone. */
void sg_replay(struct sg_game *game, struct action action);

/* Everyone else acts, until the player is due again or dead. */
void sg_play_answer(struct sg_game *game, const struct order *order);

#endif
