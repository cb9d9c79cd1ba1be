/* Sight beside each of libtcod's algorithms: radius 5, on 80x40 with a fifth of it pillars. */
#include <stdio.h>

#include <libtcod/fov.h>

#include "base/vec.h"
#include "bench/stopwatch.h"
#include "grid/sight.h"
#include "mapgen/rect.h"

enum { WIDTH = 80, HEIGHT = 40, PILLAR_PERCENT = 20, ROUNDS = 7, OURS = NB_FOV_ALGORITHMS };

static const char *const names[] = {
    "BASIC",        "DIAMOND",      "SHADOW",       "PERMISSIVE_0",         "PERMISSIVE_1",
    "PERMISSIVE_2", "PERMISSIVE_3", "PERMISSIVE_4", "PERMISSIVE_5",         "PERMISSIVE_6",
    "PERMISSIVE_7", "PERMISSIVE_8", "RESTRICTIVE",  "SYMMETRIC_SHADOWCAST", [OURS] = "Sandglass"};

struct scene {
    struct grid grid;
    struct rays rays;
    TCOD_Map *map;
    VEC(struct sg_point) viewers;
};

static double microseconds_a_look(const struct scene *scene, int algorithm)
{
    struct sight sight;
    double start = cpu_seconds();
    EACH (at, scene->viewers)
        if (algorithm == OURS)
            sg_sight(&sight, &scene->rays, &scene->grid, true, *at);
        else if (TCOD_map_compute_fov(scene->map, at->x, at->y, SIGHT_RADIUS, true,
                                      (TCOD_fov_algorithm_t)algorithm) != TCOD_E_OK)
            abort();
    return 1e6 * (cpu_seconds() - start) / scene->viewers.count;
}

int main(void)
{
    struct scene scene = {.grid = sg_grid_new(WIDTH, HEIGHT), .map = TCOD_map_new(WIDTH, HEIGHT)};
    struct random random = {1};
    sg_rays_init(&scene.rays);
    EACH_POINT (at, sg_rect_of(&scene.grid)) {
        bool pillar = sg_random_chance(&random, PILLAR_PERCENT);
        scene.grid.cells[sg_grid_index(&scene.grid, at)] = pillar;
        TCOD_map_set_properties(scene.map, at.x, at.y, !pillar, !pillar);
        if (!pillar)
            VEC_PUSH(scene.viewers, at);
    }
    printf("Sight, microseconds a look from each open cell (best of %d rounds):\n", ROUNDS);
    for (int algorithm = 0; algorithm <= OURS; algorithm++) {
        double best = microseconds_a_look(&scene, algorithm);
        for (int round = 1; round < ROUNDS; round++) {
            double time = microseconds_a_look(&scene, algorithm);
            best = time < best ? time : best;
        }
        printf("  %-22s %6.2f\n", names[algorithm], best);
    }
    TCOD_map_delete(scene.map);
    sg_grid_free(&scene.grid);
    VEC_FREE(scene.viewers);
    return EXIT_SUCCESS;
}
