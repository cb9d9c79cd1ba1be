/* What relics have in common with each other, and how the player sees them act. */
#ifndef SG_WORLD_RELIC_H
#define SG_WORLD_RELIC_H

#include "world/world.h"

static inline bool sg_is_relic(const struct entity *entity)
{
    return sg_entity_has_trait(entity, TRAIT_RELIC);
}

/* None, unless it is a relic. */
struct name_list sg_families(const struct world *world, const struct entity *entity);

/* Whether a relic pays off something that the player has no way to start. */
bool sg_would_be_idle(const struct world *world, const struct entity *relic);

bool sg_lists_name(const struct name_list *names, const char *name);

/* Two relics do if they have a family in common, or if both name one status or creature. */
bool sg_work_together(const struct world *world, const struct entity *a, const struct entity *b);

/* If `entity` is a relic of the player's, records that it acted, and puts its label before message
 * number `first`. If there is no such message, the relic gets one of its own, unless `quiet`. */
void sg_credit_relic(struct world *world, const struct entity *entity, int first, bool quiet);

/* Credits each relic whose conditions change a number of the player's for a blow with `other`. */
void sg_credit_bonuses(struct world *world, enum stat_kind stat, const struct entity *other,
                       int first);

#endif
