/* Using an ability. Weapons, skills, consumables, traps and bites are all entities that answer
 * the same events, so the rules, the previews and the monsters share every function here. */
#ifndef SG_WORLD_ABILITY_H
#define SG_WORLD_ABILITY_H

#include "world/phrase.h"

enum { MOST_COVERED = 100 }; /* the cells within five steps, and a few to spare */

/* One use of an ability, worked out but not yet made. */
struct volley {
    struct aim_query aim;
    const struct group *rule; /* whose effects it has; NULL for those of the ability itself */
    struct sg_point origin;   /* where its force comes from */
    struct {
        int count;
        struct sg_point items[MOST_COVERED];
    } cells;
};

/* With no part to say otherwise, an ability strikes a neighbour and takes a turn. */
struct aim_query sg_aim(const struct world *world, const struct entity *user,
                        const struct entity *ability);

/* The same for one of its rules, or with NULL for itself. */
struct aim_query sg_aim_rule(const struct world *world, const struct entity *user,
                             const struct entity *ability, const struct group *rule);

/* Why it cannot be aimed at a cell, or NULL if it can. */
const char *sg_aim_fault(const struct world *world, const struct aim_query *aim,
                         struct sg_point at);

struct volley sg_volley(const struct world *world, const struct aim_query *aim, struct sg_point at);

/* The creature in a cell, or else a thing there that can be hurt, or NULL. */
struct entity *sg_target_at(const struct world *world, struct sg_point at);

/* Such words as "enemies within 2"; empty for a single cell. */
struct phrase sg_area_words(const struct aim_query *aim);

/* What a volley would hit in one of its cells, or NULL. */
struct entity *sg_volley_target(const struct world *world, const struct volley *volley, int cell);

/* The ability takes effect on each cell, and is then paid for. Returns false if it has effects and
 * none of them did anything. */
bool sg_unleash(struct world *world, struct entity *user, struct entity *ability,
                const struct volley *volley);

/* The same in a copy of the world that the ability and the volley are from. */
bool sg_rehearse(struct world *copy, const struct entity *ability, struct volley volley,
                 enum luck luck);

/* What it strikes with: the melee weapon that it wears, or itself. */
struct entity *sg_melee_weapon(const struct world *world, const struct entity *fighter);

#endif
