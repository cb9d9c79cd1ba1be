/* The shortest way through a floor, the par that comes of it, and the splits that are set against
 * that. */
#include "game/par.h"
#include "support/glass.h"
#include "support/observe.h"

#define LEGEND "*=Gem >=Steps"
#define PROPS ENTITY("Gem", "<Item/><Crystal/>") ENTITY("Steps", "<Stairs/>")
#define TRIP(attributes) "<mode name='trip' floors='Arena, Arena, Arena' " attributes "/>"

static const struct sg_setup trip = {.mode = "trip", .preset = "tester"};

static int steps(const struct arena *arena, int crystals, bool last)
{
    point_list way = sg_best_way(arena->game->world, crystals, last);
    int count = way.count;
    VEC_FREE(way);
    return count;
}

static int steps_to_stairs(const struct arena *arena, int crystals)
{
    return steps(arena, crystals, false);
}

static int steps_to_win(const struct arena *arena, int crystals)
{
    return steps(arena, crystals, true);
}

TEST(the_best_way_takes_the_crystals_in_the_order_that_suits_the_stairs)
{
    static const char *const maps[] = {"*..@.*....>", ">....*.@..*"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        STAGE(maps[i], LEGEND, .xml = PROPS);
        assert_int_equal(steps_to_stairs(arena, 0), 7);
        assert_int_equal(steps_to_stairs(arena, 2), 3 + 5 + 5);
        assert_int_equal(steps_to_stairs(arena, 9), 3 + 5 + 5);
        assert_int_equal(steps_to_win(arena, 2), 2 + 5);
    }
}

TEST(the_best_way_leaves_a_nearer_crystal_for_one_that_is_on_the_way)
{
    STAGE(".*@...*>", LEGEND, .xml = PROPS);
    assert_int_equal(steps_to_win(arena, 1), 1);
    point_list way = sg_best_way(arena->game->world, 1, false);
    unsigned columns = 0;
    EACH (cell, way)
        columns |= 1U << cell->x;
    assert_int_equal(way.count, 5);
    assert_int_equal(columns, 0x1fU << 4);
    VEC_FREE(way);
}

TEST(the_best_way_goes_round_walls_and_pits_but_through_doors_and_monsters)
{
    STAGE("@#* d:+ ...", LEGEND " +=Gate", .xml = PROPS ENTITY("Gate", "<Openable/><Lock/>"));
    assert_int_equal(steps_to_win(arena, 1), 4);
}

TEST(a_crystal_that_is_walled_in_is_the_last_resort)
{
    STAGE("*#@...*", LEGEND, .xml = PROPS);
    assert_int_equal(steps_to_win(arena, 1), 4);
    assert_int_equal(steps_to_win(arena, 2), 4);
}

TEST(a_crystal_is_where_its_outermost_holder_is_and_the_stairs_are_the_first_on_the_floor)
{
    STAGE("b.@c..>..>", LEGEND " b=Box c=Crate",
          .xml = XML(PROPS, ENTITY("Pouch", HOLDS("Gem")), ENTITY("Box", HOLDS("Pouch")),
                     ENTITY("Crate", HOLDS("Steps"))));
    assert_int_equal(steps_to_stairs(arena, 0), 4);
    assert_int_equal(steps_to_stairs(arena, 1), 2 + 6);
}

TEST(six_crystals_are_tried_in_every_order_and_more_are_taken_nearest_first)
{
    STAGE("*.@*****", LEGEND, .xml = PROPS);
    assert_int_equal(steps_to_win(arena, 6), 2 + 7);
    RESTAGE("*.@******", LEGEND, .xml = PROPS);
    assert_int_equal(steps_to_win(arena, 7), 6 + 8);
    RESTAGE("******@.*", LEGEND, .xml = PROPS);
    assert_int_equal(steps_to_win(arena, 7), 6 + 8);
    RESTAGE("@********************>", LEGEND, .xml = PROPS);
    assert_int_equal(steps_to_stairs(arena, 20), 21);
}

TEST(par_is_a_share_of_the_time_of_the_best_way_in_whole_seconds)
{
    STAGE("*@.*..>", LEGEND,
          .xml = XML(PROPS, TRIP("turn_ms='700' par_percent='150'"),
                     "<mode name='even' inherits='trip' turn_ms='1000' par_percent='100'/>",
                     "<mode name='casual' inherits='trip' par_percent='0'/>"));
    arena_restart(arena, trip);
    assert_int_equal(arena->view->splits[0].par_ms, 7000); /* 7 steps make 7.35 s */
    arena_restart(arena, (struct sg_setup){.mode = "even", .preset = "tester"});
    assert_int_equal(arena->view->splits[0].par_ms, 7000);
    arena_restart(arena, (struct sg_setup){.mode = "even", .preset = "tester", .floor = "Arena"});
    assert_int_equal(arena->view->splits[0].par_ms, 4000); /* a last floor needs no stairs */
    arena_restart(arena, (struct sg_setup){.mode = "casual", .preset = "tester"});
    assert_int_equal(arena->view->splits[0].par_ms, 0);
}

TEST(a_floor_that_is_only_imagined_has_no_par)
{
    STAGE("@>", LEGEND, .xml = PROPS TRIP("turn_ms='1000' par_percent='100'"));
    arena_restart(arena, trip);
    arena_move(arena, SG_E, 1);
    arena_continue_with(arena, sg_game_copy_known(arena->game, 0));
    arena_do(arena, COMMAND(SG_DESCEND));
    assert_int_equal(arena->view->split_count, 2);
    assert_int_equal(arena->view->splits[0].par_ms, 1000);
    assert_int_equal(arena->view->splits[1].par_ms, 0);
}

static struct sg_ledger_entry entry_for(const struct arena *arena, const char *cause)
{
    for (int i = 0; i < arena->view->ledger_count; i++)
        if (strcmp(arena->view->ledger[i].cause, cause) == 0)
            return arena->view->ledger[i];
    return (struct sg_ledger_entry){0};
}

static void assert_splits_of_the_trip(const struct arena *arena)
{
    assert_int_equal(arena->view->split_count, 3);
    assert_string_equal(arena->view->splits[0].floor, "Arena");
    assert_int_equal(arena->view->splits[0].ms, 2000);
    assert_int_equal(arena->view->splits[1].ms, 5000);
    assert_int_equal(arena->view->splits[2].ms, 1000);
    assert_int_equal(arena->view->splits[1].par_ms, 2000);
    assert_int_equal(entry_for(arena, "walking").ms, -5000);
    assert_int_equal(entry_for(arena, "walking").floor_ms, -1000);
}

TEST(each_floor_has_a_split_without_its_loans_and_debts)
{
    STAGE("@L>", LEGEND " L=Lender",
          .xml = XML(PROPS, LENDER, TRIP("turn_ms='1000' par_percent='100'")));
    arena_restart(arena, trip);
    assert_int_equal(arena->view->splits[0].ms, 0);
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_BUY));
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_DESCEND));
    arena_wait(arena, 3);
    arena_move(arena, SG_E, 2);
    arena_do(arena, COMMAND(SG_DESCEND));
    arena_move(arena, SG_E, 1);
    assert_splits_of_the_trip(arena);
    arena_continue_with(arena, sg_game_copy(arena->game));
    assert_splits_of_the_trip(arena);
    arena_reload(arena);
    assert_splits_of_the_trip(arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_best_way_takes_the_crystals_in_the_order_that_suits_the_stairs),
        ARENA_TEST(the_best_way_leaves_a_nearer_crystal_for_one_that_is_on_the_way),
        ARENA_TEST(the_best_way_goes_round_walls_and_pits_but_through_doors_and_monsters),
        ARENA_TEST(a_crystal_that_is_walled_in_is_the_last_resort),
        ARENA_TEST(
            a_crystal_is_where_its_outermost_holder_is_and_the_stairs_are_the_first_on_the_floor),
        ARENA_TEST(six_crystals_are_tried_in_every_order_and_more_are_taken_nearest_first),
        ARENA_TEST(par_is_a_share_of_the_time_of_the_best_way_in_whole_seconds),
        ARENA_TEST(a_floor_that_is_only_imagined_has_no_par),
        ARENA_TEST(each_floor_has_a_split_without_its_loans_and_debts),
    };
    return cmocka_run_group_tests_name("par", tests, NULL, NULL);
}
