/* The account of events that --trace writes. */
#ifndef SG_ECS_TRACE_H
#define SG_ECS_TRACE_H

#include "ecs/dispatch.h"

/* Writes an event as it sets out. */
void sg_trace_event(struct dispatcher *dispatcher, const struct entity *target,
                    const struct event_type *type, const void *event);

/* Calls a listener, and writes what it changed in the event and its part, and whether it ate. */
enum verdict sg_trace_call(struct dispatcher *dispatcher, const struct hook *hook,
                           struct entity *self, void *event);

#endif
