/* What a kind of part and a kind of event say about themselves. */
#ifndef SG_ECS_PART_H
#define SG_ECS_PART_H

#include "ecs/field.h"

struct group;
struct world; /* handed on to listeners, and never looked into here */

enum { MOST_EVENT_TYPES = 64 };
#define ALL_TOPICS UINT64_MAX

struct event_type {
    const char *name;
    int number; /* below MOST_EVENT_TYPES */
    size_t size;
    field_table fields;
    const char *help;
    bool query;        /* a question: listeners may change the event and nothing else */
    bool shared;       /* what an entity wears hears it too */
    bool of_ability;   /* sent to whatever is being used, which may be one rule of an entity */
    bool of_substance; /* a part that hears it is basic to its entity, and may not stand in a rule
                        */
    bool of_group;     /* parts within a rule hear it only when it is sent to that rule */
    bool
        has_topic; /* its first member is an enum below 64, and few listeners care for each value */
};

enum verdict { PASS, EAT };

struct listener {
    const struct event_type *event;
    int priority; /* high goes first */
    enum verdict (*hear)(struct world *world, struct entity *self, void *part, void *event);
    /* For an event with a topic: a bit for each that this part can matter to. NULL for all. */
    uint64_t (*topics)(const void *part);
};

/* How the head of a group governs the parts inside it. Its struct must start with a pointer to
 * its `const struct group`. */
struct group_rules {
    /* A passive group's parts act as the entity's own while the head admits them. Those of any
     * other group form an ability, which the head sets off. */
    bool (*is_passive)(const void *head);
    bool (*listens)(const void *head, const struct event_type *type);
    bool (*admits)(const struct world *world, const struct entity *self, const struct group *group,
                   const struct event_type *type, const void *event);
};

struct part_type {
    const char *name;
    const char *help;
    size_t size;
    field_table fields;
    SPAN(struct listener) listeners;
    const char *needs; /* the name of a part that must be on the same entity, or NULL */
    unsigned traits;   /* enum trait and enum play_trait */
    const struct group_rules *heads; /* if other parts may stand inside it */
    bool only_in_group;              /* it stands inside such a part, any number of times */
    /* What is wrong with this combination of values, or NULL. The hook itself may be NULL. */
    const char *(*fault)(const void *part);
};

/* Every kind of part and event that blueprints may use. */
struct registry {
    SPAN(const struct part_type *) parts;
    SPAN(const struct event_type *) events;
};

#endif
