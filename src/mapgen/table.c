#include "mapgen/table.h"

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
        total += entry->weight;
        if (sg_random_below(random, total) < entry->weight)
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
