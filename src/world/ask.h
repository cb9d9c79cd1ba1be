/* Sending events, with the compiler checking each one's type, and the commonest questions. */
#ifndef SG_WORLD_ASK_H
#define SG_WORLD_ASK_H

#include "world/world.h"

/* sg_ask_look(world, entity, &query) and so on. Listeners get a query's world and entity back as
 * const, which is what makes the cast sound. */
#define DEFINE_ASK(name)                                                                           \
    static inline enum verdict sg_ask_##name(                                                      \
        const struct world *world, const struct entity *entity, struct name##_query *query)        \
    {                                                                                              \
        return sg_dispatch(world->dispatcher, (struct entity *)entity, &sg_##name##_type, query);  \
    }
QUERIES(DEFINE_ASK)

/* sg_send_open(world, entity, &event) and so on. */
#define DEFINE_SEND(name)                                                                          \
    static inline enum verdict sg_send_##name(struct world *world, struct entity *entity,          \
                                              struct name##_event *event)                          \
    {                                                                                              \
        return sg_dispatch(world->dispatcher, entity, &sg_##name##_type, event);                   \
    }
EFFECTS(DEFINE_SEND)

/* To everything that exists now and listens, oldest first. While the floor is halted, a turn passes
 * only for the player and what they hold. */
void sg_broadcast_turn(struct world *world, struct turn_event *event);
void sg_broadcast_crystal(struct world *world, struct crystal_event *event);

struct look_query sg_look(const struct world *world, const struct entity *entity);
struct vitals_query sg_vitals(const struct world *world, const struct entity *entity);
struct stow_query sg_stow(const struct world *world, const struct entity *entity);
struct stance_query sg_stance(const struct world *world, const struct entity *entity);

/* The feat that one of an entity's rules awards; all zeroes if it has none. */
struct award_query sg_feat_in(const struct world *world, const struct entity *entity,
                              const struct group *rule);

/* `base`, with all that the entity's parts and what it wears add to it. */
int sg_stat(const struct world *world, const struct entity *entity, enum stat_kind stat, int base);

/* For the stats that are a yes or a no: STAT_ROOTED and those after it. */
static inline bool sg_is(const struct world *world, const struct entity *entity,
                         enum stat_kind stat)
{
    return sg_stat(world, entity, stat, 0) > 0;
}

/* The same for a blow against `other`, or by it, which rules may ask about. */
int sg_stat_against(const struct world *world, const struct entity *entity, enum stat_kind stat,
                    int base, const struct entity *other);

/* What a number of `self` gains from its user's attribute or counter, or from its own stacks. */
int sg_growth(const struct world *world, const struct entity *self, const struct entity *user,
              const struct growth *growth);

/* By a Tags part that it has or wears, or by the kin of its Look. */
bool sg_has_tag(const struct world *world, const struct entity *entity, const char *tag);

/* Whether `other` is of that side, as `self` sees it. Only creatures have a side; to anything else,
 * the player's are enemies. */
bool sg_is_on_side(const struct world *world, const struct entity *self, const struct entity *other,
                   enum side side);

static inline bool sg_is_creature(const struct entity *entity)
{
    return sg_entity_has_trait(entity, TRAIT_CREATURE);
}

/* A floor might not be won without it, so nothing may destroy or bury it. */
static inline bool sg_is_precious(const struct entity *entity)
{
    return sg_entity_has_trait(entity, TRAIT_CRYSTAL | TRAIT_KEY);
}

/* Whether it came into being in play. A new floor gets its player last, so later ids are higher. */
static inline bool sg_is_summoned(const struct world *world, const struct entity *entity)
{
    return entity->id.number > world->player->id.number;
}

/* Whether its gold or bounty was paid before the player's death reset the floor. */
bool sg_is_cashed(const struct world *world, const struct entity *entity);

/* Whether the terrain or a thing in a cell would burn. */
bool sg_has_fuel(const struct world *world, struct sg_point at);

/* Whether it fights against the player just now. */
bool sg_is_hostile(const struct world *world, const struct entity *entity);

#endif
