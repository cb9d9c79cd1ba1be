#include "world/counter.h"

#include "base/names.h"

static int number_of(const struct entity *owner)
{
    return owner ? owner->id.number : 0;
}

static int find(const struct world *world, const struct entity *owner, const char *name)
{
    EACH (counter, world->counters)
        if (counter->owner.number == number_of(owner) && sg_same_name(counter->name, name))
            return (int)(counter - world->counters.items);
    return -1;
}

int sg_counter(const struct world *world, const struct entity *owner, const char *name)
{
    int index = find(world, owner, name);
    return index < 0 ? 0 : world->counters.items[index].value;
}

void sg_counter_set(struct world *world, const struct entity *owner, const char *name, int value)
{
    int index = find(world, owner, name);
    if (index >= 0 && value)
        world->counters.items[index].value = value;
    else if (index >= 0)
        VEC_REMOVE(world->counters, index);
    else if (value)
        VEC_PUSH(world->counters, (struct counter){{number_of(owner)}, name, value});
}

void sg_counters_copy(struct world *to, const struct entity *heir, const struct world *from,
                      const struct entity *owner)
{
    EACH (counter, from->counters)
        if (counter->owner.number == number_of(owner))
            sg_counter_set(to, heir, counter->name, counter->value);
}

void sg_counters_sweep(struct world *world)
{
    for (int i = world->counters.count - 1; i >= 0; i--) {
        entity_id owner = world->counters.items[i].owner;
        if (owner.number && !sg_roster_find(&world->roster, owner))
            VEC_REMOVE(world->counters, i);
    }
}
