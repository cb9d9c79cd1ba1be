/* Bringing things to life: a whole floor from its plan, or one entity from its blueprint. */
#ifndef SG_WORLD_BUILD_H
#define SG_WORLD_BUILD_H

#include "mapgen/plan.h"
#include "world/world.h"

/* Loot is rolled now, from the seed and depth alone. The world has no player yet. */
struct world *sg_world_build(const struct library *library, const struct plan *plan, uint64_t seed,
                             int depth);

/* Gives the monsters of a new floor what its mode and its blueprint have for them. */
void sg_hand_out_gifts(struct world *world, uint64_t seed, int depth);

/* Puts a new entity in the place of another, under the same id. It takes over what the old one
 * carried, and its statuses and affixes. The old one is doomed. */
struct entity *sg_transform(struct world *world, struct entity *old, const char *name);

/* What the floor asks for, or on a last floor all of them; never more than it has. Crystals that a
 * prefab has of its own may be behind its gates, so they do not count. */
int sg_crystals_needed(const struct world *world, const struct plan *plan,
                       struct plan_request request);

/* It is nowhere yet, and has no loot. */
struct entity *sg_spawn(struct world *world, const struct prototype *prototype);

/* The same by name, for parts: a creature comes with nothing to drop.
 * NULL if there is no such blueprint, or the floor has all that may be summoned. */
struct entity *sg_spawn_named(struct world *world, const char *name);

/* A copy, with new ids, of an entity and all that it holds. It may come from another world. */
struct entity *sg_spawn_copy(struct world *world, const struct entity *original);

/* An entity of a blueprint that is not in play, for queries only. It is in no roster: free() it.
 * NULL if there is no such blueprint. */
struct entity *sg_specimen(const struct world *world, const char *name);

/* All zeroes if there is no such blueprint. */
struct look_query sg_blueprint_look(const struct world *world, const char *name);

#endif
