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

static bool is_all_wall(const struct picture_spec *sample, struct rect line)
{
    EACH_POINT (at, line)
        if (!sample->tiles.items[sample->cells.cells[sg_grid_index(&sample->cells, at)]].wall)
            return false;
    return true;
}

static void draw_frame(struct grid *sheet, struct rect line)
{
    EACH_POINT (at, line)
        sheet->cells[sg_grid_index(sheet, at)] = FRAME;
}

/* The sample with FRAME around it, and in place of each wall that runs right across it. */
static struct grid framed_sheet(const struct picture_spec *sample)
{
    int width = sample->cells.width, height = sample->cells.height;
    struct grid sheet = sg_grid_new(width + 2, height + 2);
    draw_frame(&sheet, sg_rect_of(&sheet));
    for (int y = 0; y < height; y++)
        if (!is_all_wall(sample, (struct rect){0, y, width, 1}))
            memcpy(sheet.cells + (y + 1) * sheet.width + 1, sample->cells.cells + y * width,
                   (size_t)width);
    for (int x = 0; x < width; x++)
        if (is_all_wall(sample, (struct rect){x, 0, 1, height}))
            draw_frame(&sheet, (struct rect){x + 1, 1, 1, height});
    return sheet;
}

static struct pattern cut(const struct grid *sheet, struct sg_point corner, int n, int way_up)
{
    struct pattern pattern = {0};
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) {
            struct sg_point at = {way_up & FLIP_COLUMNS ? n - 1 - x : x,
                                  way_up & FLIP_ROWS ? n - 1 - y : y};
            at = sg_point_add(corner, way_up & TRANSPOSE ? (struct sg_point){at.y, at.x} : at);
            at = (struct sg_point){at.x % sheet->width, at.y % sheet->height};
            pattern.tiles[y][x] = sheet->cells[sg_grid_index(sheet, at)];
        }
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
    struct grid sheet =
        theme->framed ? framed_sheet(&theme->sample) : sg_grid_copy(&theme->sample.cells);
    for (int cell = 0; cell < sg_grid_area(&sheet); cell++)
        patterns.census[sheet.cells[cell]]++;
    patterns.sample_area = sg_grid_area(&sheet) - patterns.census[FRAME];

    uint16_t slots[SLOTS] = {0};
    int margin = theme->wrap && !theme->framed ? 0 : theme->n - 1;
    for (int y = 0; y < sheet.height - margin; y++)
        for (int x = 0; x < sheet.width - margin; x++)
            for (int way_up = 0; way_up < theme->symmetry; way_up++) {
                struct pattern pattern = cut(&sheet, (struct sg_point){x, y}, theme->n, way_up);
                bool between_rooms = theme->n == 3 && pattern.tiles[1][1] == FRAME;
                if (!between_rooms && patterns.all.count <= MOST_PATTERNS)
                    count_pattern(&patterns, slots, pattern);
            }
    sg_grid_free(&sheet);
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
