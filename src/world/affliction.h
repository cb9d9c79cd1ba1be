/* Giving statuses. A status is an entity that its sufferer wears. */
#ifndef SG_WORLD_AFFLICTION_H
#define SG_WORLD_AFFLICTION_H

#include "world/world.h"

/* Gives a status, or starts it afresh, unless the target resists it. */
void sg_afflict(struct world *world, struct entity *target, const char *status,
                struct entity *giver);
bool sg_resists(const struct world *world, const struct entity *target, const char *status);

/* Adds what a status would do to the description of whatever gives it. */
void sg_describe_status(const struct world *world, const char *status,
                        struct describe_query *describe);

#endif
