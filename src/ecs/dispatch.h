/* Sending an event to an entity's listeners, from high priority to low, until one eats it. */
#ifndef SG_ECS_DISPATCH_H
#define SG_ECS_DISPATCH_H

#include "ecs/entity.h"

enum {
    DEEPEST_EVENT = 64,
    MOST_EFFECTS = 100000, /* set off by one outermost event */
};

/* A rule that is going off, on the stack of whatever set it off. */
struct firing {
    const struct entity *self;
    const struct group *rule; /* NULL for a Trigger */
    const struct firing *outer;
};

struct dispatcher {
    struct world *world;
    struct text *trace; /* if set, every event is written here */
    int depth, effects;
    entity_id first_target;      /* of the outermost effect, and so the cause of all that follows */
    const struct firing *firing; /* the innermost, or NULL */
    bool testing;            /* a condition is being worked out, so passive groups are left out */
    bool finishes_abilities; /* an ability that destroys itself still has all its effects */
    /* Set when parts trigger each other past a limit. Effects are then dropped until the outermost
     * event ends; whoever reports it clears it. */
    const struct prototype *runaway;
};

/* Equal priorities go by part name, the entity's own parts before those of what it wears. */
enum verdict sg_dispatch(struct dispatcher *dispatcher, struct entity *target,
                         const struct event_type *type, void *event);

/* To one group of the entity; with NULL, to the entity as above. */
enum verdict sg_dispatch_to(struct dispatcher *dispatcher, struct entity *target,
                            const struct group *group, const struct event_type *type, void *event);

/* Whether the entity, or for a shared event something that it wears, listens. */
bool sg_entity_hears(const struct entity *entity, const struct event_type *type);

#endif
