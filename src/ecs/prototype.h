/* The resolved form of an entity blueprint: its parts, their first values, and who hears what. */
#ifndef SG_ECS_PROTOTYPE_H
#define SG_ECS_PROTOTYPE_H

#include "ecs/part.h"

/* A part of an entity, and where in the entity's data it lies. */
struct part_slot {
    const struct part_type *type;
    size_t offset;
};

struct hook {
    const struct listener *listener;
    const struct part_slot *part;
};

/* A field that changes in play, and where its part lies. */
struct state_slot {
    const struct field *field;
    size_t offset;
};

struct prototype {
    const char *name;
    SPAN(struct part_slot) parts;  /* by name, so the order in a file does not matter */
    SPAN(struct hook) hooks;       /* by event, then priority, then part name */
    SPAN(struct state_slot) state; /* in the order of the parts */
    uint64_t hears;                /* a bit for each event number among the hooks */
    unsigned traits;
    size_t size;
    unsigned char *data; /* `size` bytes that every spawn copies */
    SPAN(const struct prototype *) holds;
};

/* Lays the parts out, each with its defaults. The pool owns all that this makes. */
void sg_prototype_init(struct prototype *prototype, const char *name,
                       const struct part_type *const *types, int count, struct pool *pool);

/* NULL if it has no part of that name. */
const struct part_slot *sg_prototype_part(const struct prototype *prototype, const char *name);

static inline bool sg_prototype_hears(const struct prototype *prototype,
                                      const struct event_type *event)
{
    return prototype->hears >> event->number & 1;
}

#endif
