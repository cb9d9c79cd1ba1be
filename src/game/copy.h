/* Copies of games and floors, for the files of this folder. */
#ifndef SG_GAME_COPY_H
#define SG_GAME_COPY_H

#include "game/state.h"

/* Keeps a packed copy of the world. The last user's release frees it; NULL is accepted. */
struct checkpoint *sg_checkpoint_new(const struct world *world);
void sg_checkpoint_release(struct checkpoint *checkpoint);

/* A copy of the run and the player's memory around another world, which it takes over. */
struct sg_game *sg_game_around(const struct sg_game *game, struct world *world);

void sg_forget_trials(struct sg_game *game);

/* Nothing farther off than this can matter within one turn. */
enum { TRIAL_REACH = 2 * SIGHT_RADIUS };

/* The floor as the player knows it, out to so many steps. */
struct world *sg_known_world(const struct sg_game *game, int reach);

/* The same with the rest of the game around it, with the luck of the next trial. */
struct sg_game *sg_game_trial(const struct sg_game *game, const struct luck_series *lucks);

#endif
