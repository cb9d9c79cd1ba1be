/* Wave function collapse, in the overlapping model. A wave has a cell for each place where a
 * pattern fits into its picture, and each cell holds the set of patterns still possible there. */
#ifndef SG_MAPGEN_WAVE_H
#define SG_MAPGEN_WAVE_H

#include "base/random.h"
#include "mapgen/patterns.h"

struct wave {
    const struct patterns *patterns;
    int width, height; /* in cells */
    uint64_t *sets;
    struct wave_cell {
        int weight, entropy; /* of its set, as of when it last left the queue */
        bool queued;
    } * cells;
    int *queue; /* a ring buffer of the changed cells whose neighbours are not yet updated */
    int first, waiting;
};

/* For a picture of this many tiles, at least n each way. Every cell allows every pattern. */
struct wave sg_wave_new(const struct patterns *patterns, int width, int height);
struct wave sg_wave_copy(const struct wave *wave);
void sg_wave_free(struct wave *wave);

/* Removes from a cell every pattern that is not in `allowed`. */
void sg_wave_restrict(struct wave *wave, struct sg_point cell, const uint64_t *allowed);

/* Removes the patterns that the changes so far rule out. False on a contradiction. */
bool sg_wave_propagate(struct wave *wave);

/* Decides every cell, the least uncertain first. False on a contradiction. */
bool sg_wave_collapse(struct wave *wave, struct random *random);

/* The cell whose pattern supplies this tile of the picture. */
struct sg_point sg_wave_cell_over(const struct wave *wave, struct sg_point tile);

/* A tile of the picture, once the wave has collapsed. */
uint8_t sg_wave_tile(const struct wave *wave, struct sg_point at);

#endif
