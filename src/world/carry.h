/* Picking up, wearing and dropping. */
#ifndef SG_WORLD_CARRY_H
#define SG_WORLD_CARRY_H

#include "world/phrase.h"

/* Puts on something newly held, if a creature holds it and it needs no slot or its slot is free. */
void sg_settle(struct world *world, struct entity *item);

/* Its slots, and one more for each thing in it that needs none. */
int sg_pack_room(const struct world *world, const struct entity *taker);

bool sg_has_room(const struct world *world, const struct entity *taker, const struct entity *item);

bool sg_has_room_for(const struct world *world, const struct entity *taker, enum stowage stowage);

/* Hands an item over, room or not, and lets it know. `giver` may be NULL. */
void sg_give(struct world *world, struct entity *taker, struct entity *item, struct entity *giver);

/* The player takes an item and is told so; with no room, it lands at their feet. */
void sg_pick_up(struct world *world, struct entity *item);

/* The same for something that the player did not ask for, which the rules may leave lying. */
void sg_come_upon(struct world *world, struct entity *item);

/* "the mace (5-7 damage)", for comparing. */
struct phrase sg_gear_words(const struct world *world, const struct entity *gear);

/* Onto the nearest cell that can be stood on, so that nothing is lost in a pit or a wall. */
void sg_drop(struct world *world, struct entity *item, struct sg_point near);

/* Each is NULL if there is none. */
struct entity *sg_worn(const struct world *world, const struct entity *wearer, enum sg_slot slot);
struct entity *sg_held_named(const struct entity *holder, const char *name);
struct entity *sg_held_with(const struct entity *holder, unsigned traits);

int sg_count_held(const struct entity *holder, unsigned traits);

#endif
