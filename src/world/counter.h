/* Named numbers that rules keep. An owner of NULL is the floor. */
#ifndef SG_WORLD_COUNTER_H
#define SG_WORLD_COUNTER_H

#include "world/world.h"

int sg_counter(const struct world *world, const struct entity *owner, const char *name);
void sg_counter_set(struct world *world, const struct entity *owner, const char *name, int value);

/* Gives an entity the counters of one in another world. */
void sg_counters_copy(struct world *to, const struct entity *heir, const struct world *from,
                      const struct entity *owner);

/* Drops the counters of entities that are gone. */
void sg_counters_sweep(struct world *world);

#endif
