/* Walls, levers and the like, for players who cannot glance at the map. */
#ifndef SG_COMMAND_SCENERY_H
#define SG_COMMAND_SCENERY_H

#include <sandglass/game.h>

/* A cell of wall with open ground on all four sides, as far as the player has seen. */
bool scenery_is_pillar(const struct sg_view *view, struct sg_point at);

/* Fire, gas or a trap, and not a creature. */
bool scenery_is_hazard(const struct sg_thing *thing);

/* What is seen or remembered there, such as "lever" or "pillar", for the caller to free. */
char *scenery_name(const struct sg_game *game, struct sg_point at);

/* Where to travel to reach a place: itself or, if it is solid, the cheapest cell beside it. */
struct sg_point scenery_approach(struct sg_game *game, struct sg_point place);

#endif
