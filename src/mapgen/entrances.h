/* Where a prefab can be entered, and what can be reached from there. It is the same on any floor.
 */
#ifndef SG_MAPGEN_ENTRANCES_H
#define SG_MAPGEN_ENTRANCES_H

#include "mapgen/spec.h"

/* Each point is the first cell of the picture with that problem, or NOWHERE. */
struct entrances {
    struct grid cells; /* as in struct prefab_spec; the caller frees it */
    int count;
    int work; /* cells and table entries looked at, for the loader's limit on its time */
    struct sg_point misplaced;      /* an entrance that is closed, or nowhere on the edge */
    struct sg_point obstructed;     /* an obstacle that had to be taken as an entrance */
    struct sg_point walled_in;      /* a thing that solid walls keep from every entrance */
    struct sg_point barred_crystal; /* a crystal's place with no free way to it */
};

/* Each character that is marked as an entrance is one. If none is, each part of the picture that
 * walls divide from the rest gets one, at the edge of its largest free area. */
struct entrances sg_entrances_find(const struct picture_spec *map);

#endif
