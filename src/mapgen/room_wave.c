#include "mapgen/room_wave.h"

#include "mapgen/rect.h"

/* What a cell must be: any tile of the room, a bare one, or the wall around the room. */
enum pin { PIN_INSIDE, PIN_BARE, PIN_FRAME, PINS };

/* For each pin and each place in a pattern, the patterns that obey it there. */
struct pin_sets {
    uint64_t obey[PINS][LARGEST_PATTERN][LARGEST_PATTERN][SET_WORDS];
};

static void include(uint64_t *set, int pattern, bool included)
{
    set[pattern / 64] |= (uint64_t)included << pattern % 64;
}

static void sort_patterns(struct pin_sets *sets, const struct room_wave *fitted)
{
    const struct patterns *patterns = fitted->wave.patterns;
    for (int i = 0; i < patterns->all.count; i++)
        for (int y = 0; y < patterns->n; y++)
            for (int x = 0; x < patterns->n; x++) {
                uint8_t tile = patterns->all.items[i].tiles[y][x];
                include(sets->obey[tile == FRAME ? PIN_FRAME : PIN_INSIDE][y][x], i, true);
                include(sets->obey[PIN_BARE][y][x], i,
                        tile != FRAME && sg_tile_is_bare(&fitted->theme->sample.tiles.items[tile]));
            }
}

/* The cell of the wave's picture that a cell of the room is copied from. */
static struct sg_point fold(const struct room_wave *fitted, struct sg_point at)
{
    int margin = fitted->theme->framed;
    at = sg_point_add(at, (struct sg_point){margin, margin});
    if (fitted->mirroring != MIRROR_NONE)
        at.x = sg_min(at.x, fitted->width - 1 - at.x);
    if (fitted->mirroring == MIRROR_BOTH)
        at.y = sg_min(at.y, fitted->height - 1 - at.y);
    return at;
}

static void pin_all(struct room_wave *fitted, const struct grid *pins)
{
    struct pin_sets sets = {0};
    sort_patterns(&sets, fitted);
    EACH_POINT (at, sg_rect_grow(sg_rect_of(pins), fitted->theme->framed)) {
        enum pin pin = PIN_FRAME;
        if (sg_grid_has(pins, at))
            pin = sg_grid_any(pins, at, true) ? PIN_BARE : PIN_INSIDE;
        struct sg_point tile = fold(fitted, at), cell = sg_wave_cell_over(&fitted->wave, tile);
        sg_wave_restrict(&fitted->wave, cell, sets.obey[pin][tile.y - cell.y][tile.x - cell.x]);
    }
}

/* A mirrored picture is solved one line past the mirror's axis. This allows only the patterns in
 * which that line equals its reflection. */
static void constrain_axis(struct room_wave *fitted, bool between_columns)
{
    struct wave *wave = &fitted->wave;
    int last = wave->patterns->n - 1;
    int twin = last - 1 - (between_columns ? fitted->width : fitted->height) % 2;
    if (twin < 0)
        return;
    uint64_t allowed[SET_WORDS] = {0};
    for (int i = 0; i < wave->patterns->all.count; i++) {
        const struct pattern *pattern = &wave->patterns->all.items[i];
        bool same = true;
        for (int k = 0; k <= last; k++)
            same &= between_columns ? pattern->tiles[k][last] == pattern->tiles[k][twin]
                                    : pattern->tiles[last][k] == pattern->tiles[twin][k];
        include(allowed, i, same);
    }
    struct rect axis = between_columns ? (struct rect){wave->width - 1, 0, 1, wave->height}
                                       : (struct rect){0, wave->height - 1, wave->width, 1};
    EACH_POINT (cell, axis)
        sg_wave_restrict(wave, cell, allowed);
}

static int solved_length(int length, bool mirrored)
{
    return mirrored ? (length + 1) / 2 + 1 : length;
}

bool sg_room_wave_init(struct room_wave *fitted, const struct theme_spec *theme,
                       const struct patterns *patterns, const struct grid *pins,
                       enum mirroring mirroring)
{
    struct rect whole = sg_rect_grow(sg_rect_of(pins), theme->framed);
    *fitted =
        (struct room_wave){theme, mirroring, whole.w, whole.h,
                           sg_wave_new(patterns, solved_length(whole.w, mirroring != MIRROR_NONE),
                                       solved_length(whole.h, mirroring == MIRROR_BOTH))};
    pin_all(fitted, pins);
    if (mirroring != MIRROR_NONE)
        constrain_axis(fitted, true);
    if (mirroring == MIRROR_BOTH)
        constrain_axis(fitted, false);
    return sg_wave_propagate(&fitted->wave);
}

bool sg_room_wave_paint(const struct room_wave *fitted, struct random *random, struct grid *tiles)
{
    struct wave wave = sg_wave_copy(&fitted->wave);
    bool collapsed = sg_wave_collapse(&wave, random);
    if (collapsed)
        EACH_POINT (at, sg_rect_of(tiles))
            tiles->cells[sg_grid_index(tiles, at)] = sg_wave_tile(&wave, fold(fitted, at));
    sg_wave_free(&wave);
    return collapsed;
}
