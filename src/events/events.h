/* The type of every event: sg_look_type for struct look_query, and so on. */
#ifndef SG_EVENTS_EVENTS_H
#define SG_EVENTS_EVENTS_H

#include <limits.h>

#include "events/effects.h"
#include "events/queries.h"

#define EVENT_NUMBER(name) NUMBER_OF_##name,
enum { QUERIES(EVENT_NUMBER) EFFECTS(EVENT_NUMBER) EVENT_COUNT };
_Static_assert((int)EVENT_COUNT <= (int)MOST_EVENT_TYPES, "each event needs a bit of a mask");

#define DECLARE_EVENT(name) extern const struct event_type sg_##name##_type;
QUERIES(DECLARE_EVENT)
EFFECTS(DECLARE_EVENT)

/* Events are never parsed, so their numbers need no range. */
#define NUMBER_FIELD(tag, member) INT_FIELD(tag, member, INT_MIN, INT_MAX)

/* Begins the definition of a type, whose rows are in NAME_fields. */
#define EVENT_TYPE(event, tag)                                                                     \
    .name = #event, .number = NUMBER_OF_##event, .size = sizeof(struct tag),                       \
    .fields = SPAN_OF(event##_fields)

#endif
