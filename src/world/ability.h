/* Using an ability. Weapons, skills, consumables, traps and bites are all entities that answer
 * the same events, so the rules, the previews and the monsters share every function here. */
#ifndef SG_WORLD_ABILITY_H
#define SG_WORLD_ABILITY_H

#include "world/world.h"

/* One use of an ability, worked out but not yet made. */
struct volley {
    struct aim_query aim;
    struct sg_point origin; /* where its force comes from */
    struct cell_list cells;
};

/* With no part to say otherwise, an ability strikes a neighbour and takes a turn. */
struct aim_query sg_aim(const struct world *world, const struct entity *user,
                        const struct entity *ability);

/* Why it cannot be aimed at a cell, or NULL if it can. */
const char *sg_aim_fault(const struct world *world, const struct aim_query *aim,
                         struct sg_point at);

struct volley sg_volley(const struct world *world, const struct aim_query *aim, struct sg_point at);

/* The creature in a cell, or else a thing there that can be hurt, or NULL. */
struct entity *sg_target_at(const struct world *world, struct sg_point at);

/* What an ability would do in one cell of a volley. Its `target` is NULL if nothing there is hit.
 */
struct forecast_query sg_forecast(const struct world *world, const struct entity *ability,
                                  const struct volley *volley, int cell);

/* Whether its effects all say that they would change nothing. */
bool sg_is_futile(const struct world *world, const struct entity *ability,
                  const struct volley *volley);

/* The ability takes effect on each cell, and is then paid for. */
void sg_unleash(struct world *world, struct entity *user, struct entity *ability,
                const struct volley *volley);

/* What it strikes with: the melee weapon that it wears, or itself. */
struct entity *sg_melee_weapon(const struct world *world, const struct entity *fighter);

#endif
