/* What wave function collapse learns from a theme's sample: its patterns, how common each is, and
 * which may lie beside which. */
#ifndef SG_MAPGEN_PATTERNS_H
#define SG_MAPGEN_PATTERNS_H

#include "mapgen/spec.h"

enum {
    LARGEST_PATTERN = 3,
    FRAME = 255, /* the tile around a framed sample */
    SIDES = 4,   /* north, east, south, west: side s is enum sg_direction 2 * s */
    SET_WORDS = MOST_PATTERNS / 64,
};

struct pattern {
    uint8_t tiles[LARGEST_PATTERN][LARGEST_PATTERN]; /* by row, then column */
    int weight;
};

/* A set of patterns is a bit set of `words` words. A set's summary holds its total weight and the
 * patterns that may lie beside it. Summaries are precomputed for the 16 values of each nibble of a
 * set, so the solver can summarise a set four patterns at a time. */
struct patterns {
    int n;
    VEC(struct pattern) all;
    int tile_counts[FRAME + 1]; /* how many cells of the sample have each tile */
    int sample_area;            /* without the frame */
    int words;
    uint64_t *summaries; /* by nibble, then by its value */
};

/* The words of a summary: the sum of the weights, the sum of weight * log(weight), and then for
 * each side the set of patterns that may lie there. */
enum { SUMMARY_WEIGHT, SUMMARY_WEIGHT_LOG, SUMMARY_SETS };

static inline int sg_summary_words(const struct patterns *patterns)
{
    return SUMMARY_SETS + SIDES * patterns->words;
}

/* Fails, with nothing to free, if there are none or more than MOST_PATTERNS. */
bool sg_patterns_learn(struct patterns *patterns, const struct theme_spec *theme);
void sg_patterns_free(struct patterns *patterns);

/* How many different patterns the sample has. Counting stops at MOST_PATTERNS + 1. */
int sg_patterns_count(const struct theme_spec *theme);

/* The binary logarithm in 65536ths, to within 0.01 and the same on every CPU. */
static inline int sg_log2(uint32_t number)
{
    int whole = 31 - __builtin_clz(number);
    uint32_t rest = number << (31 - whole) >> 15 & 0xffff;
    return (whole << 16) + (int)(rest + ((rest * (0x10000 - rest) >> 16) * 22713 >> 16));
}

#endif
