/* Keeping the view up to date. It is drawn only when someone wants it. */
#ifndef SG_GAME_VIEW_H
#define SG_GAME_VIEW_H

#include "game/state.h"

/* Works out what is in sight, without touching memory, as after a load. */
void sg_view_look_around(struct sg_game *game);

/* The same after a command, and memory takes it in. */
void sg_view_observe(struct sg_game *game);

/* The view, drawn now if need be. Unlike sg_game_view(), this does not keep it up to date. */
const struct sg_view *sg_view_now(const struct sg_game *game);

/* A string that lasts as long as the game. */
const char *sg_view_keep(struct sg_game *game, struct phrase phrase);

void sg_view_free(struct view_store *store);

/* view_sand.c */
void sg_view_tell_sand(struct sg_game *game);

/* Whether the run is over, and its last floor is shown whole. */
static inline bool sg_shows_review(const struct sg_game *game)
{
    return game->run.state != SG_PLAYING && game->mode->goals && !game->run.imagined;
}

/* view_map.c: the cells. Painting comes after the things have been listed. */
void sg_view_paint(struct sg_game *game);

/* Notes the cells in sight as changed, for a later painting. */
void sg_view_put_off_painting(struct sg_game *game);

/* Saves a copy from painting every cell. */
void sg_view_copy_cells(struct sg_game *copy, const struct sg_game *game);

#endif
