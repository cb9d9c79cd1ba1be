/* Checks a finished plan against the rules of floors. It shares no algorithm with mapgen: it has
 * its own flood, and finds the spanning tree by Kruskal's method. */
#ifndef SG_TESTS_FLOOR_RULES_H
#define SG_TESTS_FLOOR_RULES_H

#include "mapgen/plan.h"

struct floor_case {
    struct plan_request request;
    const struct plan *plan;
    const struct terrain_spec *const *terrains; /* by number */
};

/* What should be rare or common, summed over many floors. */
struct floor_counts {
    int floors, rooms, large_rooms, fallbacks;
    int corridor_cells, side_by_side, along_walls;
    int dead_ends, gold, gold_off_path, gold_in_dead_ends; /* outside vaults */
    int lifted;           /* crystals, with whatever trap each set off */
    int crystal_gaps;     /* the steps between each floor's nearest two crystals */
    int nearest_crystals; /* the least of those */
};

/* The first rule that the plan breaks, or NULL. */
const char *floor_broken_rule(struct floor_case floor);

void floor_count(struct floor_case floor, struct floor_counts *counts);

#endif
