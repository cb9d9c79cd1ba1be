#include "mapgen/patterns.h"

#include "base/hash.h"
#include "mapgen/rect.h"

enum {
    SLOTS = 4 * MOST_PATTERNS,
    HEAVIEST = 1 << 20, /* so that the weights of all patterns fit in an int */
    WEIGHT_OF_ONE = 16, /* of one occurrence; above 1 so that it can be scaled down */
};

static bool is_all_wall(const struct picture_spec *sample, struct rect line)
{
    EACH_POINT (at, line)
        if (!sg_picture_tile(sample, at)->wall)
            return false;
    return true;
}

static void draw_frame(struct grid *tiles, struct rect line)
{
    EACH_POINT (at, line)
        tiles->cells[sg_grid_index(tiles, at)] = FRAME;
}

/* The sample with FRAME around it, and in place of each wall that runs right across it. */
static struct grid framed_sample(const struct picture_spec *sample)
{
    int width = sample->cells.width, height = sample->cells.height;
    struct grid tiles = sg_grid_new(width + 2, height + 2);
    draw_frame(&tiles, sg_rect_of(&tiles));
    for (int y = 0; y < height; y++)
        if (!is_all_wall(sample, (struct rect){0, y, width, 1}))
            memcpy(tiles.cells + (y + 1) * tiles.width + 1, sample->cells.cells + y * width,
                   (size_t)width);
    for (int x = 0; x < width; x++)
        if (is_all_wall(sample, (struct rect){x, 0, 1, height}))
            draw_frame(&tiles, (struct rect){x + 1, 1, 1, height});
    return tiles;
}

/* Of a square of the sample, row by row, and then one tile that is always 0. */
enum { SQUARE = 3 * 3, NO_TILE = SQUARE };

/* For each tile of a pattern, where in such a square it comes from. */
struct stencil {
    uint8_t from[3][3];
};

static struct stencil stencil_of(int n, enum orientation orientation)
{
    struct stencil stencil;
    struct rect square = {0, 0, n, n};
    memset(&stencil, NO_TILE, sizeof stencil);
    EACH_POINT (at, square) {
        struct sg_point from = sg_picture_cell(square, orientation, at);
        stencil.from[at.y][at.x] = (uint8_t)(from.y * 3 + from.x);
    }
    return stencil;
}

static void read_square(const struct grid *tiles, struct sg_point corner, int n, uint8_t *square)
{
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) {
            struct sg_point at = {(corner.x + x) % tiles->width, (corner.y + y) % tiles->height};
            square[y * 3 + x] = tiles->cells[sg_grid_index(tiles, at)];
        }
}

static struct pattern cut(const uint8_t *square, const struct stencil *stencil)
{
    struct pattern pattern = {0};
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            pattern.tiles[y][x] = square[stencil->from[y][x]];
    return pattern;
}

/* `slots` is a hash table of pattern numbers, counted from 1. */
static void count_pattern(struct patterns *patterns, uint16_t *slots, struct pattern pattern)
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
    struct grid tiles =
        theme->framed ? framed_sample(&theme->sample) : sg_grid_copy(&theme->sample.cells);
    for (int cell = 0; cell < sg_grid_area(&tiles); cell++)
        patterns.tile_counts[tiles.cells[cell]]++;
    patterns.sample_area = sg_grid_area(&tiles) - patterns.tile_counts[FRAME];

    uint16_t slots[SLOTS] = {0};
    struct stencil stencils[8];
    for (int i = 0; i < theme->symmetry; i++)
        stencils[i] = stencil_of(theme->n, (enum orientation)i);
    int margin = theme->wrap && !theme->framed ? 0 : theme->n - 1;
    for (int y = 0; y < tiles.height - margin; y++)
        for (int x = 0; x < tiles.width - margin; x++) {
            uint8_t square[SQUARE + 1] = {0};
            read_square(&tiles, (struct sg_point){x, y}, theme->n, square);
            if (theme->n == 3 && square[SQUARE / 2] == FRAME) /* between rooms */
                continue;
            for (int i = 0; i < theme->symmetry && patterns.all.count <= MOST_PATTERNS; i++)
                count_pattern(&patterns, slots, cut(square, &stencils[i]));
        }
    sg_grid_free(&tiles);
    return patterns;
}

/* Scales the pattern's weight once for each kind of tile in it. */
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
    struct sg_point shift = sg_offsets[2 * side];
    uint64_t tiles = 0;
    for (int y = shift.y > 0; y < n - (shift.y < 0); y++)
        for (int x = shift.x > 0; x < n - (shift.x < 0); x++)
            tiles = tiles << 8 | pattern->tiles[y][x];
    return tiles;
}

static uint64_t *summary_at(const struct patterns *patterns, int nibble, int value)
{
    return patterns->summaries + (nibble * 16 + value) * sg_summary_words(patterns);
}

static uint64_t *summary_of_one(const struct patterns *patterns, int pattern)
{
    return summary_at(patterns, pattern / 4, 1 << pattern % 4);
}

static void find_neighbours(struct patterns *patterns, int side)
{
    int count = patterns->all.count;
    uint64_t facing[MOST_PATTERNS];
    for (int i = 0; i < count; i++)
        facing[i] = overlap(&patterns->all.items[i], patterns->n, (side + 2) % SIDES);
    for (int i = 0; i < count; i++) {
        uint64_t shared = overlap(&patterns->all.items[i], patterns->n, side);
        uint64_t *set = summary_of_one(patterns, i) + SUMMARY_SETS + side * patterns->words;
        for (int other = 0; other < count; other++)
            if (facing[other] == shared)
                set[other / 64] |= UINT64_C(1) << other % 64;
    }
}

/* Builds the summaries of two to four patterns from those of the single patterns. */
static void combine_summaries(struct patterns *patterns, int nibble)
{
    for (int value = 3; value < 16; value++) {
        const uint64_t *first = summary_at(patterns, nibble, value & -value);
        const uint64_t *rest = summary_at(patterns, nibble, value & (value - 1));
        uint64_t *both = summary_at(patterns, nibble, value);
        for (int word = 0; word < sg_summary_words(patterns); word++)
            both[word] = word < SUMMARY_SETS ? first[word] + rest[word] : first[word] | rest[word];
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
    patterns->summaries =
        sg_alloc((size_t)nibbles * 16 * (size_t)sg_summary_words(patterns), sizeof(uint64_t));
    for (int i = 0; i < count; i++) {
        apply_tile_weights(&patterns->all.items[i], theme);
        uint32_t weight = (uint32_t)patterns->all.items[i].weight;
        summary_of_one(patterns, i)[SUMMARY_WEIGHT] = weight;
        summary_of_one(patterns, i)[SUMMARY_WEIGHT_LOG] = weight * (uint64_t)sg_log2(weight);
    }
    for (int side = 0; side < SIDES; side++)
        find_neighbours(patterns, side);
    for (int nibble = 0; nibble < nibbles; nibble++)
        combine_summaries(patterns, nibble);
    return true;
}

void sg_patterns_free(struct patterns *patterns)
{
    VEC_FREE(patterns->all);
    free(patterns->summaries);
    *patterns = (struct patterns){0};
}

int sg_patterns_count(const struct theme_spec *theme)
{
    struct patterns patterns = collect(theme);
    int count = patterns.all.count;
    sg_patterns_free(&patterns);
    return count;
}
