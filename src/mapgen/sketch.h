/* One attempt at the inside of a themed room, in the room's own coordinates. */
#ifndef SG_MAPGEN_SKETCH_H
#define SG_MAPGEN_SKETCH_H

#include "mapgen/draft.h"
#include "mapgen/room_wave.h"

struct sketch {
    struct grid tiles, marks;
    VEC(struct placement) things;
    int likeness; /* to the sample, from 0 to 100 */
};

/* Connects all free cells, and frees any obstacle that is walled in or chest that is hemmed in:
 * it opens walls, on both sides of a mirror, and fills tiny pockets. Cells that are set in `pins`
 * are made bare. False if that would change too much of the room. */
bool sg_sketch_mend(struct sketch *sketch, struct draft *draft, const struct room_wave *fitted,
                    const struct grid *pins);

#endif
