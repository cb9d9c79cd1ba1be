/* Filling one room from its theme. */
#ifndef SG_MAPGEN_INTERIOR_H
#define SG_MAPGEN_INTERIOR_H

#include "mapgen/draft.h"
#include "mapgen/patterns.h"

/* Returns false, and leaves the room plain, if a bounded number of attempts all fail. */
bool sg_fill_interior(struct draft *draft, const struct room *room,
                      const struct patterns *patterns);

#endif
