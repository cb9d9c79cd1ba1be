/* The floors and themes that the game ships with. `make sweep` tries 100,000. */
#include "support/test.h"

#include "game/blueprints.h"
#include "grid/sight.h"
#include "support/stock_floors.h"

TEST(stock_floors_keep_every_rule_and_look_built)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *blueprints = sg_blueprints_load(NULL, 0, faults);
    assert_non_null(blueprints);
    struct floor_counts counts = stock_floors_sweep(sg_blueprints_library(blueprints), 240, faults);
    if (sg_faults_count(faults))
        fail_msg("%s", sg_faults_at(faults, 0));
    assert_int_equal(counts.floors, 240);
    assert_between(counts.rooms / counts.floors, 20, 35);
    assert_true(counts.lifted > 2 * counts.floors);
    assert_true(2 * counts.large_rooms >= counts.rooms);
    assert_true(50 * counts.fallbacks < counts.large_rooms);
    assert_true(200 * (counts.side_by_side + counts.along_walls) < counts.corridor_cells);
    assert_true(10 * counts.gold_off_path > 9 * counts.gold);
    assert_true(counts.gold_in_dead_ends * counts.rooms > counts.dead_ends * counts.gold * 3 / 2);
    assert_true(counts.nearest_crystals > 2 * SIGHT_RADIUS);
    sg_blueprints_free(blueprints);
    sg_faults_free(faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stock_floors_keep_every_rule_and_look_built),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
