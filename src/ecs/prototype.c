#include "ecs/prototype.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"

typedef VEC(struct hook) hook_list;
typedef VEC(struct state_slot) state_list;

static int by_part_name(const void *a, const void *b)
{
    const struct part_slot *left = a, *right = b;
    return strcmp(left->type->name, right->type->name);
}

static void allot(struct prototype *prototype, part_slots parts)
{
    EACH (part, parts) {
        ((struct part_slot *)part)->offset = prototype->size;
        prototype->size += (part->type->size + alignof(int64_t) - 1) & ~(alignof(int64_t) - 1);
        prototype->traits |= part->type->traits;
    }
}

static void reset(struct prototype *prototype, part_slots parts, state_list *state,
                  struct pool *pool)
{
    EACH (part, parts) {
        sg_fields_reset(part->type->fields, prototype->data + part->offset, pool);
        EACH (field, part->type->fields)
            if (field->state)
                VEC_PUSH(*state, (struct state_slot){field, part->offset});
    }
}

void sg_prototype_lay_out(struct prototype *prototype, struct pool *pool)
{
    if (prototype->parts.count)
        qsort((struct part_slot *)prototype->parts.items, (size_t)prototype->parts.count,
              sizeof(struct part_slot), by_part_name);
    allot(prototype, prototype->parts);
    EACH (group, prototype->groups)
        allot(prototype, group->parts);

    state_list state = {0};
    prototype->data = sg_pool_alloc(pool, 1, prototype->size);
    reset(prototype, prototype->parts, &state, pool);
    EACH (group, prototype->groups) {
        reset(prototype, group->parts, &state, pool);
        memcpy(prototype->data + group->parts.items->offset, &group, sizeof(const struct group *));
    }
    prototype->state.items =
        sg_pool_copy(pool, state.items, (size_t)state.count * sizeof *state.items);
    prototype->state.count = state.count;
    VEC_FREE(state);
}

/* Parts are laid out in the order that breaks ties; those without data go by name. */
static int by_calling_order(const void *a, const void *b)
{
    const struct hook *left = a, *right = b;
    if (left->listener->event != right->listener->event)
        return left->listener->event->number - right->listener->event->number;
    if (left->listener->priority != right->listener->priority)
        return right->listener->priority - left->listener->priority;
    if (left->part->offset != right->part->offset)
        return left->part->offset < right->part->offset ? -1 : 1;
    return by_part_name(left->part, right->part);
}

/* Frees the list. */
static struct hook_table table_of(hook_list *list, struct pool *pool)
{
    struct hook *hooks = sg_pool_copy(pool, list->items, (size_t)list->count * sizeof *hooks);
    struct hook_table table = {.hooks = {hooks, list->count}};
    qsort(hooks, (size_t)list->count, sizeof *hooks, by_calling_order);
    for (int i = list->count - 1; i >= 0; i--) {
        int number = hooks[i].listener->event->number;
        table.hears |= UINT64_C(1) << number;
        table.topics |= hooks[i].listener->event->has_topic ? hooks[i].topics : 0;
        table.skip[number] = i < UINT8_MAX ? (uint8_t)i : UINT8_MAX;
    }
    VEC_FREE(*list);
    return table;
}

static struct hook hook_for(const struct prototype *prototype, const struct part_slot *part,
                            const struct listener *listener)
{
    return (struct hook){
        listener, part,
        .topics = listener->topics ? listener->topics(prototype->data + part->offset) : ALL_TOPICS};
}

/* Adds to the entity's hooks those of the group's parts that are not for the group alone. */
static struct hook_table hook_up_group(const struct prototype *prototype, const struct group *group,
                                       hook_list *entity_hooks, struct pool *pool)
{
    const struct part_slot *head = group->parts.items;
    bool passive = sg_group_is_passive(prototype, group);
    hook_list own = {0};
    EACH (part, group->parts) {
        EACH (listener, part->type->listeners) {
            const struct event_type *type = listener->event;
            struct hook hook = hook_for(prototype, part, listener);
            if (part == head) {
                if (head->type->heads->listens(prototype->data + head->offset, type))
                    VEC_PUSH(*entity_hooks, hook);
            } else if (type->of_group || (type->of_ability && !passive)) {
                VEC_PUSH(own, hook);
            } else if (passive || !type->query) {
                hook.gate = passive ? group : NULL;
                VEC_PUSH(*entity_hooks, hook);
            }
        }
    }
    return table_of(&own, pool);
}

void sg_prototype_hook_up(struct prototype *prototype, struct pool *pool)
{
    hook_list hooks = {0};
    EACH (part, prototype->parts)
        EACH (listener, part->type->listeners)
            VEC_PUSH(hooks, hook_for(prototype, part, listener));
    EACH (group, prototype->groups)
        ((struct group *)group)->table = hook_up_group(prototype, group, &hooks, pool);
    prototype->table = table_of(&hooks, pool);
}

const struct part_slot *sg_part_among(part_slots parts, const char *name)
{
    EACH (part, parts)
        if (sg_same_name(part->type->name, name))
            return part;
    return NULL;
}
