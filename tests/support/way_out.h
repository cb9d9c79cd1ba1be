/* Whether the player is shut in, judged on a floor in play. */
#ifndef SG_TESTS_WAY_OUT_H
#define SG_TESTS_WAY_OUT_H

#include "mapgen/plan.h"
#include "world/world.h"

/* Counts only the means that never run out: walking, breaking, forcing locks, rolling three cells
 * and pulling the levers within reach. */
bool has_way_to(const struct world *world, struct sg_point goal);

/* Lifts each crystal that lies in a chest, and lets its trap run its course. Returns how many it
 * lifted, or -1 if the other crystals or the stairs were then out of reach. */
int spring_crystal_traps(const struct library *library, const struct plan *plan,
                         struct plan_request request);

#endif
