/* A mode's curses and twists, which are gifts that only some runs get. */
#ifndef SG_GAME_DIFFICULTY_H
#define SG_GAME_DIFFICULTY_H

#include "game/state.h"

/* 0 if the mode has none. */
int sg_highest_curse(const struct mode_spec *mode);

/* The entity that names a level of curse, or NULL. */
const struct thing_spec *sg_curse_at(const struct mode_spec *mode, int level);

/* Gives a floor the run's curse, and its twist if it has a day or its seed is a date. */
void sg_difficulty_apply(const struct sg_game *game, struct world *world);

/* Adds a line for the run's twist and for each of its curses. */
void sg_difficulty_describe(const struct sg_game *game, struct text *lines);

/* Tells the player of them, as a run begins. */
void sg_difficulty_announce(struct sg_game *game);

#endif
