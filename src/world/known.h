/* A copy of a floor that holds only what the player knows of it. */
#ifndef SG_WORLD_KNOWN_H
#define SG_WORLD_KNOWN_H

#include "world/memory.h"

struct knowledge {
    const struct memory *memory;
    const struct sight *sight;
    const struct entity *hunter; /* known wherever it is; may be NULL */

    int reach; /* all is rock beyond so many steps from the player */
};

/* The dark near the player is taken to be open ground. Entities in sight keep their ids. Its dice
 * are left for the caller to set. */
struct world *sg_world_known(const struct world *world, const struct knowledge *knowledge);

/* Whether the player sees a cell that this creature has marked for its heavy attack. */
bool sg_mark_is_seen(const struct world *world, const struct entity *creature);

#endif
