/* Solves rooms from one sample, for wfc.sh to count the instructions of. The setting is that of
 * the fast-wfc baseline: N = 3, eight symmetries, a sample that wraps, 14x10, nothing pinned. */
#include <stdio.h>

#include "mapgen/rect.h"
#include "mapgen/wave.h"

enum { WIDTH = 14, HEIGHT = 10, ROOMS = 100, GLYPHS = 128 };

/* Each character is the tile of its own number. */
static struct grid read_sample(FILE *file)
{
    VEC(uint8_t) cells = {0};
    int rows = 0;
    for (int glyph; (glyph = getc(file)) != EOF;)
        if (glyph == '\n')
            rows++;
        else
            VEC_PUSH(cells, (uint8_t)(glyph % GLYPHS));
    return (struct grid){rows ? cells.count / rows : 0, rows, cells.items};
}

/* Retries after a contradiction are counted too. */
__attribute__((noinline)) static void solve_room(const struct patterns *patterns,
                                                 struct random *random, struct grid *room)
{
    for (bool solved = false; !solved;) {
        struct wave wave = sg_wave_new(patterns, WIDTH, HEIGHT);
        solved = sg_wave_collapse(&wave, random);
        if (solved)
            EACH_POINT (at, sg_rect_of(room))
                room->cells[sg_grid_index(room, at)] = sg_wave_tile(&wave, at);
        sg_wave_free(&wave);
    }
}

int main(void)
{
    struct tile_spec tiles[GLYPHS];
    for (int i = 0; i < GLYPHS; i++)
        tiles[i] = (struct tile_spec){.weight = 100};
    struct theme_spec theme = {
        .sample = {read_sample(stdin), SPAN_OF(tiles)}, .n = 3, .symmetry = 8, .wrap = true};
    struct patterns patterns;
    if (!sg_patterns_learn(&patterns, &theme))
        return EXIT_FAILURE;
    struct grid room = sg_grid_new(WIDTH, HEIGHT);
    struct random random = {1};
    for (int i = 0; i < ROOMS; i++)
        solve_room(&patterns, &random, &room);
    printf("%d %d\n", patterns.all.count, ROOMS);
    sg_grid_free(&room);
    sg_grid_free(&theme.sample.cells);
    sg_patterns_free(&patterns);
    return EXIT_SUCCESS;
}
