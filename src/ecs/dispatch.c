#include "ecs/dispatch.h"

#include "ecs/trace.h"

enum { MOST_CALLS = 128 };

struct call {
    const struct hook *hook;
    struct entity *self;
};

/* Listeners are gathered before any runs, because one may change what the target wears. */
struct calls {
    int count;
    struct call items[MOST_CALLS];
};

static void gather(struct calls *calls, struct entity *self, const struct event_type *type)
{
    if (!sg_prototype_hears(self->prototype, type))
        return;
    const struct hook *hook = self->prototype->hooks.items;
    const struct hook *end = hook + self->prototype->hooks.count;
    while (hook->listener->event != type)
        hook++;
    for (; hook < end && hook->listener->event == type && calls->count < MOST_CALLS; hook++) {
        int at = calls->count++;
        for (; at && calls->items[at - 1].hook->listener->priority < hook->listener->priority; at--)
            calls->items[at] = calls->items[at - 1];
        calls->items[at] = (struct call){hook, self};
    }
}

static bool may_run(struct dispatcher *dispatcher, const struct entity *target,
                    const struct event_type *type)
{
    /* Queries never loop, and their answers are always needed. */
    if (type->query)
        return true;
    if (!dispatcher->depth) {
        dispatcher->effects = 0;
        dispatcher->first_target = target->id;
    }
    if (dispatcher->depth >= DEEPEST_EVENT)
        dispatcher->effects = MOST_EFFECTS;
    if (dispatcher->effects < MOST_EFFECTS) {
        dispatcher->effects++;
        return true;
    }
    if (!dispatcher->runaway)
        dispatcher->runaway = target->prototype;
    return false;
}

enum verdict sg_dispatch(struct dispatcher *dispatcher, struct entity *target,
                         const struct event_type *type, void *event)
{
    struct calls calls;
    calls.count = 0;
    gather(&calls, target, type);
    if (type->shared)
        EACH (item, target->held)
            if ((*item)->worn)
                gather(&calls, *item, type);
    if (dispatcher->trace)
        sg_trace_event(dispatcher, target, type, event);
    if (!calls.count || !may_run(dispatcher, target, type))
        return PASS;

    enum verdict verdict = PASS;
    dispatcher->depth++;
    for (const struct call *call = calls.items; call < calls.items + calls.count && verdict == PASS;
         call++) {
        if (call->self->doomed && !type->query)
            continue;
        verdict =
            dispatcher->trace
                ? sg_trace_call(dispatcher, call->hook, call->self, event)
                : call->hook->listener->hear(dispatcher->world, call->self,
                                             call->self->data + call->hook->part->offset, event);
    }
    dispatcher->depth--;
    return verdict;
}
