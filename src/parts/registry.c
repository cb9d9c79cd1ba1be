#include "parts/registry.h"

#include "events/events.h"

#define PART_ADDRESS(name) &sg_##name##_part,
#define EVENT_ADDRESS(name) &sg_##name##_type,

static const struct part_type *const parts[] = {PARTS(PART_ADDRESS)};
static const struct event_type *const events[] = {QUERIES(EVENT_ADDRESS) EFFECTS(EVENT_ADDRESS)};

const struct registry sg_registry = {SPAN_OF(parts), SPAN_OF(events)};
