/* The hourglass, deaths, stairs, the end of a run, and exploring, travel and running. */
#include <stdlib.h>

#include "support/arena.h"

TEST(a_turn_costs_half_a_second_and_the_last_crystal_wins)
{
    STAGE("@$*", "$=Coin *=Crystal");
    assert_int_equal(arena->view->sand_ms, 180000);
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena->view->state, SG_WON);
    assert_int_equal(arena->view->score, 180000 - 1000 + 2000);
    arena_refused(arena, COMMAND(SG_WAIT), "over");
}

TEST(a_death_resets_the_floor_but_not_gold_or_memory)
{
    STAGE("@$!........B", "$=Coin !=Figs");
    arena_move(arena, SG_E, 9);
    arena_await(arena, "You die");
    assert_int_equal(arena->view->state, SG_PLAYING);
    assert_int_equal(arena->view->deaths, 1);
    assert_string_equal(arena->view->killer, "Brute");
    assert_at(arena->view->at, 1, 1);
    assert_int_equal(arena_hurt(arena), 0);
    assert_int_equal(arena->view->sand_ms, 180000 + 2000 - 500 * (arena->view->turn + 1) - 60000);
    assert_int_equal(arena->view->lists[SG_PACK].count, 0);
    assert_int_equal(arena_count(arena, "Figs"), 1);
    assert_int_equal(arena_count(arena, "Coin"), 0);
    assert_int_equal(arena_cell(arena, AT(12, 1)).flags, SG_KNOWN);
}

TEST(the_view_warns_before_a_final_death)
{
    STAGE("@B");
    for (int death = 0; death < 3; death++) {
        assert_int_equal(arena->view->last_life, death == 2);
        arena_wait(arena, 20);
        assert_true(arena->view->in_peril);
        arena_wait(arena, 1);
    }

    assert_int_equal(arena->view->state, SG_LOST);
    assert_string_equal(arena->view->cause, "Brute");
    assert_string_equal(arena->view->fate, "killed by the brute");
}

TEST(an_ordeal_ends_at_the_first_death)
{
    STAGE("@B", .mode = "ordeal");
    arena_await(arena, "You die");
    assert_int_equal(arena->view->state, SG_LOST);
}

TEST(a_death_by_poison_is_blamed_on_the_snake)
{
    STAGE(".@a", "a=Nibbler",
          .xml = "<entity name='Poisoned' merge='true'><Damage min='500' "
                 "max='500'/></entity><entity name='Nibbler' inherits='Asp'/>");
    arena_await(arena, "poisoned");
    arena_move(arena, SG_W, 1);
    assert_string_equal(arena->view->killer, "Nibbler");
}

TEST(no_blow_takes_more_than_the_cap)
{
    STAGE("@g", "g=Giant",
          .xml = "<entity name='Giant' inherits='Brute'><Damage min='99' "
                 "max='99'/></entity><preset name='capped' inherits='tester' entity='Player'/>");
    struct sg_faults *faults = sg_faults_new();
    sg_game_free(arena->game);
    arena->game = sg_game_new(arena->blueprints,
                              &(struct sg_setup){.floor = "Arena", .preset = "capped"}, faults);
    arena->view = sg_game_view(arena->game);
    sg_faults_free(faults);
    arena_wait(arena, 2);
    assert_int_equal(arena_hurt(arena), arena->view->max_hp * 40 / 100);
}

TEST(a_sprint_goes_by_ticks)
{
    STAGE("@.", .mode = "sprint");
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_RESUME));
    assert_int_equal(arena->view->sand_ms, 175000);
    for (int second = 0; second < 175; second++)
        arena_do(arena, COMMAND(SG_TICK));
    assert_string_equal(arena->view->cause, "clock");
}

TEST(wandering_has_no_clock)
{
    STAGE("@.", .mode = "wander");
    int sand = arena->view->sand_ms;
    arena_wait(arena, 400);
    assert_int_equal(arena->view->sand_ms, sand);
    arena_refused(arena, COMMAND(SG_TICK), "wall clock");
    assert_int_equal(arena_try(arena, COMMAND(SG_FOG)), SG_DONE);
}

TEST(stairs_need_crystals_and_a_spare_buys_a_skill)
{
    STAGE("@>*^**", ">=Stairs *=Crystal ^=DartPlate", "Key", .mode = "twice");
    arena_move(arena, SG_E, 1);
    arena_refused(arena, COMMAND(SG_DESCEND), "sealed");
    arena_refused(arena, COMMAND(SG_BUY), "spare crystal");
    arena_move(arena, SG_E, 4);
    arena_move(arena, SG_W, 4);
    assert_int_equal(arena_try(arena, COMMAND(SG_DESCEND)), SG_CONFIRM);
    arena_do(arena, COMMAND(SG_BUY));
    int sand = arena->view->sand_ms, hurt = arena_hurt(arena);
    arena_do(arena, COMMAND(SG_DESCEND));
    assert_int_equal(arena->view->depth, 2);
    assert_int_equal(arena->view->sand_ms, sand + 180000);
    assert_true(arena_hurt(arena) < hurt);
    assert_true(arena->view->crystals == 0 && arena->view->keys == 1 &&
                arena->view->lists[SG_SKILLS].count == 1);
    arena_do(arena, COMMAND(SG_FORGET));
    assert_int_equal(arena->view->lists[SG_SKILLS].count, 0);
}

TEST(giving_up_asks_first)
{
    STAGE("@");
    assert_int_equal(arena_try(arena, COMMAND(SG_GIVE_UP)), SG_CONFIRM);
    arena_do(arena, COMMAND(SG_GIVE_UP));
    assert_string_equal(arena->view->cause, "gave up");
}

TEST(exploring_goes_round_a_hazard_or_says_why_not)
{
    STAGE("@^....... .........", "^=DartPlate");
    while (arena_try(arena, COMMAND(SG_EXPLORE)) == SG_DONE)
        assert_true(arena->view->turn < 20);
    assert_contains(arena->outcome.text, "Nothing is left");
    assert_int_equal(arena_hurt(arena), 0);
    RESTAGE("@^.......", .legend = "^=DartPlate",
            .xml = "<mode name='escape' merge='true' goals='false'/>");
    arena_refused(arena, COMMAND(SG_EXPLORE), "hazard");
    arena_refused(arena, COMMAND(SG_TRAVEL, .target = {4, 1}), "hazard");
    arena_refused(arena, COMMAND(SG_TRAVEL, .target = {9, 1}), "do not know");
}

TEST(exploring_stops_for_a_find_and_a_monster)
{
    STAGE("@.......c......d", "c=Chest");
    static const char *const reasons[] = {"You find: chest", "dummy in sight"};
    for (int i = 0; i < 2; i++) {
        do
            arena_do(arena, COMMAND(SG_EXPLORE));
        while (!arena->outcome.stop);
        assert_contains(arena->outcome.stop, reasons[i]);
    }
}

TEST(exploring_takes_gold_only_if_it_pays)
{
    STAGE("$....@.......", "$=Coin");
    arena_do(arena, COMMAND(SG_EXPLORE));
    assert_int_equal(arena->view->at.x, 7);
    RESTAGE("$...@.......", .legend = "$=Coin");
    arena_move(arena, SG_W, 1);
    for (int step = 0; step < 3; step++)
        arena_do(arena, COMMAND(SG_EXPLORE));
    assert_contains(arena->said, "Gold");
}

TEST(a_blocked_route_names_the_blocker)
{
    STAGE("@d.......");
    arena_refused(arena, COMMAND(SG_EXPLORE), "dummy is in the way");
}

TEST(travel_costs_what_it_said)
{
    STAGE("@~+.. ..#..", "+=Door");
    arena_move(arena, SG_SE, 1);
    arena_move(arena, SG_NE, 1);
    arena_move(arena, SG_W, 1);
    struct sg_command travel = COMMAND(SG_TRAVEL, .target = {5, 1});
    int arrival = arena->view->sand_ms - sg_game_preview(arena->game, &travel)->sand_ms;
    do
        arena_do(arena, travel);
    while (!arena->outcome.stop);
    assert_at(arena->view->at, 5, 1);
    assert_int_equal(arena->view->sand_ms, arrival);
}

TEST(running_stops_at_a_side_passage)
{
    STAGE("@....... ####.###");
    do
        arena_do(arena, COMMAND(SG_RUN, .direction = SG_E));
    while (!arena->outcome.stop);
    assert_at(arena->view->at, 5, 1);
}

TEST(inspection_gives_the_numbers_that_the_rules_use)
{
    STAGE("@B$", "$=Coin", "HeavyBlow");
    arena_wait(arena, 1);
    char *texts[] = {
        sg_game_describe_cell(arena->game, AT(2, 1)), sg_game_describe_cell(arena->game, AT(3, 1)),
        sg_game_describe_cell(arena->game, AT(-1, 99)),
        sg_game_describe_item(arena->game, SG_SKILLS, 0), sg_game_describe_player(arena->game)};
    static const char *const expected[] = {
        "Health 100/100. Next: attacks, for up to 5.\nYour blow: 2 damage.", "Adds 2 s",
        "Unexplored", "damage dealt", "Bare hands: 2 damage"};
    for (int i = 0; i < 5; i++) {
        assert_contains(texts[i], expected[i]);
        free(texts[i]);
    }
}

TEST(a_bad_setup_is_named)
{
    STAGE("@");
    const struct sg_setup setups[] = {{.mode = "escap"},
                                      {.preset = "scuot"},
                                      {.floor = "Arna"},
                                      {.points = {7, 0, 0}},
                                      {.points = {7, -1, 0}}};
    static const char *const words[] = {"escape", "scout", "Arena", "6 points", "below zero"};
    struct sg_faults *faults = sg_faults_new();
    for (int i = 0; i < 5; i++) {
        assert_null(sg_game_new(arena->blueprints, &setups[i], faults));
        assert_contains(sg_faults_at(faults, i), words[i]);
    }

    sg_faults_free(faults);
    char *sheet = sg_setup_describe(arena->blueprints, &(struct sg_setup){.preset = "tester"});
    assert_contains(sheet, "Health 100/100");
    free(sheet);
}

TEST(a_death_is_final_only_after_a_warning)
{
    STAGE("@^", "^=Spike",
          .xml = "<mode name='escape' merge='true' start_seconds='61'/><entity name='Spike' "
                 "inherits='DartPlate'><Damage min='500' max='500'/></entity>");
    arena_wait(arena, 1);
    assert_false(arena->view->last_life);
    arena_move(arena, SG_E, 1);
    assert_true(arena->view->deaths == 1 && arena->view->state == SG_PLAYING &&
                arena->view->last_life);
}

TEST(wounds_are_old_after_the_stairs)
{
    STAGE("@^>", "^=Spike >=Stairs", "Mend",
          "<entity name='Spike' inherits='DartPlate'><Damage min='99' max='99'/></entity>",
          "twice");
    arena_move(arena, SG_E, 2);
    arena_do(arena, COMMAND(SG_DESCEND));
    arena_refused(arena, COMMAND(SG_SKILL), "no fresh wounds");
}

TEST(exploring_spares_braziers_and_leaves_what_it_cannot_hold)
{
    STAGE("s.@b.......", "b=Brazier s=Scroll", "Torch Mend Shove Hook Swap",
          "<entity name='Scroll' inherits='Quake'><Item/></entity>");
    arena_refused(arena, COMMAND(SG_EXPLORE), "hazard");
}

TEST(exploring_says_when_to_make_for_the_stairs)
{
    STAGE("@>**......................", ">=Stairs *=Crystal",
          .xml = "<mode name='escape' merge='true' start_seconds='26' goals='false'/>",
          .mode = "twice");
    for (int step = 0; step < 3; step++)
        arena_do(arena, COMMAND(SG_EXPLORE));
    assert_contains(arena->outcome.stop, "know the stairs");
    do
        arena_do(arena, COMMAND(SG_EXPLORE));
    while (!arena->outcome.stop);
    assert_contains(arena->outcome.stop, "make for the stairs");
}

TEST(a_route_asks_before_it_turns_your_back_or_nears_the_hunter)
{
    STAGE("B@.........");
    arena_wait(arena, 1);
    assert_int_equal(arena_try(arena, COMMAND(SG_EXPLORE)), SG_CONFIRM);
    RESTAGE("@.........", .xml = "<mode name='escape' merge='true' start_seconds='1'/>");
    arena_await(arena, "is coming");
    char *text = sg_game_describe_cell(arena->game, arena_thing(arena, "Devourer").at);
    assert_contains(text, "ends the run");
    free(text);
    while (arena_try(arena, COMMAND(SG_MOVE, .direction = SG_E)) == SG_DONE)
        continue;
    assert_contains(arena->outcome.text, "within reach");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_turn_costs_half_a_second_and_the_last_crystal_wins),
        ARENA_TEST(a_death_resets_the_floor_but_not_gold_or_memory),
        ARENA_TEST(the_view_warns_before_a_final_death),
        ARENA_TEST(an_ordeal_ends_at_the_first_death),
        ARENA_TEST(a_death_by_poison_is_blamed_on_the_snake),
        ARENA_TEST(no_blow_takes_more_than_the_cap),
        ARENA_TEST(a_sprint_goes_by_ticks),
        ARENA_TEST(wandering_has_no_clock),
        ARENA_TEST(stairs_need_crystals_and_a_spare_buys_a_skill),
        ARENA_TEST(giving_up_asks_first),
        ARENA_TEST(exploring_goes_round_a_hazard_or_says_why_not),
        ARENA_TEST(exploring_stops_for_a_find_and_a_monster),
        ARENA_TEST(exploring_takes_gold_only_if_it_pays),
        ARENA_TEST(a_blocked_route_names_the_blocker),
        ARENA_TEST(travel_costs_what_it_said),
        ARENA_TEST(running_stops_at_a_side_passage),
        ARENA_TEST(inspection_gives_the_numbers_that_the_rules_use),
        ARENA_TEST(a_bad_setup_is_named),
        ARENA_TEST(a_death_is_final_only_after_a_warning),
        ARENA_TEST(wounds_are_old_after_the_stairs),
        ARENA_TEST(exploring_spares_braziers_and_leaves_what_it_cannot_hold),
        ARENA_TEST(exploring_says_when_to_make_for_the_stairs),
        ARENA_TEST(a_route_asks_before_it_turns_your_back_or_nears_the_hunter),
    };
    return cmocka_run_group_tests_name("run", tests, NULL, NULL);
}
