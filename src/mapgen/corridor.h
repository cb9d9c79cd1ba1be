/* Joining rooms with L-shaped corridors. */
#ifndef SG_MAPGEN_CORRIDOR_H
#define SG_MAPGEN_CORRIDOR_H

#include "mapgen/draft.h"

/* Records the corridor, and digs the cheapest L between its rooms, which no prefab may lie
 * between. */
void sg_dig_elbow(struct draft *draft, struct corridor corridor);

/* Digs the minimum spanning tree of the rooms. False if prefabs leave no way between two. */
bool sg_dig_tree(struct draft *draft);

/* Digs the floor's extra loops. They join rooms that are near, but a long walk apart. */
void sg_dig_loops(struct draft *draft);

#endif
