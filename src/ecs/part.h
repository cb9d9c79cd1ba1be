/* What a kind of part and a kind of event say about themselves. */
#ifndef SG_ECS_PART_H
#define SG_ECS_PART_H

#include "ecs/field.h"

struct world; /* handed on to listeners, and never looked into here */

enum { MOST_EVENT_TYPES = 64 };

struct event_type {
    const char *name;
    int number; /* below MOST_EVENT_TYPES */
    size_t size;
    field_table fields;
    const char *help;
    bool query;  /* a question: listeners may change the event and nothing else */
    bool shared; /* what an entity wears hears it too */
};

enum verdict { PASS, EAT };

struct listener {
    const struct event_type *event;
    int priority; /* high goes first */
    enum verdict (*hear)(struct world *world, struct entity *self, void *part, void *event);
};

struct part_type {
    const char *name;
    const char *help;
    size_t size;
    field_table fields;
    SPAN(struct listener) listeners;
    const char *needs; /* the name of a part that must be on the same entity, or NULL */
    unsigned traits;   /* enum trait: all that furnishing knows of parts */
};

/* Every kind of part and event that blueprints may use. */
struct registry {
    SPAN(const struct part_type *) parts;
    SPAN(const struct event_type *) events;
};

#endif
