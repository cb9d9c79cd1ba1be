#include "mapgen/patterns.h"

#include "base/hash.h"
#include "mapgen/rect.h"

enum {
    SLOTS = 4 * MOST_PATTERNS,
    HEAVIEST = 1 << 20, /* so that the weights of all patterns fit in an int */
    WEIGHT_OF_ONE = 16, /* leaves room for tiles that weigh less than 100% */
};

/* The bits of a number below the theme's `symmetry`. */
enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4 };

static uint8_t tile_at(const struct theme_spec *theme, struct sg_point at)
{
    const struct grid *cells = &theme->sample.cells;
    if (!sg_grid_has(cells, at)) {
        if (theme->framed)
            return FRAME;
        at = (struct sg_point){at.x % cells->width, at.y % cells->height};
    }
    return cells->cells[sg_grid_index(cells, at)];
}

static struct pattern cut(const struct theme_spec *theme, struct sg_point corner, int way_up)
{
    struct pattern pattern = {0};
    int last = theme->n - 1;
    for (int y = 0; y <= last; y++)
        for (int x = 0; x <= last; x++) {
            struct sg_point from = {way_up & FLIP_COLUMNS ? last - x : x,
                                    way_up & FLIP_ROWS ? last - y : y};
            if (way_up & TRANSPOSE)
                from = (struct sg_point){from.y, from.x};
            pattern.tiles[y][x] = tile_at(theme, sg_point_add(corner, from));
        }
    return pattern;
}

/* `slots` is a hash table of pattern numbers, counted from 1. */
static void tally(struct patterns *patterns, uint16_t *slots, struct pattern pattern)
{
    for (uint64_t hash = sg_hash_bytes(HASH_START, pattern.tiles, sizeof pattern.tiles);; hash++) {
        uint16_t *slot = &slots[hash % SLOTS];
        if (!*slot) {
            VEC_PUSH(patterns->all, pattern);
            *slot = (uint16_t)patterns->all.count;
        }
        struct pattern *known = &patterns->all.items[*slot - 1];
        if (memcmp(known->tiles, pattern.tiles, sizeof pattern.tiles) == 0) {
            known->weight = sg_min(known->weight + WEIGHT_OF_ONE, HEAVIEST);
            return;
        }
    }
}

static struct patterns collect(const struct theme_spec *theme)
{
    struct patterns patterns = {.n = theme->n};
    uint16_t slots[SLOTS] = {0};
    struct rect corners = sg_rect_grow(sg_rect_of(&theme->sample.cells), theme->framed);
    if (theme->framed || !theme->wrap) {
        corners.w -= theme->n - 1;
        corners.h -= theme->n - 1;
    }
    if (corners.w <= 0)
        return patterns;
    EACH_POINT (corner, corners)
        for (int way_up = 0; way_up < theme->symmetry; way_up++)
            if (patterns.all.count <= MOST_PATTERNS)
                tally(&patterns, slots, cut(theme, corner, way_up));
    return patterns;
}

/* Each kind of tile in the pattern counts once. */
static void apply_tile_weights(struct pattern *pattern, const struct theme_spec *theme)
{
    for (int tile = 0; tile < theme->sample.tiles.count; tile++) {
        bool held = false;
        for (int y = 0; y < theme->n; y++)
            held |= memchr(pattern->tiles[y], tile, (size_t)theme->n) != NULL;
        int64_t weight = (int64_t)pattern->weight * theme->sample.tiles.items[tile].weight / 100;
        if (held)
            pattern->weight = weight > HEAVIEST ? HEAVIEST : sg_max((int)weight, 1);
    }
}

/* The tiles that a pattern shares with its neighbour on one side, as one number. */
static uint64_t overlap(const struct pattern *pattern, int n, int side)
{
    struct rect square = {0, 0, n, n};
    uint64_t tiles = 0;
    EACH_POINT (at, square)
        if (sg_rect_has(square, sg_point_sub(at, sg_offsets[2 * side])))
            tiles = tiles << 8 | pattern->tiles[at.y][at.x];
    return tiles;
}

static uint64_t *digest_at(const struct patterns *patterns, int nibble, int value)
{
    return patterns->digests + (nibble * 16 + value) * sg_digest_words(patterns);
}

static uint64_t *digest_of_one(const struct patterns *patterns, int pattern)
{
    return digest_at(patterns, pattern / 4, 1 << pattern % 4);
}

static void find_neighbours(struct patterns *patterns, int side)
{
    int count = patterns->all.count;
    uint64_t facing[MOST_PATTERNS];
    for (int i = 0; i < count; i++)
        facing[i] = overlap(&patterns->all.items[i], patterns->n, (side + 2) % SIDES);
    for (int i = 0; i < count; i++) {
        uint64_t shared = overlap(&patterns->all.items[i], patterns->n, side);
        uint64_t *set = digest_of_one(patterns, i) + DIGEST_SETS + side * patterns->words;
        for (int other = 0; other < count; other++)
            if (facing[other] == shared)
                set[other / 64] |= UINT64_C(1) << other % 64;
    }
}

/* The digest of several patterns is that of the first, joined with that of the rest. */
static void combine_digests(struct patterns *patterns, int nibble)
{
    for (int value = 3; value < 16; value++) {
        const uint64_t *first = digest_at(patterns, nibble, value & -value);
        const uint64_t *rest = digest_at(patterns, nibble, value & (value - 1));
        uint64_t *both = digest_at(patterns, nibble, value);
        for (int word = 0; word < sg_digest_words(patterns); word++)
            both[word] = word < DIGEST_SETS ? first[word] + rest[word] : first[word] | rest[word];
    }
}

bool sg_patterns_learn(struct patterns *patterns, const struct theme_spec *theme)
{
    *patterns = collect(theme);
    int count = patterns->all.count, nibbles = (count + 3) / 4;
    if (!count || count > MOST_PATTERNS) {
        sg_patterns_free(patterns);
        return false;
    }
    patterns->words = (count + 63) / 64;
    patterns->digests =
        sg_alloc((size_t)nibbles * 16 * (size_t)sg_digest_words(patterns), sizeof(uint64_t));
    for (int i = 0; i < count; i++) {
        apply_tile_weights(&patterns->all.items[i], theme);
        uint32_t weight = (uint32_t)patterns->all.items[i].weight;
        digest_of_one(patterns, i)[DIGEST_WEIGHT] = weight;
        digest_of_one(patterns, i)[DIGEST_WEIGHT_LOG] = weight * (uint64_t)sg_log2(weight);
    }
    for (int side = 0; side < SIDES; side++)
        find_neighbours(patterns, side);
    for (int nibble = 0; nibble < nibbles; nibble++)
        combine_digests(patterns, nibble);
    return true;
}

void sg_patterns_free(struct patterns *patterns)
{
    VEC_FREE(patterns->all);
    free(patterns->digests);
    *patterns = (struct patterns){0};
}

int sg_patterns_count(const struct theme_spec *theme)
{
    struct patterns patterns = collect(theme);
    int count = patterns.all.count;
    sg_patterns_free(&patterns);
    return count;
}
