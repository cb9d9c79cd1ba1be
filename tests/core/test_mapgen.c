/* Mapgen, on floors and themes that the tests own. */
#include "support/test.h"

#include "base/hash.h"
#include "mapgen/draft.h"
#include "mapgen/room_wave.h"
#include "support/floor_rules.h"
#include "support/floor_specs.h"
#include "support/plan_hash.h"

static const struct terrain_spec *const terrains[] = {
    &test_terrains[0], &test_terrains[1], &test_terrains[2], &test_terrains[3], &test_terrains[4]};

static int set_up(void **state)
{
    *state = test_floors_new();
    return 0;
}

static int tear_down(void **state)
{
    test_floors_free(*state);
    return 0;
}

static struct plan make(struct plan_request request)
{
    struct sg_faults *faults = sg_faults_new();
    struct plan plan;
    if (!sg_plan_make(&plan, request, faults))
        fail_msg("%s", sg_faults_at(faults, 0));
    sg_faults_free(faults);
    return plan;
}

static struct floor_counts sweep(const struct floor_spec *floor, int count)
{
    struct floor_counts counts = {0};
    for (int seed = 0; seed < count; seed++) {
        struct plan_request request = {floor, (uint64_t)seed, 1 + seed % 6, seed % 6 == 5};
        struct plan plan = make(request);
        const char *broken = floor_broken_rule((struct floor_case){request, &plan, terrains});
        if (broken)
            fail_msg("%s, seed %d: %s", floor->name, seed, broken);
        floor_count((struct floor_case){request, &plan, terrains}, &counts);
        sg_plan_free(&plan);
    }
    return counts;
}

static void assert_refused(const struct floor_spec *floor, const char *cause)
{
    struct sg_faults *faults = sg_faults_new();
    struct plan plan;
    assert_false(sg_plan_make(&plan, (struct plan_request){floor, 1, 1, false}, faults));
    assert_int_equal(sg_faults_count(faults), 1);
    assert_contains(sg_faults_at(faults, 0), "floors.xml:7: floor \"Test");
    assert_contains(sg_faults_at(faults, 0), cause);
    sg_faults_free(faults);
}

TEST(crowded_floors_of_both_layouts_keep_every_rule)
{
    const struct test_floors *floors = *state;
    assert_int_equal(sweep(&floors->rooms, 40).floors, 40);
    assert_int_equal(sweep(&floors->labyrinth, 40).floors, 40);
}

TEST(golden_floors_have_not_moved)
{
    char *diagnostic = golden_floors_complaint();
    if (diagnostic)
        fail_msg("%s", diagnostic);
}

static uint64_t hash_of(const struct floor_spec *floor, uint64_t seed, int depth)
{
    struct plan plan = make((struct plan_request){floor, seed, depth, false});
    uint64_t hash = plan_hash(HASH_START, &plan);
    sg_plan_free(&plan);
    return hash;
}

TEST(a_floor_depends_on_seed_and_depth_alone)
{
    const struct floor_spec *floor = &((struct test_floors *)*state)->rooms;
    uint64_t first = hash_of(floor, 7, 2);
    assert_int_not_equal(hash_of(floor, 8, 2), first);
    assert_int_not_equal(hash_of(floor, 7, 3), first);
    assert_int_equal(hash_of(floor, 7, 2), first);
}

TEST(the_judge_notices_a_spoilt_floor)
{
    struct plan_request request = {&((struct test_floors *)*state)->rooms, 3, 1, false};
    struct plan plan = make(request);
    struct floor_case floor = {request, &plan, terrains};
    static const struct thing_spec trap = {"Trap", TRAIT_HAZARD};
    EACH_POINT (at, sg_rect_grow((struct rect){plan.exit.x, plan.exit.y, 1, 1}, 1))
        if (!sg_same_point(at, plan.exit))
            VEC_PUSH(plan.placements, (struct placement){.at = at, .thing = &trap});
    assert_non_null(floor_broken_rule(floor));
    plan.placements.count -= 8;
    assert_null(floor_broken_rule(floor));
    plan.terrain.cells[sg_grid_index(&plan.terrain, plan.exit)] = 0;
    assert_contains(floor_broken_rule(floor), "walled");
    plan.corridors.items[0].tree = false;
    assert_contains(floor_broken_rule(floor), "tree");
    plan.rooms.items[1].rect = plan.rooms.items[0].rect;
    assert_contains(floor_broken_rule(floor), "overlap");
    sg_plan_free(&plan);
}

TEST(the_judge_counts_a_corridor_along_a_wall)
{
    struct plan_request request = {&((struct test_floors *)*state)->rooms, 3, 1, false};
    struct plan plan = make(request);
    struct rect room = plan.rooms.items[0].rect;
    bool low = room.y > plan.terrain.height / 3;
    struct rect breach = {room.x, low ? room.y - 2 : room.y + room.h, room.w, 2};
    EACH_POINT (at, breach)
        plan.terrain.cells[sg_grid_index(&plan.terrain, at)] = TEST_GROUND;
    struct floor_counts counts = {0};
    floor_count((struct floor_case){request, &plan, terrains}, &counts);
    assert_true(counts.along_walls >= room.w && counts.side_by_side >= room.w);
    sg_plan_free(&plan);
}

TEST(turning_back_early_makes_more_dead_ends)
{
    struct floor_spec floor = ((struct test_floors *)*state)->labyrinth;
    floor.turn_back = 0;
    int few = sweep(&floor, 8).dead_ends;
    floor.turn_back = 35;
    assert_true(sweep(&floor, 8).dead_ends > 2 * few);
}

TEST(an_impossible_floor_is_refused_by_name)
{
    const struct test_floors *floors = *state;
    struct floor_spec floor = floors->rooms;
    floor.width = floor.height = 12;
    assert_refused(&floor, "could not lay out 20 rooms of at least 4x3 in 12x12");
    floor.layout = LAYOUT_LABYRINTH;
    assert_refused(&floor, "could not lay out 20 rooms");
    floor.min_room_width = floor.max_room_width = 40;
    assert_refused(&floor, "at least 40x3");

    floor = floors->rooms;
    floor.min_rooms = floor.max_rooms = 1;
    assert_refused(&floor, "too few dead ends");
    floor.vaults = 0;
    floor.max_room_width = 4;
    floor.max_room_height = 3;
    floor.crystals = 16;
    assert_refused(&floor, "no place for");
}

/* The first sample cannot be tiled, the second has no open cell for an entrance, and the third
 * always cuts the room in two. */
TEST(a_hopeless_theme_falls_back_to_plain_rooms)
{
    const char *const samples[] = {"#..\n.~.\n..v\n", "###\n###\n###\n",
                                   ".#.#.#\n.#.#.#\n.#.#.#\n"};
    for (int i = 0; i < COUNT_OF(samples); i++) {
        struct theme_spec theme = {.sample = test_picture(samples[i]), .n = 3, .symmetry = 4};
        struct floor_spec floor = ((struct test_floors *)*state)->rooms;
        floor.themes.items = &(struct room_choice){.theme = &theme, .weight = 1};
        floor.themes.count = 1;
        struct floor_counts counts = sweep(&floor, 2);
        assert_true(counts.large_rooms > 0);
        assert_int_equal(counts.fallbacks, counts.large_rooms);
        sg_grid_free(&theme.sample.cells);
    }
}

TEST(a_fixed_floor_is_its_map_and_no_more)
{
    struct floor_spec floor = ((struct test_floors *)*state)->rooms;
    floor.layout = LAYOUT_FIXED;
    floor.map = test_picture("#####\n#.~a#\n#####\n");
    floor.start = (struct sg_point){1, 1};
    struct plan plan = make((struct plan_request){&floor, 1, 1, false});
    assert_memory_equal(plan.terrain.cells, "\1\1\1\1\1\1\2\3\2\1\1\1\1\1\1", 15);
    assert_int_equal(plan.placements.count, 1);
    assert_string_equal(plan.placements.items[0].thing->name, "Snake");
    assert_int_equal(plan.placements.items[0].at.x, 3);
    assert_true(sg_same_point(plan.start, floor.start) && sg_same_point(plan.exit, NOWHERE));
    sg_plan_free(&plan);
    sg_grid_free(&floor.map.cells);
}

static bool is_pattern(const struct patterns *patterns, const struct grid *tiles,
                       struct sg_point corner)
{
    EACH (pattern, patterns->all) {
        bool same = true;
        for (int y = 0; y < patterns->n; y++)
            same &= !memcmp(pattern->tiles[y],
                            tiles->cells + sg_grid_index(tiles, corner) + y * tiles->width,
                            (size_t)patterns->n);
        if (same)
            return true;
    }
    return false;
}

static void check_painting(const struct room_wave *fitted, const struct grid *tiles)
{
    const struct patterns *patterns = fitted->wave.patterns;
    EACH_POINT (at, sg_rect_of(tiles)) {
        struct sg_point twin = at;
        twin.x = fitted->mirroring != MIRROR_NONE ? tiles->width - 1 - at.x : at.x;
        twin.y = fitted->mirroring == MIRROR_BOTH ? tiles->height - 1 - at.y : at.y;
        assert_int_equal(tiles->cells[sg_grid_index(tiles, at)],
                         tiles->cells[sg_grid_index(tiles, twin)]);
        if (at.x + patterns->n <= tiles->width && at.y + patterns->n <= tiles->height)
            assert_true(is_pattern(patterns, tiles, at));
    }
}

TEST(a_painting_is_made_of_patterns_and_obeys_pins_and_mirrors)
{
    struct theme_spec theme = ((struct test_floors *)*state)->themes[1];
    struct random random = {1};
    int painted = 0;
    for (int round = 0; round < 96; round++) {
        struct grid pins = sg_grid_new(9 + round % 2, 7 + round / 2 % 2),
                    tiles = sg_grid_copy(&pins);
        int pinned = sg_random_below(&random, sg_grid_area(&pins));
        pins.cells[pinned] = true;
        theme.n = 2 + round / 4 % 2;
        struct patterns patterns;
        struct room_wave fitted;
        assert_true(sg_patterns_learn(&patterns, &theme));
        assert_true(
            sg_room_wave_init(&fitted, &theme, &patterns, &pins, (enum mirroring)(round % 3)));
        if (sg_room_wave_paint(&fitted, &random, &tiles)) {
            check_painting(&fitted, &tiles);
            assert_int_equal(theme.sample.tiles.items[tiles.cells[pinned]].glyph, '.');
            painted++;
        }
        sg_wave_free(&fitted.wave);
        sg_patterns_free(&patterns);
        sg_grid_free(&pins);
        sg_grid_free(&tiles);
    }
    assert_between(painted, 80, 96);
}

TEST(patterns_are_counted_weighed_and_limited)
{
    struct theme_spec theme = {.sample = test_picture(":..\n...\n...\n"), .n = 2, .symmetry = 1};
    struct patterns patterns;
    assert_true(sg_patterns_learn(&patterns, &theme));
    assert_int_equal(patterns.all.count, 2);
    /* The pattern with a pit occurs once, at a weight of 150%, and the other three times. */
    assert_int_equal(2 * patterns.all.items[0].weight, patterns.all.items[1].weight);
    sg_patterns_free(&patterns);
    theme.symmetry = 2;
    assert_int_equal(sg_patterns_count(&theme), 3);
    theme.symmetry = 1;
    theme.wrap = true;
    assert_int_equal(sg_patterns_count(&theme), 5);

    sg_grid_free(&theme.sample.cells);
    theme.sample.cells = sg_grid_new(64, 64);
    theme.n = 3;
    struct random random = {1};
    for (int cell = 0; cell < 64 * 64; cell++)
        theme.sample.cells.cells[cell] = (uint8_t)sg_random_below(&random, 4);
    assert_int_equal(sg_patterns_count(&theme), MOST_PATTERNS + 1);
    assert_false(sg_patterns_learn(&patterns, &theme));
    sg_grid_free(&theme.sample.cells);
}

TEST(the_integer_logarithm_is_close)
{
    assert_int_equal(sg_log2(1), 0);
    assert_int_equal(sg_log2(1U << 30), 30 << 16);
    assert_between(sg_log2(3), 103872 - 655, 103872 + 655);
    assert_between(sg_log2(1000000), 1306235 - 655, 1306235 + 655);
}

TEST(tables_roll_by_weight_depth_and_theme)
{
    const struct thing_spec common = {"Common", 0}, deep = {"Deep", 0}, local = {"Local", 0};
    const struct theme_spec *theme = ((struct test_floors *)*state)->themes;
    const struct table_entry entries[] = {
        {.spawn.thing = &common, .weight = 3, .least = 1, .most = 1, .max_depth = 9},
        {.spawn.thing = &deep, .weight = 1, .least = 1, .most = 1, .min_depth = 2, .max_depth = 9},
        {.spawn.thing = &local, .weight = 1, .least = 2, .most = 2, .max_depth = 9, .theme = theme},
    };
    struct table_spec table = {.entries = SPAN_OF(entries)};
    struct spawn_spec spawn = {.table = &table};
    struct random random = {1};
    thing_list things = {0};
    int deeps[3] = {0};
    for (int roll = 0; roll < 2000; roll++) {
        int depth = 1 + roll % 2;
        sg_spawn_roll(spawn, (struct habitat){.depth = depth}, &random, &things);
        deeps[depth] += things.items[roll] == &deep;
    }
    assert_int_equal(things.count, 2000);
    assert_int_equal(deeps[1], 0);
    assert_between(deeps[2], 200, 300);

    table.all = true;
    things.count = 0;
    sg_spawn_roll(spawn, (struct habitat){1, .theme = theme}, &random, &things);
    assert_int_equal(things.count, 3);
    assert_ptr_equal(things.items[2], &local);
    VEC_FREE(things);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crowded_floors_of_both_layouts_keep_every_rule),
        cmocka_unit_test(golden_floors_have_not_moved),
        cmocka_unit_test(a_floor_depends_on_seed_and_depth_alone),
        cmocka_unit_test(the_judge_notices_a_spoilt_floor),
        cmocka_unit_test(the_judge_counts_a_corridor_along_a_wall),
        cmocka_unit_test(turning_back_early_makes_more_dead_ends),
        cmocka_unit_test(an_impossible_floor_is_refused_by_name),
        cmocka_unit_test(a_hopeless_theme_falls_back_to_plain_rooms),
        cmocka_unit_test(a_fixed_floor_is_its_map_and_no_more),
        cmocka_unit_test(a_painting_is_made_of_patterns_and_obeys_pins_and_mirrors),
        cmocka_unit_test(patterns_are_counted_weighed_and_limited),
        cmocka_unit_test(the_integer_logarithm_is_close),
        cmocka_unit_test(tables_roll_by_weight_depth_and_theme),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
