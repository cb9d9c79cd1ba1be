/* Setting rules off. A Trigger is short for a rule whose effects are its entity's own parts. */
#ifndef SG_WORLD_RULE_H
#define SG_WORLD_RULE_H

#include "world/world.h"

enum { MOST_FIRINGS = 5000 }; /* in one command */

/* Where a rule aims its effects. */
enum rule_aim { AT_SELF, AT_TARGET, AT_PLAYER };

/* Tells the rules of an entity, and of what it wears, of an occasion. `other` may be NULL. */
void sg_notice(struct world *world, struct entity *entity, enum occasion occasion,
               struct entity *other);
void sg_notice_event(struct world *world, struct entity *entity, struct notice_event notice);

/* Whether one of the entity's rules has this occasion, and has not been used up. */
bool sg_awaits(const struct world *world, const struct entity *entity, enum occasion occasion);

/* A notice for everything on the floor that lies within an area. */
void sg_notice_all(struct world *world, struct rect area, struct notice_event notice);
struct rect sg_whole_floor(const struct world *world);

/* The room that a cell lies in, with its walls and doorways; the whole floor if there is none. */
struct rect sg_room_around(const struct world *world, struct sg_point at);

/* Whether the rule is going off further up the stack. `rule` is NULL for a Trigger. */
bool sg_is_firing(const struct world *world, const struct entity *self, const struct group *rule);

enum firing_result { FIRING_REFUSED, FIRING_IDLE, FIRING_WORKED };

/* Unleashes a rule's effects on a cell, in the name of `user`, if they are ready. */
enum firing_result sg_fire(struct world *world, struct entity *user, struct entity *self,
                           const struct group *rule, struct sg_point at);

/* Says, once in a command, which rules were setting each other off when they were stopped. */
void sg_report_loop(struct world *world, const struct entity *self, const char *limit);

#endif
