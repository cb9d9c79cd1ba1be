#include "ecs/dispatch.h"

#include <assert.h>
#include <string.h>

#include "ecs/trace.h"

enum { MOST_CALLS = 400, LARGEST_QUERY = 512 };

struct call {
    const struct hook *hook;
    struct entity *self;
};

/* Listeners are gathered before any runs, because one may change what the target wears. */
struct calls {
    int count;
    struct call items[MOST_CALLS];
};

static inline uint64_t topic_of(const struct event_type *type, const void *event)
{
    return type->has_topic ? UINT64_C(1) << *(const int *)event : ALL_TOPICS;
}

static inline bool cares(const struct hook_table *table, const struct event_type *type,
                         uint64_t topic)
{
    return sg_table_hears(table, type) && (topic == ALL_TOPICS || table->topics & topic);
}

static inline void gather(struct calls *calls, struct entity *self, const struct hook_table *table,
                          const struct event_type *type, uint64_t topic)
{
    if (!cares(table, type, topic))
        return;
    const struct hook *hook = table->hooks.items + table->skip[type->number];
    const struct hook *end = table->hooks.items + table->hooks.count;
    while (hook->event != type->number)
        hook++;
    for (; hook < end && hook->event == type->number && calls->count < MOST_CALLS; hook++) {
        if (!(hook->topics & topic))
            continue;
        int at = calls->count++;
        for (; at && calls->items[at - 1].hook->listener->priority < hook->listener->priority; at--)
            calls->items[at] = calls->items[at - 1];
        calls->items[at] = (struct call){hook, self};
    }
}

static inline bool may_run(struct dispatcher *dispatcher, const struct entity *target,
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

static enum verdict hear(struct dispatcher *dispatcher, const struct call *call, void *event)
{
    return call->hook->listener->hear(dispatcher->world, call->self,
                                      call->self->data + call->hook->offset, event);
}

/* Most parts have nothing to add to most queries, and finding that out is cheaper than working out
 * a rule's conditions. */
static bool would_answer(struct dispatcher *dispatcher, const struct call *call, const void *query)
{
    size_t size = call->hook->listener->event->size;
    max_align_t scratch[LARGEST_QUERY / sizeof(max_align_t)];
    assert(size <= sizeof scratch);
    memcpy(scratch, query, size);
    return hear(dispatcher, call, scratch) == EAT || memcmp(scratch, query, size) != 0;
}

static bool is_admitted(struct dispatcher *dispatcher, const struct call *call, const void *event)
{
    const struct event_type *type = call->hook->listener->event;
    const struct group *gate = &call->self->prototype->groups.items[call->hook->gate - 1];
    if (dispatcher->testing || (type->query && !would_answer(dispatcher, call, event)))
        return false;
    return gate->parts.items->type->heads->admits(dispatcher->world, call->self, gate, type, event);
}

static enum verdict run(struct dispatcher *dispatcher, struct entity *target,
                        const struct calls *calls, const struct event_type *type, void *event)
{
    if (dispatcher->trace)
        sg_trace_event(dispatcher, target, type, event);
    if (!calls->count || !may_run(dispatcher, target, type))
        return PASS;
    if (calls->count == MOST_CALLS)
        dispatcher->runaway = target->prototype;

    bool outlives =
        type->query || (type->of_ability && dispatcher->finishes_abilities && !target->doomed);
    enum verdict verdict = PASS;
    dispatcher->depth++;
    for (const struct call *call = calls->items;
         call < calls->items + calls->count && verdict == PASS; call++) {
        if ((call->self->doomed && !outlives) ||
            (call->hook->gate && !is_admitted(dispatcher, call, event)))
            continue;
        verdict = dispatcher->trace ? sg_trace_call(dispatcher, call->hook, call->self, event)
                                    : hear(dispatcher, call, event);
    }
    dispatcher->depth--;
    return verdict;
}

static enum verdict gather_and_run(struct dispatcher *dispatcher, struct entity *target,
                                   const struct event_type *type, void *event)
{
    struct calls calls;
    calls.count = 0;
    gather(&calls, target, &target->prototype->table, type, topic_of(type, event));
    if (type->shared)
        EACH (item, target->held)
            if ((*item)->worn)
                gather(&calls, *item, &(*item)->prototype->table, type, topic_of(type, event));
    return run(dispatcher, target, &calls, type, event);
}

static inline bool wears_a_listener(const struct entity *entity, const struct event_type *type,
                                    uint64_t topic)
{
    if (type->shared)
        EACH (item, entity->held)
            if ((*item)->worn && cares(&(*item)->prototype->table, type, topic))
                return true;
    return false;
}

/* The table's one hook for an event that it hears, or NULL if it has several or a gate. */
static inline const struct hook *sole_hook(const struct hook_table *table,
                                           const struct event_type *type)
{
    int index = table->skip[type->number];
    const struct hook *hook = &table->hooks.items[index];
    bool sole = index + 1 == table->hooks.count || hook[1].event != type->number;
    return sole && index < UINT8_MAX && !hook->gate ? hook : NULL;
}

/* Most events have one listener or none, and need no list. */
enum verdict sg_dispatch(struct dispatcher *dispatcher, struct entity *target,
                         const struct event_type *type, void *event)
{
    uint64_t topic = topic_of(type, event);
    if (dispatcher->trace || target->doomed || wears_a_listener(target, type, topic))
        return gather_and_run(dispatcher, target, type, event);
    if (!cares(&target->prototype->table, type, topic))
        return PASS;
    const struct hook *hook = sole_hook(&target->prototype->table, type);
    if (!hook)
        return gather_and_run(dispatcher, target, type, event);
    if (!may_run(dispatcher, target, type))
        return PASS;
    dispatcher->depth++;
    enum verdict verdict = hear(dispatcher, &(struct call){hook, target}, event);
    dispatcher->depth--;
    return verdict;
}

enum verdict sg_dispatch_to(struct dispatcher *dispatcher, struct entity *target,
                            const struct group *group, const struct event_type *type, void *event)
{
    if (!group)
        return sg_dispatch(dispatcher, target, type, event);
    struct calls calls;
    calls.count = 0;
    gather(&calls, target, &group->table, type, topic_of(type, event));
    return run(dispatcher, target, &calls, type, event);
}

bool sg_entity_hears(const struct entity *entity, const struct event_type *type)
{
    return sg_prototype_hears(entity->prototype, type) ||
           wears_a_listener(entity, type, ALL_TOPICS);
}
