/* The rules of known goals: what is told of them, and how exploring and travel head for them. */
#include "support/glass.h"
#include "support/observe.h"

#define EXPLORE COMMAND(SG_EXPLORE)
#define CHOOSE(x, y) COMMAND(SG_CHOOSE_GOAL, .target = AT(x, y))
#define LEGEND "*=Crystal >=Stairs ?=Secret"
#define SECRET                                                                                     \
    XML(GLASS("start_seconds='100'"), ENTITY("Secret", "<Look label='secret'/><Rumour/>"))

static struct sg_goal goal_at(const struct arena *arena, int x)
{
    for (int i = 0; i < arena->view->goal_count; i++)
        if (arena->view->goals[i].at.x == x)
            return arena->view->goals[i];
    fail_msg("no goal is in column %d", x);
    return (struct sg_goal){0};
}

static void explore_to_the_end(struct arena *arena)
{
    for (int step = 0; arena_try(arena, EXPLORE) == SG_DONE; step++)
        assert_true(step < 200);
}

TEST(the_player_arrives_knowing_the_goals_and_their_guards)
{
    STAGE("*....@...>.............dd*", LEGEND, .xml = SECRET, .mode = "twice");
    assert_int_equal(arena->view->goal_count, 3);
    assert_int_equal(goal_at(arena, 10).kind, SG_GOAL_STAIRS);
    assert_int_equal(arena->view->stairs_ms, 4 * TURN_MS);
    assert_int_equal(goal_at(arena, 1).seconds, 3);
    assert_string_equal(goal_at(arena, 1).guard, "");
    assert_int_equal(goal_at(arena, 1).guards, 0);
    assert_string_equal(goal_at(arena, 26).guard, "dummy");
    assert_int_equal(goal_at(arena, 26).guards, 2);
    assert_true(goal_at(arena, 1).chosen && !goal_at(arena, 26).chosen);
    assert_int_equal(arena_cell(arena, AT(26, 1)).glyph, '*');
    assert_false(arena_cell(arena, AT(26, 1)).flags & SG_KNOWN);
}

TEST(an_estimate_does_not_depend_on_unseen_ground)
{
    STAGE("@.................>* ....................", LEGEND, .xml = SECRET, .mode = "twice");
    int open_ms = arena->view->stairs_ms;
    RESTAGE("@..............#..>* ...............#....", LEGEND, .xml = SECRET, .mode = "twice");
    assert_int_equal(arena->view->stairs_ms, open_ms);
}

TEST(exploring_takes_the_nearest_crystals_that_are_needed_and_then_the_stairs)
{
    STAGE("*..............>..*.@...........*", LEGEND, .xml = SECRET, .mode = "twice");
    explore_to_the_end(arena);
    assert_contains(arena->outcome.text, "on the stairs");
    assert_int_equal(arena->view->crystals, 2);
    assert_int_equal(arena->view->turn, 2 + 14 + 17);
    assert_int_equal(goal_at(arena, 1).kind, SG_GOAL_CRYSTAL);
}

TEST(a_chosen_goal_comes_first_costs_nothing_and_is_dropped_on_arrival)
{
    STAGE("*...........@.....*>", LEGEND, .xml = SECRET, .mode = "twice");
    arena_refused(arena, CHOOSE(2, 1), "no goal there");
    assert_int_equal(arena_cost(arena, CHOOSE(1, 1)), 0);
    arena_reload(arena);
    assert_true(goal_at(arena, 1).chosen);
    for (int step = 0; step < 12; step++)
        arena_do(arena, EXPLORE);
    assert_at(arena->view->at, 1, 1);
    assert_non_null(arena->outcome.stop);
    assert_true(goal_at(arena, 19).chosen);
}

TEST(travel_to_a_mark_finds_its_way_out_of_a_dead_end)
{
    STAGE("@.............#.? .##############.. .................", LEGEND, .xml = SECRET);
    assert_int_equal(arena->view->mark_count, 1);
    assert_int_equal(arena_cell(arena, AT(17, 1)).glyph, '?');
    for (int step = 0; arena_try(arena, COMMAND(SG_TRAVEL, .target = AT(17, 1))) == SG_DONE; step++)
        assert_true(step < 60);
    assert_at(arena->view->at, 17, 1);
    assert_int_equal(arena->view->mark_count, 0);
}

TEST(exploring_stops_once_at_a_dead_end_and_says_how_far_round_it_is)
{
    STAGE("@...................#* .####################. ......................", LEGEND,
          .xml = SECRET, .mode = "twice");
    int stops = 0;
    for (int step = 0; !arena->view->crystals; step++) {
        assert_true(step < 80);
        arena_do(arena, COMMAND(SG_EXPLORE));
        stops += arena->outcome.stop && strstr(arena->outcome.stop, "Going round is about");
    }
    assert_int_equal(stops, 1);
}

TEST(a_race_is_blind)
{
    STAGE("@.............*", LEGEND, .xml = SECRET, .mode = "sprint");
    assert_int_equal(arena->view->goal_count, 0);
    assert_int_equal(arena->view->stairs_ms, -1);
    arena_refused(arena, CHOOSE(15, 1), "No goals");
}

TEST(a_finished_run_shows_the_floor_the_way_taken_and_the_best_way)
{
    STAGE("*.@...*...................", LEGEND, .xml = SECRET);
    assert_int_equal(arena->view->splits[0].par_ms, (2 + 6) * TURN_MS * 2);
    arena_move(arena, SG_E, 5);
    assert_int_equal(arena->view->trail_count, 0);
    arena_move(arena, SG_W, 7);
    assert_int_equal(arena->view->state, SG_WON);
    assert_int_equal(arena->view->trail_count, 8);
    assert_int_equal(arena->view->best_way_count, 2 + 6);
    assert_int_equal(arena->view->splits[0].ms, 12 * TURN_MS);
    assert_true(arena_cell(arena, AT(26, 1)).flags & SG_KNOWN);
}

TEST(exploring_does_not_bounce_off_a_hazard_that_it_forgets_round_the_corner)
{
    STAGE("@.....#........* .####.s.#######. .##############. ................", LEGEND " s=Smoke",
          .xml = XML(SECRET, ENTITY("Smoke", "<Hazard/><Lifetime turns='900'/>")));
    explore_to_the_end(arena);
    assert_int_equal(arena->view->state, SG_WON);
}

TEST(exploring_stops_once_at_a_shop_near_its_way)
{
    STAGE("@..........* ............ ...L........", LEGEND " L=Lender", .xml = XML(SECRET, LENDER));
    do
        arena_do(arena, EXPLORE);
    while (!arena->outcome.stop);
    assert_contains(arena->outcome.stop, "on offer");
    assert_at(arena->view->at, 4, 3);
    explore_to_the_end(arena);
    assert_int_equal(arena->view->state, SG_WON);
}

TEST(a_mark_says_what_is_rumoured_to_be_there)
{
    STAGE("@.........?.*", "*=Crystal ?=Cache",
          .xml = XML(SECRET, ENTITY("Cache", "<Rumour of='figs'/>")));
    assert_int_equal(arena->view->mark_count, 1);
    assert_string_equal(arena->view->marks[0].rumour, "figs");
    assert_string_equal(goal_at(arena, 13).rumour, "");
}

TEST(exploring_stops_beside_a_rigged_chest_and_opens_it_when_asked_again)
{
    STAGE("@..=", "==Rigged",
          .xml = XML(SECRET, "<entity name='Rigged' inherits='Chest'><Look description='It "
                             "ticks.'/><holds entity='Crystal'/>"
                             "<rule on='open'><Noise/></rule></entity>"));
    arena_do(arena, EXPLORE);
    arena_do(arena, EXPLORE);
    assert_string_equal(arena->outcome.stop, "You stop at the chest. It ticks.");
    arena_do(arena, EXPLORE);
    assert_int_equal(arena->view->crystals, 1);
}

TEST(health_that_is_sand_runs_out_without_stopping_a_walk)
{
    STAGE("@...................*", LEGEND,
          .xml =
              XML(SECRET, "<entity name='Tester' merge='true'><Health sand_ms='1000'/></entity>"));
    int hp = arena->view->hp;
    for (int step = 0; step < 6; step++) {
        arena_do(arena, EXPLORE);
        assert_null(arena->outcome.stop);
    }
    assert_int_equal(arena->view->hp, hp - 3);
}

TEST(travel_leaves_a_slow_pursuer_behind_and_stops_on_the_way_towards_it)
{
    STAGE("S...@..........*", LEGEND " S=Slow",
          .xml = XML(SECRET, HEIR("Slow", "Brute", "<Hunter/><Bonus step='100'/>")));
    arena_wait(arena, 1);
    arena_do(arena, COMMAND(SG_TRAVEL, .target = AT(16, 1)));
    assert_true(arena_thing(arena, "Slow").awake);
    assert_null(arena->outcome.stop);
    arena_do(arena, COMMAND(SG_TRAVEL, .target = AT(1, 1)));
    assert_contains(arena->outcome.stop, "in sight");
}

TEST(the_stairs_tell_the_rule_of_each_wing)
{
    STAGE("@>", ">=Fork", .mode = "twice",
          .xml =
              XML(SECRET, ENTITY("Fork", "<Stairs to='Damp, Dry'/>"),
                  ENTITY("Mould", "<Status/><Look description='it is damp.'/>"),
                  "<floor name='Damp' inherits='Arena'><gives entity='Mould' to='player'/></floor>",
                  "<floor name='Dry' inherits='Arena'><gives entity='Mould'/></floor>"));
    arena_move(arena, SG_E, 1);
    assert_string_equal(arena->view->exits[0].rule, "it is damp.");
    assert_string_equal(arena->view->exits[1].rule, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_player_arrives_knowing_the_goals_and_their_guards),
        ARENA_TEST(an_estimate_does_not_depend_on_unseen_ground),
        ARENA_TEST(exploring_takes_the_nearest_crystals_that_are_needed_and_then_the_stairs),
        ARENA_TEST(a_chosen_goal_comes_first_costs_nothing_and_is_dropped_on_arrival),
        ARENA_TEST(travel_to_a_mark_finds_its_way_out_of_a_dead_end),
        ARENA_TEST(exploring_stops_once_at_a_dead_end_and_says_how_far_round_it_is),
        ARENA_TEST(a_race_is_blind),
        ARENA_TEST(a_finished_run_shows_the_floor_the_way_taken_and_the_best_way),
        ARENA_TEST(exploring_does_not_bounce_off_a_hazard_that_it_forgets_round_the_corner),
        ARENA_TEST(exploring_stops_once_at_a_shop_near_its_way),
        ARENA_TEST(a_mark_says_what_is_rumoured_to_be_there),
        ARENA_TEST(exploring_stops_beside_a_rigged_chest_and_opens_it_when_asked_again),
        ARENA_TEST(health_that_is_sand_runs_out_without_stopping_a_walk),
        ARENA_TEST(travel_leaves_a_slow_pursuer_behind_and_stops_on_the_way_towards_it),
        ARENA_TEST(the_stairs_tell_the_rule_of_each_wing),
    };
    return cmocka_run_group_tests_name("rules goals", tests, NULL, NULL);
}
