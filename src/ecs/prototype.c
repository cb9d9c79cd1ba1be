#include "ecs/prototype.h"

#include <stdalign.h>

#include "base/names.h"

static int by_part_name(const void *a, const void *b)
{
    const struct part_slot *left = a, *right = b;
    return strcmp(left->type->name, right->type->name);
}

/* A part hears an event once, so no two hooks compare equal. */
static int by_calling_order(const void *a, const void *b)
{
    const struct hook *left = a, *right = b;
    if (left->listener->event != right->listener->event)
        return left->listener->event->number - right->listener->event->number;
    if (left->listener->priority != right->listener->priority)
        return right->listener->priority - left->listener->priority;
    return by_part_name(left->part, right->part);
}

static void lay_out(struct prototype *prototype, const struct part_type *const *types, int count,
                    struct pool *pool)
{
    struct part_slot *slots = sg_pool_alloc(pool, (size_t)count, sizeof *slots);
    for (int i = 0; i < count; i++) {
        slots[i] = (struct part_slot){types[i], prototype->size};
        prototype->size += (types[i]->size + alignof(int64_t) - 1) & ~(alignof(int64_t) - 1);
        prototype->traits |= types[i]->traits;
    }
    qsort(slots, (size_t)count, sizeof *slots, by_part_name);
    prototype->parts.items = slots;
    prototype->parts.count = count;
    prototype->data = sg_pool_alloc(pool, 1, prototype->size);
    EACH (part, prototype->parts)
        sg_fields_reset(part->type->fields, prototype->data + part->offset, pool);
}

static void hook_up(struct prototype *prototype, struct pool *pool)
{
    size_t count = 0;
    EACH (part, prototype->parts)
        count += (size_t)part->type->listeners.count;
    struct hook *hooks = sg_pool_alloc(pool, count, sizeof *hooks);
    EACH (part, prototype->parts) {
        EACH (listener, part->type->listeners) {
            hooks[prototype->hooks.count++] = (struct hook){listener, part};
            prototype->hears |= UINT64_C(1) << listener->event->number;
        }
    }
    qsort(hooks, count, sizeof *hooks, by_calling_order);
    prototype->hooks.items = hooks;
}

static void list_state(struct prototype *prototype, struct pool *pool)
{
    VEC(struct state_slot) slots = {0};
    EACH (part, prototype->parts)
        EACH (field, part->type->fields)
            if (field->state)
                VEC_PUSH(slots, (struct state_slot){field, part->offset});
    prototype->state.items =
        sg_pool_copy(pool, slots.items, (size_t)slots.count * sizeof *slots.items);
    prototype->state.count = slots.count;
    VEC_FREE(slots);
}

void sg_prototype_init(struct prototype *prototype, const char *name,
                       const struct part_type *const *types, int count, struct pool *pool)
{
    *prototype = (struct prototype){.name = name};
    lay_out(prototype, types, count, pool);
    hook_up(prototype, pool);
    list_state(prototype, pool);
}

const struct part_slot *sg_prototype_part(const struct prototype *prototype, const char *name)
{
    EACH (part, prototype->parts)
        if (sg_same_name(part->type->name, name))
            return part;
    return NULL;
}
