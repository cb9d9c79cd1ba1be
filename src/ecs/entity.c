#include "ecs/entity.h"

#include <assert.h>

#include "base/hash.h"

struct entity *sg_entity_new(const struct prototype *prototype)
{
    struct entity *entity = sg_alloc(1, sizeof *entity + prototype->size);
    *entity = (struct entity){.prototype = prototype, .at = NOWHERE};
    memcpy(entity->data, prototype->data, prototype->size);
    return entity;
}

struct entity *sg_roster_add(struct roster *roster, const struct prototype *prototype, entity_id id)
{
    assert(id.number > roster->last_id);
    struct entity *entity = sg_entity_new(prototype);
    entity->id = id;
    roster->last_id = id.number;
    VEC_PUSH(roster->all, entity);
    return entity;
}

struct entity *sg_roster_spawn(struct roster *roster, const struct prototype *prototype)
{
    struct entity *entity = sg_roster_add(roster, prototype, (entity_id){roster->last_id + 1});
    EACH (item, prototype->holds)
        sg_entity_hold(entity, sg_roster_spawn(roster, *item));
    return entity;
}

void sg_roster_copy(struct roster *to, const struct roster *from)
{
    assert(!from->has_doomed);
    EACH (original, from->all) {
        struct entity *copy = sg_roster_add(to, (*original)->prototype, (*original)->id);
        memcpy(copy->data, (*original)->data, copy->prototype->size);
        copy->due = (*original)->due;
    }
    EACH (original, from->all) {
        EACH (item, (*original)->held) {
            struct entity *copy = sg_roster_find(to, (*item)->id);
            sg_entity_hold(sg_roster_find(to, (*original)->id), copy);
            copy->worn = (*item)->worn;
        }
    }
    to->last_id = from->last_id;
}

struct entity *sg_roster_find(const struct roster *roster, entity_id id)
{
    for (int low = 0, high = roster->all.count; low < high;) {
        int middle = (low + high) / 2;
        struct entity *entity = roster->all.items[middle];
        if (entity->id.number == id.number)
            return entity->doomed ? NULL : entity;
        if (entity->id.number < id.number)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

void sg_roster_doom(struct roster *roster, struct entity *entity)
{
    while (entity->held.count)
        sg_roster_doom(roster, entity->held.items[entity->held.count - 1]);
    sg_entity_hold(NULL, entity);
    entity->doomed = roster->has_doomed = true;
}

static void free_entity(struct entity *entity)
{
    VEC_FREE(entity->held);
    free(entity);
}

void sg_roster_sweep(struct roster *roster)
{
    if (!roster->has_doomed)
        return;
    int kept = 0;
    EACH (entity, roster->all) {
        if ((*entity)->doomed)
            free_entity(*entity);
        else
            roster->all.items[kept++] = *entity;
    }
    roster->all.count = kept;
    roster->has_doomed = false;
}

void sg_roster_free(struct roster *roster)
{
    EACH (entity, roster->all)
        free_entity(*entity);
    VEC_FREE(roster->all);
    *roster = (struct roster){0};
}

void sg_entity_hold(struct entity *holder, struct entity *item)
{
    if (item->holder) {
        int index = item->holder->held.count - 1;
        while (item->holder->held.items[index] != item)
            index--;
        VEC_REMOVE(item->holder->held, index);
    }
    item->holder = holder;
    item->worn = false;
    if (holder)
        VEC_PUSH(holder->held, item);
}

uint64_t sg_entity_hash(uint64_t hash, const struct entity *entity)
{
    const int numbers[] = {entity->id.number, entity->at.x, entity->at.y, entity->due,
                           entity->worn};
    hash = sg_hash_string(hash, entity->prototype->name);
    for (int i = 0; i < COUNT_OF(numbers); i++)
        hash = sg_hash_number(hash, (uint64_t)numbers[i]);
    EACH (item, entity->held)
        hash = sg_hash_number(hash, (uint64_t)(*item)->id.number);
    /* The other fields are the prototype's, which the name stands for. */
    EACH (slot, entity->prototype->state)
        hash = sg_field_hash_state(hash, slot->field, entity->data + slot->offset,
                                   entity->prototype->data + slot->offset);
    return hash;
}
