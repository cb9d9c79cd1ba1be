/* Where the stairs lead. */
#ifndef SG_GAME_EXITS_H
#define SG_GAME_EXITS_H

#include "game/state.h"

struct exits {
    int count;
    const struct floor_spec *items[MOST_NAMES];
};

/* Those of the stairs underfoot; none if there are no stairs, or no floor below. */
struct exits sg_exits_here(const struct sg_game *game);

/* A sentence that names the last floor, if the mode foretells it and it lies ahead; else empty. */
struct phrase sg_foretelling(const struct sg_game *game);

/* The sand that arriving on a floor by the stairs adds. */
int sg_grant_seconds(const struct sg_game *game, const struct floor_spec *floor);

#endif
