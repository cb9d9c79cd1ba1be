/* What waiting would cost, found by waiting in a copy of what the player knows. */
#ifndef SG_GAME_THREAT_H
#define SG_GAME_THREAT_H

#include "game/state.h"

/* Sets the threat of the view and of each of its things, and whether the player is in peril. */
void sg_threats_fill(struct sg_game *game);

#endif
