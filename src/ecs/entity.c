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
    entity->place = roster->all.count;
    roster->last_id = id.number;
    VEC_PUSH(roster->all, entity);
    roster->changes++;
    return entity;
}

struct entity *sg_roster_spawn(struct roster *roster, const struct prototype *prototype)
{
    struct entity *entity = sg_roster_add(roster, prototype, (entity_id){roster->last_id + 1});
    EACH (item, prototype->holds)
        sg_entity_hold(entity, sg_roster_spawn(roster, *item));
    return entity;
}

static size_t size_of(const struct entity *entity)
{
    return sizeof *entity + entity->prototype->size;
}

/* Its list goes after the `size` bytes of the entity itself. */
static inline void point_to_twins(const struct roster *roster, struct entity *copy, size_t size)
{
    struct entity **held = (struct entity **)((unsigned char *)copy + size);
    for (int i = 0; i < copy->held.count; i++)
        held[i] = sg_roster_twin(roster, copy->held.items[i]);
    copy->held.items = held;
    copy->under = sg_roster_twin(roster, copy->under);
    copy->holder = sg_roster_twin(roster, copy->holder);
    copy->in_block = copy->held_in_block = true;
}

/* With the list of what it holds, rounded up so that the next entity is aligned. */
static size_t size_in_block(const struct entity *entity)
{
    return size_of(entity) + (size_t)entity->held.count * sizeof(int64_t);
}

/* The list of the copy still points to the originals. */
static unsigned char *begin_copy(struct roster *to, const struct roster *from, size_t size)
{
    *to = *from;
    to->replaced = (entity_list){0};
    VEC_COPY(to->all, from->all);
    return to->block = sg_resize(NULL, size);
}

void sg_roster_copy(struct roster *to, const struct roster *from)
{
    size_t size = 0;
    EACH (original, from->all)
        size += size_in_block(*original);
    unsigned char *next = begin_copy(to, from, size);
    EACH (entity, to->all) {
        size = size_in_block(*entity);
        *entity = memcpy(next, *entity, size_of(*entity));
        next += size;
    }
    EACH (copy, to->all)
        point_to_twins(to, *copy, size_of(*copy));
}

/* How many bytes of its data a copy leaves out. */
static size_t saving(const struct entity *entity, bool packs)
{
    const struct prototype *prototype = entity->prototype;
    return packs && memcmp(entity->data, prototype->data, prototype->size) == 0 ? prototype->size
                                                                                : 0;
}

static void repack(struct roster *to, const struct roster *from, bool packs)
{
    size_t size = 0;
    EACH (original, from->all)
        size += size_in_block(*original) - saving(*original, packs);
    unsigned char *next = begin_copy(to, from, size);
    EACH (entity, to->all) {
        const struct entity *original = *entity;
        size_t saved = saving(original, packs);
        struct entity *copy = *entity = memcpy(next, original, sizeof *original);
        copy->bare = saved > 0;
        memcpy(copy->data, sg_entity_data(original), original->prototype->size - saved);
        next += size_in_block(original) - saved;
    }
    EACH (copy, to->all)
        point_to_twins(to, *copy, (*copy)->bare ? sizeof **copy : size_of(*copy));
}

void sg_roster_pack(struct roster *to, const struct roster *from)
{
    repack(to, from, true);
}

void sg_roster_unpack(struct roster *to, const struct roster *from)
{
    repack(to, from, false);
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

struct entity *sg_roster_replace(struct roster *roster, struct entity *old,
                                 const struct prototype *prototype)
{
    struct entity *entity = sg_entity_new(prototype);
    entity->id = old->id;
    entity->place = old->place;
    entity->maker = old->maker;
    entity->group = old->group;
    sg_roster_doom(roster, old);
    VEC_PUSH(roster->replaced, old);
    roster->changes++;
    return roster->all.items[old->place] = entity;
}

static void free_entity(struct entity *entity)
{
    if (!entity->held_in_block)
        VEC_FREE(entity->held);
    if (!entity->in_block)
        free(entity);
}

void sg_roster_sweep(struct roster *roster)
{
    if (!roster->has_doomed)
        return;
    int kept = 0;
    EACH (entity, roster->all) {
        if ((*entity)->doomed) {
            free_entity(*entity);
        } else {
            (*entity)->place = kept;
            roster->all.items[kept++] = *entity;
        }
    }
    roster->all.count = kept;
    roster->changes++;
    EACH (entity, roster->replaced)
        free_entity(*entity);
    VEC_FREE(roster->replaced);
    roster->has_doomed = false;
}

void sg_roster_free(struct roster *roster)
{
    sg_roster_sweep(roster);
    EACH (entity, roster->all)
        free_entity(*entity);
    VEC_FREE(roster->all);
    free(roster->block);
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
    if (!holder)
        return;
    if (holder->held_in_block)
        VEC_COPY(holder->held, holder->held);
    holder->held_in_block = false;
    VEC_PUSH(holder->held, item);
}

bool sg_entity_carries(const struct entity *entity)
{
    EACH (item, entity->held)
        if (!(*item)->worn)
            return true;
    return entity->conceals;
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
    if (entity->maker.number)
        hash = sg_hash_number(hash, (uint64_t)entity->maker.number);
    if (entity->group)
        hash = sg_hash_string(hash, entity->group);
    /* Fields that are not state never change, so hashing the name covers them. */
    EACH (slot, entity->prototype->state)
        hash = sg_field_hash_state(hash, slot->field, entity->data + slot->offset,
                                   entity->prototype->data + slot->offset);
    return hash;
}

/* A busy server finds a game's memory cold at every command, and hashing would wait for one
 * address after another. Asked for together, they arrive together. */
uint64_t sg_roster_hash(uint64_t hash, const struct roster *roster)
{
    EACH (entity, roster->all) {
        __builtin_prefetch(*entity);
        __builtin_prefetch((*entity)->data);
    }
    EACH (entity, roster->all) {
        __builtin_prefetch((*entity)->prototype);
        __builtin_prefetch(&(*entity)->prototype->state);
    }
    EACH (entity, roster->all) {
        const struct prototype *prototype = (*entity)->prototype;
        __builtin_prefetch(prototype->name);
        __builtin_prefetch(prototype->state.items);
        __builtin_prefetch(prototype->data);
        __builtin_prefetch((*entity)->held.items);
    }
    EACH (entity, roster->all) {
        EACH (slot, (*entity)->prototype->state) {
            __builtin_prefetch((*entity)->data + slot->offset);
            __builtin_prefetch((*entity)->prototype->data + slot->offset);
        }
    }
    EACH (entity, roster->all)
        hash = sg_entity_hash(hash, *entity);
    return hash;
}
