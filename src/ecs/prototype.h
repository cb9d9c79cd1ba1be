/* The resolved form of an entity blueprint: its parts, their first values, and who hears what. */
#ifndef SG_ECS_PROTOTYPE_H
#define SG_ECS_PROTOTYPE_H

#include <stdint.h>

#include "base/faults.h"
#include "ecs/part.h"

/* A part of an entity, and where in the entity's data it lies. */
struct part_slot {
    const struct part_type *type;
    const char *file; /* with `line`, a struct origin without its padding: there are thousands */
    int line;
    uint32_t offset;
};

static inline struct part_slot sg_part_slot(const struct part_type *type, struct origin origin)
{
    return (struct part_slot){type, origin.file, origin.line, .offset = 0};
}

static inline struct origin sg_part_origin(const struct part_slot *slot)
{
    return (struct origin){slot->file, slot->line};
}

typedef SPAN(struct part_slot) part_slots;

/* It points to nothing of one prototype's, so that those with the same parts can share a table. */
struct hook {
    const struct listener *listener;
    uint64_t topics;
    uint32_t offset;    /* of the part */
    unsigned gate : 24; /* the passive group that the part lies in, counted from 1; or 0 */
    unsigned event : 8; /* the number of the listener's, kept here to spare a cache miss */
};

/* By event, then priority; then the entity's own parts by name, and its groups in order. */
struct hook_table {
    SPAN(struct hook) hooks;
    uint64_t hears;                 /* a bit for each event number among them */
    uint64_t topics;                /* of all its hooks for events that have one */
    uint8_t skip[MOST_EVENT_TYPES]; /* by event number: where its hooks start, or 255 if that is
                                       further on */
};

/* A <rule>: a head, and the parts inside it. They all lie in the entity's own data. */
struct group {
    part_slots parts;        /* the head comes first */
    struct hook_table table; /* for events that are sent to this group alone */
};

/* A field that changes in play, and where its part lies. */
struct state_slot {
    const struct field *field;
    size_t offset;
};

struct prototype {
    const char *name;
    part_slots parts; /* by name, so the order in a file does not matter */
    SPAN(struct group) groups;
    struct hook_table table;
    SPAN(struct state_slot) state; /* in the order of the parts */
    unsigned traits;
    size_t size;
    unsigned char *data; /* `size` bytes that every spawn copies */
    SPAN(const struct prototype *) holds;
};

/* Lays out parts and groups whose slots have only their types and origins so far. Every field is
 * left zero. The arrays must last, as does all that this adds to the pool. */
void sg_prototype_lay_out(struct prototype *prototype, struct pool *pool);

/* Works out who hears what. The values of the groups' heads must be set first. */
void sg_prototype_hook_up(struct prototype *prototype, struct pool *pool);

/* The kind of part that one of the prototype's hooks, or one of its groups', calls. */
const struct part_type *sg_hook_part(const struct prototype *prototype, const struct hook *hook);

/* NULL if there is no part of that name. */
const struct part_slot *sg_part_among(part_slots parts, const char *name);

static inline const struct part_slot *sg_prototype_part(const struct prototype *prototype,
                                                        const char *name)
{
    return sg_part_among(prototype->parts, name);
}

static inline bool sg_table_hears(const struct hook_table *table, const struct event_type *event)
{
    return table->hears >> event->number & 1;
}

static inline bool sg_prototype_hears(const struct prototype *prototype,
                                      const struct event_type *event)
{
    return sg_table_hears(&prototype->table, event);
}

static inline bool sg_group_is_passive(const struct prototype *prototype, const struct group *group)
{
    const struct part_slot *head = group->parts.items;
    return head->type->heads->is_passive(prototype->data + head->offset);
}

#endif
