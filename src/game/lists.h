/* The view's lists: the pack, skills, statuses and offers. */
#ifndef SG_GAME_LISTS_H
#define SG_GAME_LISTS_H

#include "game/state.h"

void sg_lists_fill(struct sg_game *game);

/* One of the things underfoot that could be taken, or NULL past the last. */
struct entity *sg_in_pile(const struct world *world, int index);

/* The entity behind an item of the view, or NULL if there is no such index. */
struct entity *sg_listed(const struct sg_game *game, enum sg_list list, int index);

#endif
