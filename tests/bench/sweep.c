/* Usage: sweep COUNT. Holds that many stock floors to every rule, and counts what should be rare.
 */
#include <stdio.h>

#include "game/blueprints.h"
#include "support/stock_floors.h"

static void share(const char *what, int part, int whole)
{
    printf("  %-42s %6.2f%%  (%d of %d)\n", what, 100.0 * part / whole, part, whole);
}

static void report(struct floor_counts counts)
{
    share("rooms of 7x5 or more", counts.large_rooms, counts.rooms);
    share("of those, fallen back to plain", counts.fallbacks, counts.large_rooms);
    share("corridor cells beside another corridor", counts.side_by_side, counts.corridor_cells);
    share("corridor cells along a room's wall", counts.along_walls, counts.corridor_cells);
    share("rooms that are dead ends", counts.dead_ends, counts.rooms);
    share("loose coins in dead ends", counts.gold_in_dead_ends, counts.gold);
    share("loose coins off every shortest path", counts.gold_off_path, counts.gold);
    printf("  steps between a floor's nearest two crystals: %d on average, %d at least\n",
           counts.crystal_gaps / counts.floors, counts.nearest_crystals);
}

int main(int argc, char **argv)
{
    int floors = argc == 2 ? (int)strtol(argv[1], NULL, 10) : 0;
    if (floors <= 0) {
        fputs("Usage: sweep COUNT\n", stderr);
        return EXIT_FAILURE;
    }
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *blueprints = sg_blueprints_load(NULL, 0, faults);
    struct floor_counts counts = {0};
    if (blueprints)
        counts = stock_floors_sweep(sg_blueprints_library(blueprints), floors, faults);
    int broken = sg_faults_count(faults);
    for (int i = 0; i < broken; i++)
        puts(sg_faults_at(faults, i));
    printf("%d floors, %d crystals lifted, %d faults\n", counts.floors, counts.lifted, broken);
    if (counts.floors)
        report(counts);
    sg_blueprints_free(blueprints);
    sg_faults_free(faults);
    return broken || counts.floors != floors ? EXIT_FAILURE : EXIT_SUCCESS;
}
