/* Lines, floods and sight. */
#include "support/test.h"

#include "grid/flood.h"
#include "grid/sight.h"
#include "mapgen/rect.h"
#include "support/floor_specs.h"

enum { WALL = 1 }; /* as test_picture() numbers it */

static struct grid pillars(int seed)
{
    struct grid grid = sg_grid_new(18, 14);
    struct random random = {(uint64_t)seed};
    for (int cell = 0; cell < sg_grid_area(&grid); cell++)
        grid.cells[cell] = sg_random_chance(&random, 5 * seed);
    return grid;
}

static struct sight look(const struct grid *grid, struct sg_point from)
{
    struct rays rays;
    struct sight sight;
    sg_rays_init(&rays);
    sg_sight(&sight, &rays, grid, WALL, from);
    return sight;
}

static const struct sighting *find(const struct sight *sight, struct sg_point at)
{
    for (int i = 0; i < sight->count; i++)
        if (sg_same_point(sight->cells[i].at, at))
            return &sight->cells[i];
    return NULL;
}

/* Bresenham's textbook loop: the reference for the game's own lines and sight masks. */
static bool bresenham_is_clear(const struct grid *grid, struct sg_point at, struct sg_point to)
{
    int dx = abs(to.x - at.x), dy = abs(to.y - at.y), error = dx - dy;
    struct sg_point step = {sg_sign(to.x - at.x), sg_sign(to.y - at.y)};
    while (sg_steps_between(at, to) > 1) {
        int twice = 2 * error;
        error += (twice < dx ? dx : 0) - (twice > -dy ? dy : 0);
        at = sg_point_add(at, (struct sg_point){twice > -dy ? step.x : 0, twice < dx ? step.y : 0});
        if (sg_grid_any(grid, at, WALL))
            return false;
    }
    return true;
}

static void check_shot(const struct grid *grid, struct sg_point from, struct sg_point to)
{
    struct sg_point at = from;
    for (int step = 1; step <= sg_steps_between(from, to); step++) {
        assert_false(sg_grid_any(grid, at, WALL));
        struct sg_point next = sg_sight_line_cell(grid, WALL, from, to, step);
        assert_int_equal(sg_steps_between(at, next), 1);
        at = next;
    }
    assert_true(sg_same_point(at, to));
}

static bool is_beside_lit_ground(const struct grid *grid, const struct sight *sight,
                                 struct sg_point at)
{
    for (enum sg_direction way = SG_N; way <= SG_NW; way++)
        if (!sg_grid_any(grid, sg_step(at, way), WALL) && find(sight, sg_step(at, way)))
            return true;
    return false;
}

static void check_view(const struct grid *grid, struct sg_point from)
{
    struct sight sight = look(grid, from);
    EACH_POINT (to, sg_rect_of(grid)) {
        bool near = sg_distance_squared(from, to) <= 25;
        bool clear =
            near && (bresenham_is_clear(grid, from, to) || bresenham_is_clear(grid, to, from));
        bool lit_wall =
            near && sg_grid_any(grid, to, WALL) && is_beside_lit_ground(grid, &sight, to);
        const struct sighting *seen = find(&sight, to);
        assert_int_equal(seen != NULL, clear || lit_wall);
        assert_int_equal(seen && seen->clear, clear);
        assert_int_equal(sg_sees(grid, WALL, from, to), clear);
        assert_int_equal(sg_sees(grid, WALL, to, from), clear);
        if (clear)
            check_shot(grid, from, to);
    }
}

TEST(sight_is_symmetric_without_holes_and_can_be_shot_along)
{
    for (int seed = 1; seed <= 10; seed++) {
        struct grid grid = pillars(seed);
        EACH_POINT (from, sg_rect_of(&grid))
            if (!sg_grid_any(&grid, from, WALL))
                check_view(&grid, from);
        sg_grid_free(&grid);
    }
}

TEST(a_corridor_shows_all_nine_wall_cells_a_side)
{
    struct grid grid = test_picture("#############\n.............\n#############\n").cells;
    assert_int_equal(look(&grid, (struct sg_point){6, 1}).count, 9 + 11 + 9);
    sg_grid_free(&grid);
}

TEST(open_ground_shows_a_disc_nearest_first)
{
    struct grid grid = pillars(0);
    struct sg_point from = {8, 7};
    struct sight sight = look(&grid, from);
    assert_int_equal(sight.count, 81);
    for (int i = 1; i < sight.count; i++)
        assert_true(sg_distance_squared(from, sight.cells[i - 1].at) <=
                    sg_distance_squared(from, sight.cells[i].at));
    sg_grid_free(&grid);
}

TEST(directions_turn_and_lines_go_on)
{
    struct sg_point origin = {3, 3};
    for (enum sg_direction way = SG_N; way <= SG_NW; way++) {
        assert_int_equal(sg_direction_to(origin, sg_step(sg_step(origin, way), way)), way);
        assert_true(sg_same_point(sg_step(sg_step(origin, way), sg_turn(way, -4)), origin));
    }
    assert_true(
        sg_same_point(sg_line_cell(origin, (struct sg_point){5, 4}, 4), (struct sg_point){7, 5}));
}

TEST(a_flood_counts_steps_by_gait_and_can_be_run_again)
{
    struct grid grid = test_picture("..#..\n.#...\n.#...\n").cells;
    struct sg_point origin = {0, 0}, beyond = {4, 0};
    struct flood flood = {0};
    sg_flood(&flood, &grid, origin, (struct flood_rule){.blocked = WALL});
    assert_int_equal(sg_flood_steps(&flood, &grid, beyond), 4);
    sg_flood(&flood, &grid, origin, (struct flood_rule){.blocked = WALL, .gait = GAIT_ORTHOGONAL});
    assert_int_equal(sg_flood_steps(&flood, &grid, beyond), UNREACHED);
    assert_int_equal(flood.count, 4);
    sg_flood(&flood, &grid, origin, (struct flood_rule){.blocked = WALL, .gait = GAIT_DIAGONAL});
    assert_int_equal(flood.count, 1);
    sg_flood(&flood, &grid, beyond, (struct flood_rule){.blocked = WALL, .limit = 1});
    assert_int_equal(flood.count, 4);
    assert_int_equal(sg_flood_steps(&flood, &grid, NOWHERE), UNREACHED);
    struct sg_point found = sg_flood(&flood, &grid, beyond, (struct flood_rule){.goal = WALL});
    assert_true(sg_same_point(found, (struct sg_point){2, 0}));
    assert_int_equal(sg_flood_steps(&flood, &grid, origin), UNREACHED);
    sg_flood_free(&flood);
    sg_grid_free(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_is_symmetric_without_holes_and_can_be_shot_along),
        cmocka_unit_test(a_corridor_shows_all_nine_wall_cells_a_side),
        cmocka_unit_test(open_ground_shows_a_disc_nearest_first),
        cmocka_unit_test(directions_turn_and_lines_go_on),
        cmocka_unit_test(a_flood_counts_steps_by_gait_and_can_be_run_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
