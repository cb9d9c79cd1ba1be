#include "mapgen/wave.h"

#include <limits.h>

#include "base/number.h"

enum { DECIDED = INT_MAX }; /* the entropy of a cell with one pattern, so that it is never least */

static int area(const struct wave *wave)
{
    return wave->width * wave->height;
}

static uint64_t *set_of(const struct wave *wave, int cell)
{
    return wave->sets + cell * wave->patterns->words;
}

static void enqueue(struct wave *wave, int cell)
{
    if (wave->cells[cell].queued)
        return;
    wave->cells[cell].queued = true;
    wave->queue[(wave->first + wave->waiting++) % area(wave)] = cell;
}

static int dequeue(struct wave *wave)
{
    int cell = wave->queue[wave->first];
    wave->first = (wave->first + 1) % area(wave);
    wave->waiting--;
    wave->cells[cell].queued = false;
    return cell;
}

struct wave sg_wave_new(const struct patterns *patterns, int width, int height)
{
    struct wave wave = {
        .patterns = patterns, .width = width - patterns->n + 1, .height = height - patterns->n + 1};
    size_t cells = (size_t)area(&wave);
    wave.sets = sg_alloc(cells * (size_t)patterns->words, sizeof *wave.sets);
    wave.cells = sg_alloc(cells, sizeof *wave.cells);
    wave.queue = sg_alloc(cells, sizeof *wave.queue);
    for (int cell = 0; cell < area(&wave); cell++) {
        uint64_t *set = set_of(&wave, cell);
        for (int left = patterns->all.count; left > 0; left -= 64)
            *set++ = UINT64_MAX >> (64 - sg_min(left, 64));
        enqueue(&wave, cell);
    }
    return wave;
}

struct wave sg_wave_copy(const struct wave *wave)
{
    struct wave copy = *wave;
    size_t cells = (size_t)area(wave);
    copy.sets = sg_copy(wave->sets, cells * (size_t)wave->patterns->words * sizeof *wave->sets);
    copy.cells = sg_copy(wave->cells, cells * sizeof *wave->cells);
    copy.queue = sg_copy(wave->queue, cells * sizeof *wave->queue);
    return copy;
}

void sg_wave_free(struct wave *wave)
{
    free(wave->sets);
    free(wave->cells);
    free(wave->queue);
    *wave = (struct wave){0};
}

static inline void narrow(struct wave *wave, int cell, const uint64_t *allowed)
{
    uint64_t *set = set_of(wave, cell), lost = 0;
    for (int word = 0; word < wave->patterns->words; word++) {
        lost |= set[word] & ~allowed[word];
        set[word] &= allowed[word];
    }
    if (lost)
        enqueue(wave, cell);
}

void sg_wave_restrict(struct wave *wave, struct sg_point cell, const uint64_t *allowed)
{
    narrow(wave, cell.y * wave->width + cell.x, allowed);
}

/* This is where the time goes. The sides are spelt out so that compilers use vector registers. */
static inline void add_summary(uint64_t *restrict sum, const uint64_t *restrict summary, int size)
{
    sum[SUMMARY_WEIGHT] += summary[SUMMARY_WEIGHT];
    sum[SUMMARY_WEIGHT_LOG] += summary[SUMMARY_WEIGHT_LOG];
    for (ptrdiff_t word = SUMMARY_SETS; word < size; word += SIDES) {
        sum[word] |= summary[word];
        sum[word + 1] |= summary[word + 1];
        sum[word + 2] |= summary[word + 2];
        sum[word + 3] |= summary[word + 3];
    }
}

static void summarise(const struct patterns *patterns, const uint64_t *set, uint64_t *restrict sum)
{
    int size = sg_summary_words(patterns);
    memset(sum, 0, (size_t)size * sizeof *sum);
    for (int word = 0; word < patterns->words; word++)
        for (uint64_t bits = set[word]; bits;) {
            int shift = __builtin_ctzll(bits) & ~3, value = (int)(bits >> shift & 15);
            int nibble = word * 16 + shift / 4;
            add_summary(sum, patterns->summaries + (nibble * 16 + value) * size, size);
            bits ^= (uint64_t)value << shift;
        }
}

static int first_pattern(const uint64_t *set)
{
    int word = 0;
    while (!set[word])
        word++;
    return word * 64 + __builtin_ctzll(set[word]);
}

/* Shannon's entropy: the log of the total weight, less the weighted mean of the logs. */
static void weigh(struct wave *wave, int cell, const uint64_t *summary)
{
    struct wave_cell *state = &wave->cells[cell];
    state->weight = (int)summary[SUMMARY_WEIGHT];
    if (state->weight == wave->patterns->all.items[first_pattern(set_of(wave, cell))].weight)
        state->entropy = DECIDED;
    else
        state->entropy = sg_log2((uint32_t)state->weight) -
                         (int)(summary[SUMMARY_WEIGHT_LOG] / summary[SUMMARY_WEIGHT]);
}

bool sg_wave_propagate(struct wave *wave)
{
    int words = wave->patterns->words, width = wave->width;
    uint64_t summary[SUMMARY_SETS + SIDES * SET_WORDS];
    const uint64_t *north = summary + SUMMARY_SETS, *east = north + words, *south = east + words,
                   *west = south + words;
    while (wave->waiting) {
        int cell = dequeue(wave);
        summarise(wave->patterns, set_of(wave, cell), summary);
        if (!summary[SUMMARY_WEIGHT])
            return false;
        weigh(wave, cell, summary);
        if (cell >= width)
            narrow(wave, cell - width, north);
        if (cell % width < width - 1)
            narrow(wave, cell + 1, east);
        if (cell + width < area(wave))
            narrow(wave, cell + width, south);
        if (cell % width > 0)
            narrow(wave, cell - 1, west);
    }
    return true;
}

/* Ties are broken at random. -1 when every cell is decided. */
static int least_uncertain(const struct wave *wave, struct random *random)
{
    int least = DECIDED, ties = 0, cell = 0;
    for (int i = 0; i < area(wave); i++)
        if (wave->cells[i].entropy <= least) {
            ties = wave->cells[i].entropy == least ? ties + 1 : 1;
            least = wave->cells[i].entropy;
        }
    if (least == DECIDED)
        return -1;
    for (int skip = sg_random_below(random, ties); wave->cells[cell].entropy != least || skip--;)
        cell++;
    return cell;
}

static void decide(struct wave *wave, int cell, struct random *random)
{
    uint64_t *set = set_of(wave, cell);
    int pattern = 0;
    for (int lot = sg_random_below(random, wave->cells[cell].weight); lot >= 0;) {
        pattern = first_pattern(set);
        set[pattern / 64] &= set[pattern / 64] - 1;
        lot -= wave->patterns->all.items[pattern].weight;
    }
    memset(set, 0, (size_t)wave->patterns->words * sizeof *set);
    set[pattern / 64] = UINT64_C(1) << pattern % 64;
    enqueue(wave, cell);
}

bool sg_wave_collapse(struct wave *wave, struct random *random)
{
    while (sg_wave_propagate(wave)) {
        int cell = least_uncertain(wave, random);
        if (cell < 0)
            return true;
        decide(wave, cell, random);
    }
    return false;
}

struct sg_point sg_wave_cell_over(const struct wave *wave, struct sg_point tile)
{
    return (struct sg_point){sg_min(tile.x, wave->width - 1), sg_min(tile.y, wave->height - 1)};
}

uint8_t sg_wave_tile(const struct wave *wave, struct sg_point at)
{
    struct sg_point cell = sg_wave_cell_over(wave, at);
    int pattern = first_pattern(set_of(wave, cell.y * wave->width + cell.x));
    return wave->patterns->all.items[pattern].tiles[at.y - cell.y][at.x - cell.x];
}
