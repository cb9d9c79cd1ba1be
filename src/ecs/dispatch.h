/* Sending an event to an entity's listeners, from high priority to low, until one eats it. */
#ifndef SG_ECS_DISPATCH_H
#define SG_ECS_DISPATCH_H

#include "ecs/entity.h"

enum {
    DEEPEST_EVENT = 64,
    MOST_EFFECTS = 100000, /* set off by one outermost event */
};

struct dispatcher {
    struct world *world;
    struct text *trace; /* if set, every event is written here */
    int depth, effects;
    entity_id first_target; /* of the outermost effect: whose doing all that follows is */
    /* Set when parts trigger each other past a limit. Effects are then dropped until the outermost
     * event ends; whoever reports it clears it. */
    const struct prototype *runaway;
};

/* Equal priorities go by part name, the entity's own parts before those of what it wears. */
enum verdict sg_dispatch(struct dispatcher *dispatcher, struct entity *target,
                         const struct event_type *type, void *event);

#endif
