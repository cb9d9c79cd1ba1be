#include "ecs/prototype.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"

struct named_hook {
    struct hook hook;
    const char *part;
};

typedef VEC(struct named_hook) hook_list;
typedef VEC(struct state_slot) state_list;

static int by_part_name(const void *a, const void *b)
{
    const struct part_slot *left = a, *right = b;
    return strcmp(left->type->name, right->type->name);
}

static void allot(struct prototype *prototype, part_slots parts)
{
    EACH (part, parts) {
        ((struct part_slot *)part)->offset = (uint32_t)prototype->size;
        prototype->size += (part->type->size + alignof(int64_t) - 1) & ~(alignof(int64_t) - 1);
        prototype->traits |= part->type->traits;
    }
}

static void list_state(part_slots parts, state_list *state)
{
    EACH (part, parts)
        EACH (field, part->type->fields)
            if (field->state)
                VEC_PUSH(*state, (struct state_slot){field, part->offset});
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
    list_state(prototype->parts, &state);
    EACH (group, prototype->groups) {
        list_state(group->parts, &state);
        memcpy(prototype->data + group->parts.items->offset, &group, sizeof(const struct group *));
    }
    prototype->state.items =
        sg_pool_share(pool, state.items, (size_t)state.count * sizeof *state.items);
    prototype->state.count = state.count;
    VEC_FREE(state);
}

/* Parts are laid out in the order that breaks ties; those without data go by name. */
static int by_calling_order(const void *a, const void *b)
{
    const struct named_hook *one = a, *other = b;
    const struct hook *left = &one->hook, *right = &other->hook;
    if (left->listener->event != right->listener->event)
        return left->listener->event->number - right->listener->event->number;
    if (left->listener->priority != right->listener->priority)
        return right->listener->priority - left->listener->priority;
    if (left->offset != right->offset)
        return left->offset < right->offset ? -1 : 1;
    return strcmp(one->part, other->part);
}

/* Frees the list. */
static struct hook_table table_of(hook_list *list, struct pool *pool)
{
    size_t size = (size_t)list->count * sizeof(struct hook);
    struct hook *hooks = sg_resize(NULL, size);
    struct hook_table table = {.hooks.count = list->count};
    if (list->count)
        qsort(list->items, (size_t)list->count, sizeof *list->items, by_calling_order);
    for (int i = list->count - 1; i >= 0; i--) {
        hooks[i] = list->items[i].hook;
        int number = hooks[i].listener->event->number;
        hooks[i].event = number;
        table.hears |= UINT64_C(1) << number;
        table.topics |= hooks[i].listener->event->has_topic ? hooks[i].topics : 0;
        table.skip[number] = i < UINT8_MAX ? (uint8_t)i : UINT8_MAX;
    }
    table.hooks.items = sg_pool_share(pool, hooks, size);
    free(hooks);
    VEC_FREE(*list);
    return table;
}

static struct named_hook hook_for(const struct prototype *prototype, const struct part_slot *part,
                                  const struct listener *listener)
{
    uint64_t topics =
        listener->topics ? listener->topics(prototype->data + part->offset) : ALL_TOPICS;
    return (struct named_hook){{listener, topics, .offset = part->offset}, part->type->name};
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
            struct named_hook named = hook_for(prototype, part, listener);
            if (part == head) {
                if (head->type->heads->listens(prototype->data + head->offset, type))
                    VEC_PUSH(*entity_hooks, named);
            } else if (type->of_group || (type->of_ability && !passive)) {
                VEC_PUSH(own, named);
            } else if (passive || !type->query) {
                named.hook.gate = passive ? (uint32_t)(group - prototype->groups.items) + 1 : 0;
                VEC_PUSH(*entity_hooks, named);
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

static const struct part_type *hooked_among(part_slots parts, const struct hook *hook)
{
    EACH (part, parts)
        EACH (listener, part->type->listeners)
            if (listener == hook->listener && part->offset == hook->offset)
                return part->type;
    return NULL;
}

const struct part_type *sg_hook_part(const struct prototype *prototype, const struct hook *hook)
{
    const struct part_type *type = hooked_among(prototype->parts, hook);
    for (const struct group *group = prototype->groups.items; !type; group++)
        type = hooked_among(group->parts, hook);
    return type;
}

const struct part_slot *sg_part_among(part_slots parts, const char *name)
{
    EACH (part, parts)
        if (sg_same_name(part->type->name, name))
            return part;
    return NULL;
}
