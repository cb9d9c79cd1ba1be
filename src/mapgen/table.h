/* Rolling on spawn tables. */
#ifndef SG_MAPGEN_TABLE_H
#define SG_MAPGEN_TABLE_H

#include "base/random.h"
#include "mapgen/spec.h"

typedef VEC(const struct thing_spec *) thing_list;

/* Where a roll is made. Entries for other depths and themes are passed over. */
struct habitat {
    int depth;
    const struct theme_spec *theme;
    const uint64_t *seed; /* the run's, for a table with favourites; NULL for it to have none */
};

/* Adds what comes up, which may be nothing or a group. */
void sg_spawn_roll(struct spawn_spec spawn, struct habitat habitat, struct random *random,
                   thing_list *things);

/* The same for one entry, as often as it says. */
void sg_entry_roll(const struct table_entry *entry, struct habitat habitat, struct random *random,
                   thing_list *things);
bool sg_entry_fits(const struct table_entry *entry, struct habitat habitat);

/* Rolls down through nested tables until it comes to a group. NULL if it comes to anything else. */
const struct table_spec *sg_group_roll(const struct table_spec *table, struct habitat habitat,
                                       struct random *random);

#endif
