/* A monster's eyes and legs. */
#ifndef SG_WORLD_MONSTER_H
#define SG_WORLD_MONSTER_H

#include "world/world.h"

/* The nearest enemy that it sees within a distance, or NULL. A monster turns on a charmed one only
 * if that is beside it and the player is not. */
const struct entity *sg_nearest_foe(const struct world *world, const struct entity *seer,
                                    int distance);

/* The nearest creature of the other side that anything sees, however stealthy; or NULL. */
struct entity *sg_nearest_enemy(const struct world *world, const struct entity *seer);

/* Steps to a neighbouring cell, or opens the door there, or stays. Returns the time taken. */
int sg_monster_step(struct world *world, struct entity *walker, struct sg_point to);

#endif
