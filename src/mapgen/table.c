#include "mapgen/table.h"

#include "base/hash.h"

enum { FAVOUR = 4 };

static uint64_t lot_of(const struct table_spec *table, uint64_t seed, int index)
{
    return sg_hash_mix(sg_hash_number(sg_hash_string(seed, table->name), (uint64_t)index));
}

/* The entries draw lots, which are the same all through a run, and the highest are favoured. */
static int weight_of(const struct table_spec *table, int index, struct habitat habitat)
{
    int weight = table->entries.items[index].weight, higher = 0;
    if (!table->favours || !habitat.seed)
        return weight;
    uint64_t own = lot_of(table, *habitat.seed, index);
    for (int i = 0; i < table->entries.count && higher < table->favours; i++)
        higher += lot_of(table, *habitat.seed, i) > own;
    return higher < table->favours ? FAVOUR * weight : weight;
}

bool sg_entry_fits(const struct table_entry *entry, struct habitat habitat)
{
    return habitat.depth >= entry->min_depth && habitat.depth <= entry->max_depth &&
           (!entry->theme || entry->theme == habitat.theme);
}

void sg_entry_roll(const struct table_entry *entry, struct habitat habitat, struct random *random,
                   thing_list *things)
{
    for (int left = sg_random_between(random, entry->least, entry->most); left > 0; left--)
        sg_spawn_roll(entry->spawn, habitat, random, things);
}

static const struct table_entry *pick(const struct table_spec *table, struct habitat habitat,
                                      struct random *random)
{
    const struct table_entry *picked = NULL;
    int total = 0;
    EACH (entry, table->entries) {
        if (!sg_entry_fits(entry, habitat) || !entry->weight)
            continue;
        int weight = weight_of(table, (int)(entry - table->entries.items), habitat);
        total += weight;
        if (sg_random_below(random, total) < weight)
            picked = entry;
    }
    return picked;
}

void sg_spawn_roll(struct spawn_spec spawn, struct habitat habitat, struct random *random,
                   thing_list *things)
{
    if (spawn.thing)
        VEC_PUSH(*things, spawn.thing);
    if (!spawn.table)
        return;
    const struct table_entry *picked = spawn.table->all ? NULL : pick(spawn.table, habitat, random);
    EACH (entry, spawn.table->entries)
        if (entry == picked || (spawn.table->all && sg_entry_fits(entry, habitat)))
            sg_entry_roll(entry, habitat, random, things);
}

const struct table_spec *sg_group_roll(const struct table_spec *table, struct habitat habitat,
                                       struct random *random)
{
    while (table && !table->all) {
        const struct table_entry *picked = pick(table, habitat, random);
        table = picked ? picked->spawn.table : NULL;
    }
    return table;
}
