#include "ecs/trace.h"

static void write_value(struct text *trace, const struct field *field, const void *record)
{
    sg_text_add(trace, "\"");
    sg_field_print(field, record, trace);
    sg_text_add(trace, "\"");
}

void sg_trace_event(struct dispatcher *dispatcher, const struct entity *target,
                    const struct event_type *type, const void *event)
{
    struct text *trace = dispatcher->trace;
    sg_text_add(trace, "%*s%s %s to %s#%d", 4 * dispatcher->depth, "",
                type->query ? "query" : "event", type->name, target->prototype->name,
                target->id.number);
    EACH (field, type->fields) {
        sg_text_add(trace, " %s=", field->name);
        write_value(trace, field, event);
    }
    sg_text_add(trace, "\n");
}

static void write_changes(struct dispatcher *dispatcher, const char *owner, field_table fields,
                          const void *before, const void *after)
{
    struct text *trace = dispatcher->trace;
    EACH (field, fields) {
        if (sg_field_same(field, before, after))
            continue;
        sg_text_add(trace, "%*schanged %s.%s from ", 4 * dispatcher->depth, "", owner, field->name);
        write_value(trace, field, before);
        sg_text_add(trace, " to ");
        write_value(trace, field, after);
        sg_text_add(trace, "\n");
    }
}

enum verdict sg_trace_call(struct dispatcher *dispatcher, const struct hook *hook,
                           struct entity *self, void *event)
{
    const struct part_type *type = sg_hook_part(self->prototype, hook);
    const struct event_type *event_type = hook->listener->event;
    unsigned char *part = self->data + hook->offset;
    void *part_before = sg_copy(part, type->size);
    void *event_before = sg_copy(event, event_type->size);

    sg_text_add(dispatcher->trace, "%*s%s of %s#%d, priority %d\n", 4 * dispatcher->depth - 2, "",
                type->name, self->prototype->name, self->id.number, hook->listener->priority);
    enum verdict verdict = hook->listener->hear(dispatcher->world, self, part, event);
    write_changes(dispatcher, event_type->name, event_type->fields, event_before, event);
    write_changes(dispatcher, type->name, type->fields, part_before, part);
    if (verdict == EAT)
        sg_text_add(dispatcher->trace, "%*s%s ate %s\n", 4 * dispatcher->depth, "", type->name,
                    event_type->name);
    free(part_before);
    free(event_before);
    return verdict;
}
