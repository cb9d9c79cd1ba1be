/* Keeping the view up to date. */
#ifndef SG_GAME_VIEW_H
#define SG_GAME_VIEW_H

#include "game/state.h"

/* The player looks around: memory takes in what is in sight, and the view is drawn. */
void sg_view_observe(struct sg_game *game);

/* Draws the view without touching memory, as after a load. */
void sg_view_draw(struct sg_game *game);

void sg_view_free(struct view_store *store);

/* view_map.c: the cells alone, after the things have been listed. */
void sg_view_paint(struct sg_game *game);

#endif
