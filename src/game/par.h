/* The shortest way through a floor, for whoever knew it all: past the crystals that it needs, and
 * on to the stairs. */
#ifndef SG_GAME_PAR_H
#define SG_GAME_PAR_H

#include "game/state.h"

/* Its cells, for the caller to free. `world` is the floor as it was entered. */
point_list sg_best_way(const struct world *world, int crystals_needed, bool last);

#endif
