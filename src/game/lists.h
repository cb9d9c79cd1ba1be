/* The view's lists: the pack, skills, statuses, offers and the pile underfoot. */
#ifndef SG_GAME_LISTS_H
#define SG_GAME_LISTS_H

#include "game/state.h"

void sg_lists_fill(struct sg_game *game);

/* Adds a creature's statuses to the view's store, and returns how many. */
int sg_list_statuses(struct sg_game *game, const struct entity *creature);

/* The entity behind an item of the view, or NULL if there is no such index. */
struct entity *sg_listed(const struct sg_game *game, enum sg_list list, int index);
struct entity *sg_in_pile(const struct world *world, int index);

#endif
