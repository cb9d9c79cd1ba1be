/* What wave function collapse learns from a theme's sample: its patterns, how common each is, and
 * which may lie beside which. */
#ifndef SG_MAPGEN_PATTERNS_H
#define SG_MAPGEN_PATTERNS_H

#include "mapgen/spec.h"

enum {
    LARGEST_PATTERN = 3,
    FRAME = 255, /* the tile around a framed sample */
    SIDES = 4,   /* side s lies in direction 2s */
    SET_WORDS = MOST_PATTERNS / 64,
};

struct pattern {
    uint8_t tiles[LARGEST_PATTERN][LARGEST_PATTERN]; /* by row, then column */
    int weight;
};

/* A set of patterns is a bit for each, in `words` words. To learn what a set allows beside it, the
 * solver reads it four bits at a time, and each nibble picks one of 16 ready-made digests. */
struct patterns {
    int n;
    VEC(struct pattern) all;
    int census[FRAME + 1], sample_area; /* the sample's cells: by tile, and without the frame */
    int words;
    uint64_t *digests; /* by nibble, then by its value */
};

/* The words of a digest: two sums over its patterns, and then a set for each side. */
enum { DIGEST_WEIGHT, DIGEST_WEIGHT_LOG, DIGEST_SETS };

static inline int sg_digest_words(const struct patterns *patterns)
{
    return DIGEST_SETS + SIDES * patterns->words;
}

/* Fails, with nothing to free, if there are none or more than MOST_PATTERNS. */
bool sg_patterns_learn(struct patterns *patterns, const struct theme_spec *theme);
void sg_patterns_free(struct patterns *patterns);

/* The count stops at MOST_PATTERNS + 1. */
int sg_patterns_count(const struct theme_spec *theme);

/* The binary logarithm in 65536ths, to within 0.01 and the same on every CPU. */
static inline int sg_log2(uint32_t number)
{
    int whole = 31 - __builtin_clz(number);
    uint32_t rest = number << (31 - whole) >> 15 & 0xffff;
    return (whole << 16) + (int)(rest + ((rest * (0x10000 - rest) >> 16) * 22713 >> 16));
}

#endif
