/* The time that a stock floor takes, from its spec to its entities, and how that grows with size.
 * Nothing is kept from one floor to the next, so each pays for the set-up of its themes. */
#include <stdio.h>

#include "bench/stopwatch.h"
#include "game/blueprints.h"
#include "world/build.h"

enum { SEEDS = 100, GROWTH = 10, ROOT_OF_GROWTH = 3162 /* thousandths */ };

static double milliseconds_a_floor(const struct library *library, const struct floor_spec *floor,
                                   int depth, int seeds)
{
    struct sg_faults *faults = sg_faults_new();
    double start = cpu_seconds();
    for (uint64_t seed = 0; seed < (uint64_t)seeds; seed++) {
        struct plan plan;
        if (!sg_plan_make(&plan, (struct plan_request){floor, seed, depth, false}, faults)) {
            fprintf(stderr, "%s\n", sg_faults_at(faults, 0));
            exit(EXIT_FAILURE);
        }
        sg_world_free(sg_world_build(library, &plan, seed, depth));
        sg_plan_free(&plan);
    }
    sg_faults_free(faults);
    return 1e3 * (cpu_seconds() - start) / seeds;
}

/* Ten times the area, rooms, loops and scattered things. */
static double milliseconds_enlarged(const struct library *library, struct floor_spec floor,
                                    int depth)
{
    struct scatter_spec *scatters =
        sg_copy(floor.scatters.items, (size_t)floor.scatters.count * sizeof *scatters);
    for (int i = 0; i < floor.scatters.count; i++) {
        scatters[i].least *= GROWTH;
        scatters[i].most *= GROWTH;
    }
    floor.scatters.items = scatters;
    floor.width = floor.width * ROOT_OF_GROWTH / 1000;
    floor.height = floor.height * ROOT_OF_GROWTH / 1000;
    floor.min_rooms *= GROWTH;
    floor.max_rooms *= GROWTH;
    floor.loops *= GROWTH;
    floor.vaults *= GROWTH;
    double time = milliseconds_a_floor(library, &floor, depth, SEEDS / 5);
    free(scatters);
    return time;
}

static void report(const struct library *library, const struct floor_spec *floor, int depth)
{
    double stock = milliseconds_a_floor(library, floor, depth, SEEDS);
    double enlarged = milliseconds_enlarged(library, *floor, depth);
    printf("  %-12s %7.2f %8.2f (%.1fx)\n", floor->name, stock, enlarged, enlarged / stock);
}

int main(void)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *blueprints = sg_blueprints_load(NULL, 0, faults);
    sg_faults_free(faults);
    if (!blueprints)
        return EXIT_FAILURE;
    const struct library *library = sg_blueprints_library(blueprints);
    const struct mode_spec *mode = sg_library_mode_at(library, 0);
    printf("Floors, milliseconds each (Brogue CE 1.15 takes about 89):\n"
           "  floor          stock  ten times as large\n");
    for (int depth = 1; depth <= mode->floors.count; depth++)
        report(library, mode->floors.items[depth - 1], depth);
    EACH (wing, mode->wings)
        report(library, wing->floor, wing->depth);
    sg_blueprints_free(blueprints);
    return EXIT_SUCCESS;
}
