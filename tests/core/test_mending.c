/* Themes whose rooms come out of wave function collapse in pieces. */
#include "support/test.h"

#include "mapgen/patterns.h"
#include "mapgen/theme_trial.h"
#include "support/floor_rules.h"
#include "support/floor_specs.h"

static const char houses[] = "............\n"
                             ".#####.####.\n"
                             ".#~~~#.#~~#.\n"
                             ".#~~~#.#~~#.\n"
                             ".#~~~###~~#.\n"
                             ".#~~~~~~~~#.\n"
                             ".#~~~~~~~~#.\n"
                             ".##########.\n"
                             "............\n";

static const char passages[] = "#######.###\n"
                               "#...#...#.#\n"
                               "#.#.#.###.#\n"
                               "#.#...#...#\n"
                               "#.#####.###\n"
                               "....#......\n"
                               "###.#.###.#\n"
                               "#.....#...#\n"
                               "#######.###\n";

/* It shuts vases and chests into cells of their own. */
static const char cupboards[] = "..........\n"
                                ".###..###.\n"
                                ".#v#..#.#.\n"
                                ".###..###.\n"
                                "..........\n"
                                "..v...::..\n"
                                ".vcv.:..:.\n"
                                "..v...::..\n"
                                "..........\n";

static struct theme_spec mending_theme(const char *sample)
{
    return (struct theme_spec){
        .name = "Tried", .sample = test_picture(sample), .n = 3, .symmetry = 8, .mend = true};
}

static struct floor_spec large_rooms(struct floor_spec floor)
{
    floor.width = 110;
    floor.height = 60;
    floor.min_rooms = floor.max_rooms = 6;
    floor.loops = 1;
    floor.min_room_width = 20;
    floor.max_room_width = 26;
    floor.min_room_height = 14;
    floor.max_room_height = 18;
    return floor;
}

TEST(buildings_and_corridors_seldom_fall_back)
{
    const char *const samples[] = {houses, passages};
    struct test_floors *floors = test_floors_new();
    struct floor_spec large = large_rooms(floors->rooms);
    for (int i = 0; i < COUNT_OF(samples); i++) {
        struct theme_spec theme = mending_theme(samples[i]);
        assert_between(sg_theme_trial(&theme, &floors->rooms, 100, INT64_MAX).fallbacks, 0, 4);
        assert_between(sg_theme_trial(&theme, &large, 21, INT64_MAX).fallbacks, 0, 1);
        theme.mend = false;
        assert_between(sg_theme_trial(&theme, &large, 6, INT64_MAX).fallbacks, 2, 6);
        sg_grid_free(&theme.sample.cells);
    }
    test_floors_free(floors);
}

static const struct terrain_spec *const terrains[] = {
    &test_terrains[0], &test_terrains[1], &test_terrains[2], &test_terrains[3], &test_terrains[4]};

static bool is_from_sample(const struct patterns *patterns, const struct theme_spec *theme,
                           const struct grid *terrain, struct sg_point corner)
{
    struct rect square = {0, 0, 3, 3};
    EACH (pattern, patterns->all) {
        bool same = true;
        EACH_POINT (at, square)
            same &=
                terrains[terrain->cells[sg_grid_index(terrain, sg_point_add(corner, at))]]->glyph ==
                theme->sample.tiles.items[pattern->tiles[at.y][at.x]].glyph;
        if (same)
            return true;
    }
    return false;
}

/* Holds floors with this theme to every rule. Returns the percentage of the 3x3 squares in their
 * rooms that the sample has too. */
static int judge_floors(const char *sample)
{
    struct test_floors *floors = test_floors_new();
    struct theme_spec theme = mending_theme(sample);
    struct patterns patterns;
    assert_true(sg_patterns_learn(&patterns, &theme));
    int squares = 0, from_sample = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        struct floor_spec floor = seed % 4 ? floors->rooms : large_rooms(floors->rooms);
        floor.themes = (room_choices){&(struct room_choice){.theme = &theme, .weight = 1}, 1};
        struct plan plan;
        struct floor_case made = {{&floor, seed, 1, false}, &plan, terrains};
        assert_true(sg_plan_make(&plan, made.request, NULL));
        const char *broken = floor_broken_rule(made);
        if (broken)
            fail_msg("seed %d: %s", (int)seed, broken);
        EACH (room, plan.rooms) {
            struct rect corners = {room->rect.x, room->rect.y, room->rect.w - 2, room->rect.h - 2};
            if (!room->theme)
                continue;
            EACH_POINT (at, corners)
                from_sample +=
                    !room->fallback && is_from_sample(&patterns, &theme, &plan.terrain, at);
            squares += corners.w * corners.h;
        }
        sg_plan_free(&plan);
    }
    sg_patterns_free(&patterns);
    sg_grid_free(&theme.sample.cells);
    test_floors_free(floors);
    return 100 * from_sample / squares;
}

/* One opened cell spoils up to nine squares. */
TEST(mended_rooms_keep_every_rule_and_still_look_like_their_sample)
{
    assert_between(judge_floors(houses), 55, 99);
    assert_between(judge_floors(passages), 55, 99);
    assert_between(judge_floors(cupboards), 30, 99);
}

TEST(a_trial_stops_when_its_work_is_done)
{
    struct test_floors *floors = test_floors_new();
    struct theme_spec theme = mending_theme("###\n###\n###\n");
    struct theme_trial trial = sg_theme_trial(&theme, &floors->rooms, 1000, 50000);
    assert_between(trial.rooms, 5, 25);
    assert_int_equal(trial.fallbacks, trial.rooms);
    sg_grid_free(&theme.sample.cells);
    test_floors_free(floors);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buildings_and_corridors_seldom_fall_back),
        cmocka_unit_test(mended_rooms_keep_every_rule_and_still_look_like_their_sample),
        cmocka_unit_test(a_trial_stops_when_its_work_is_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
