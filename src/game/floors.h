/* The course of a run: its first floor, the stairs, deaths, and the end. */
#ifndef SG_GAME_FLOORS_H
#define SG_GAME_FLOORS_H

#include "game/state.h"

/* Builds the floor at the run's depth. NULL, with a fault, if its blueprint cannot be laid out. */
struct world *sg_floor_build(struct sg_game *game, struct sg_point *start,
                             struct sg_faults *faults);

/* Makes a built floor, with its player placed, the live one. */
void sg_floor_begin(struct sg_game *game, struct world *world);

const struct floor_spec *sg_current_floor(const struct sg_game *game);
bool sg_on_last_floor(const struct sg_game *game);

/* Copies the player onto a new floor, with the sand and all else that goes down the stairs. */
void sg_bring_player(struct world *world, const struct world *old, struct sg_point start);

void sg_descend(struct sg_game *game, const struct floor_spec *floor);

/* Whether a death now would end the run. */
bool sg_on_last_life(const struct sg_game *game);

/* Resets the floor, or ends the run. A death is final only if the player was warned before the
 * fatal command, as `was_last_life` says. */
void sg_die(struct sg_game *game, bool was_last_life);

/* Wins if the last crystal has been taken. */
void sg_check_victory(struct sg_game *game);

void sg_lose(struct sg_game *game, const char *cause);

#endif
