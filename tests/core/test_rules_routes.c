/* The rules of exploring, travelling and running, and of when each stops. */
#include "base/memory.h"
#include "support/observe.h"
#include "support/props.h"

#define EXPLORE COMMAND(SG_EXPLORE)
#define RUN COMMAND(SG_RUN, SG_E)
#define TRAVEL(x, y) COMMAND(SG_TRAVEL, .target = AT(x, y))

#define SCENERY                                                                                    \
    XML(ENTITY("Pot", "<Obstacle/><Health/>"), ENTITY("Embers", "<Hazard/>"),                      \
        ENTITY("Ladder", "<Stairs/>"), ENTITY("Gem", "<Item/>"),                                   \
        HEIR("Sleeper", "Brute", "<Mind sight='0'/>"),                                             \
        ENTITY("Smoke", "<Hazard/><Lifetime turns='50'/>"))
#define SCENERY_LEGEND                                                                             \
    "v=Pot ^=Embers >=Ladder g=Gem z=Sleeper s=Smoke +=Door L=LockedDoor ==Chest *=Crystal"

/* Repeats a command as a front end would, and returns the reason for the stop, or the refusal. */
static const char *repeat(struct arena *arena, struct sg_command command)
{
    for (int step = 0; step < 100; step++) {
        if (arena_try(arena, command) != SG_DONE) {
            assert_string_equal(arena->outcome.stop, "");
            return arena->outcome.text;
        }
        if (arena->outcome.stop)
            return arena->outcome.stop;
    }
    fail_msg("verb %d never stopped", command.verb);
    return "";
}

TEST(a_single_command_has_no_reason_to_stop)
{
    STAGE("@B");
    arena_wait(arena, 2);
    assert_null(arena->outcome.stop);
    arena_refused(arena, COMMAND(SG_MOVE, SG_W), "wall");
    assert_null(arena->outcome.stop);
}

TEST(travel_says_why_a_place_cannot_be_reached)
{
    STAGE(".:@^.#.", SCENERY_LEGEND, .xml = XML(SCENERY, BLIND));
    arena_refused(arena, TRAVEL(7, 1), "do not know");
    arena_refused(arena, TRAVEL(3, 1), "already there");
    arena_refused(arena, TRAVEL(2, 1), "Nobody can stand");
    arena_refused(arena, TRAVEL(6, 1), "Nobody can stand");
    arena_refused(arena, TRAVEL(5, 1), "hazard");
    arena_refused(arena, TRAVEL(1, 1), "no way");
}

TEST(travel_goes_round_whatever_it_can)
{
    static const char *const maps[] = {"@.v.. .....", "@.^.. .....", "@.s.. .....", "@.=.. .....",
                                       "@.:.. ....."};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        STAGE(maps[i], SCENERY_LEGEND, .xml = SCENERY);
        assert_string_equal(repeat(arena, TRAVEL(5, 1)), "");
        assert_at(arena->view->at, 5, 1);
        assert_int_equal(arena->view->turn, 4);
    }
}

TEST(travel_breaks_through_where_it_must_and_counts_the_blow)
{
    STAGE("@.v~.", SCENERY_LEGEND, "Lame",
          XML(SCENERY, TRAIT("Lame", "<Bonus step='100'/>"),
              "<terrain name='Water' merge='true' cost='300'/>"));
    int before_ms = arena->view->sand_ms;
    assert_int_equal(sg_game_preview(arena->game, &TRAVEL(5, 1))->sand_ms,
                     (2 + 3 + 6 + 2) * TURN_MS);
    assert_string_equal(repeat(arena, TRAVEL(5, 1)), "");
    assert_int_equal(before_ms - arena->view->sand_ms, (2 + 3 + 6 + 2) * TURN_MS);
}

TEST(a_free_step_does_not_make_the_whole_way_look_free)
{
    STAGE("@...", .holds = "Fleet", .xml = TRAIT("Fleet", "<Bonus step='-100' when='striding'/>"));
    assert_int_equal(sg_game_preview(arena->game, &TRAVEL(4, 1))->sand_ms, 3 * TURN_MS);
}

TEST(travel_ends_in_a_doorway_but_in_front_of_a_chest)
{
    STAGE("@.+", SCENERY_LEGEND, .xml = SCENERY);
    assert_string_equal(repeat(arena, TRAVEL(3, 1)), "");
    assert_at(arena->view->at, 3, 1);
    RESTAGE("@.=", SCENERY_LEGEND, .xml = SCENERY);
    assert_string_equal(repeat(arena, TRAVEL(3, 1)), "");
    assert_at(arena->view->at, 2, 1);
}

TEST(travel_steps_round_a_sleeper_if_that_is_no_longer_and_never_strikes)
{
    STAGE("@z. ...", SCENERY_LEGEND, .xml = SCENERY);
    assert_string_equal(repeat(arena, TRAVEL(3, 1)), "");
    assert_int_equal(arena->view->turn, 2);
    RESTAGE("... @z. .z.", SCENERY_LEGEND, .xml = SCENERY);
    assert_string_equal(repeat(arena, TRAVEL(3, 2)), "");
    assert_int_equal(arena->view->turn, 2);
    RESTAGE("@z.", SCENERY_LEGEND, .xml = SCENERY);
    arena_refused(arena, TRAVEL(3, 1), "in the way");
    arena_refused(arena, RUN, "in the way");
}

TEST(travel_asks_only_when_you_are_under_attack)
{
    STAGE("d..@B");
    assert_int_equal(arena_try(arena, TRAVEL(2, 1)), SG_DONE);
    arena_wait(arena, 1);
    assert_asks(TRAVEL(2, 1), "under attack");
}

TEST(running_stops_before_whatever_is_in_the_way)
{
    static const char *const maps[] = {"@..#.", "@..v.", "@..^.", "@..:.", "@..=."};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        STAGE(maps[i], SCENERY_LEGEND, .xml = SCENERY);
        assert_string_equal(repeat(arena, RUN), "");
        assert_at(arena->view->at, 3, 1);
    }
}

TEST(running_stops_where_a_side_opens_and_not_where_one_closes)
{
    static const char *const maps[] = {"..##.## @...... #######", "####### @...... ..##.##",
                                       "####.## @...... .......", "....... @...... ####.##"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        STAGE(maps[i]);
        assert_string_equal(repeat(arena, RUN), "");
        assert_at(arena->view->at, 5, 2);
    }
}

TEST(a_wound_stops_a_route_and_a_death_needs_no_reason)
{
    STAGE("@.t...", "t=Pin", .xml = TRAP("Pin", DAMAGE(1, "fire")));
    assert_contains(repeat(arena, RUN), "hurt");
    RESTAGE("@.t...", "t=Pitfall", .xml = TRAP("Pitfall", DAMAGE(900, "fire")));
    assert_string_equal(repeat(arena, RUN), "");
    assert_int_equal(arena->view->deaths, 1);
    RESTAGE("@.t...", "t=Pitfall",
            .xml = XML(TRAP("Pitfall", DAMAGE(900, "fire")), MODE("one_life='true'")));
    assert_string_equal(repeat(arena, RUN), "");
}

TEST(a_sleeper_stops_a_route_once_and_a_waker_every_time)
{
    STAGE("@........z", SCENERY_LEGEND, .xml = SCENERY);
    assert_contains(repeat(arena, RUN), "brute in sight");
    assert_at(arena->view->at, 5, 1);
    arena_do(arena, RUN);
    assert_null(arena->outcome.stop);
    RESTAGE("@....d");
    arena_wait(arena, 1);
    assert_contains(repeat(arena, RUN), "dummy in sight");
}

TEST(a_stop_names_the_nearest_monster_that_is_awake)
{
    STAGE("z@..do", "z=Sleeper o=Ox",
          .xml = XML(SCENERY, HEIR("Ox", "Dummy", "<Look label='ox'/>")));
    assert_contains(repeat(arena, RUN), "dummy in sight");
}

TEST(the_hunter_stops_a_route_only_from_three_steps_away)
{
    STAGE("@..............", .xml = XML(ENTITY("Doom", "<Nemesis slowest='1000' fastest='1000'/>"),
                                        MODE("hunter='Doom' start_seconds='1'")));
    arena_wait(arena, 5);
    int column = arena_thing(arena, "Doom").at.x;
    assert_contains(repeat(arena, RUN), "Doom in sight");
    assert_at(arena->view->at, column - 3, 1);
    assert_int_equal(arena_try(arena, COMMAND(SG_MOVE, SG_E)), SG_DONE);
    assert_asks(COMMAND(SG_MOVE, SG_E), "within reach of the Doom");
}

TEST(low_sand_stops_a_route)
{
    STAGE("@.....", .xml = MODE("start_seconds='31'"));
    assert_contains(repeat(arena, RUN), "sand is low");
    assert_at(arena->view->at, 3, 1);
}

TEST(a_find_stops_a_route_only_when_it_is_new)
{
    STAGE("@.......g.", SCENERY_LEGEND, .xml = SCENERY);
    assert_contains(repeat(arena, RUN), "You find: Gem");
    assert_at(arena->view->at, 4, 1);
    assert_string_equal(repeat(arena, RUN), "");
    assert_at(arena->view->at, 9, 1);
}

TEST(a_sign_stops_a_route_and_gold_does_not)
{
    STAGE("@.$..n..", "$=Purse n=Notice",
          .xml = XML(GOLD("Purse", 3), ENTITY("Notice", "<Sign text='Psst.'/>")));
    repeat(arena, RUN);
    assert_at(arena->view->at, 6, 1);
}

TEST(a_route_stops_once_when_the_way_down_is_open_and_known)
{
    STAGE(">@.*...", SCENERY_LEGEND, .xml = SCENERY, .mode = "twice");
    assert_contains(repeat(arena, RUN), "know the stairs");
    assert_at(arena->view->at, 4, 1);
    assert_string_equal(repeat(arena, RUN), "");
    assert_at(arena->view->at, 7, 1);
}

TEST(exploring_turns_back_with_twenty_seconds_in_hand_and_running_does_not)
{
    const char *map = ">@..............................";
    const char *xml = XML(SCENERY, MODE("start_seconds='29' turn_ms='1000' goals='false'"));
    STAGE(map, SCENERY_LEGEND, .xml = xml, .mode = "twice");
    assert_contains(repeat(arena, EXPLORE), "make for the stairs");
    assert_at(arena->view->at, 7, 1);
    RESTAGE(map, SCENERY_LEGEND, .xml = xml, .mode = "twice");
    assert_contains(repeat(arena, RUN), "sand is low");
    assert_contains(repeat(arena, EXPLORE), "make for the stairs");
    RESTAGE(map, SCENERY_LEGEND,
            .xml = XML(SCENERY, MODE("goals='false' start_seconds='9' clock='none'")),
            .mode = "twice");
    assert_contains(repeat(arena, EXPLORE), "Nothing is left");
}

TEST(exploring_says_what_it_leaves)
{
    STAGE("@.L.", SCENERY_LEGEND, .xml = SCENERY);
    assert_contains(repeat(arena, EXPLORE), "a lever or a lock");
    RESTAGE("@.L.", SCENERY_LEGEND, .xml = XML(SCENERY, BLIND));
    assert_contains(repeat(arena, EXPLORE), "what is locked");
    RESTAGE("@.^......", SCENERY_LEGEND, .xml = SCENERY);
    assert_contains(repeat(arena, EXPLORE), "beyond a hazard");
    RESTAGE("@.v......", SCENERY_LEGEND, .xml = XML(SCENERY, BLIND));
    assert_string_equal(repeat(arena, EXPLORE), "Nothing is left to explore.");
    assert_int_equal(arena_count(arena, "Pot"), 0);
}

TEST(exploring_breaks_things_only_when_nothing_else_is_left)
{
    STAGE("gv@...g", SCENERY_LEGEND, .xml = SCENERY);
    arena_do(arena, EXPLORE);
    assert_at(arena->view->at, 4, 1);
}

TEST(exploring_fetches_gold_that_buys_more_than_the_steps_to_it)
{
    STAGE("@..$", "$=Purse", .xml = GOLD("Purse", 2));
    assert_int_equal(arena_try(arena, EXPLORE), SG_DONE);
    RESTAGE("@.$", "$=Purse", .xml = GOLD("Purse", 1));
    arena_refused(arena, EXPLORE, "Nothing is left");
    RESTAGE("@..$", "$=Purse", "Vow",
            XML(GOLD("Purse", 2), ENTITY("Vow", "<Item/><Relic/><Bonus gold='-100'/>")));
    arena_refused(arena, EXPLORE, "Nothing is left");
    RESTAGE("@:$ .:. ...", "$=Purse", .xml = GOLD("Purse", 2));
    arena_refused(arena, EXPLORE, "Nothing is left");
    RESTAGE("@.$", "$=Purse", .xml = XML(GOLD("Purse", 1), MODE("clock='none'")));
    assert_int_equal(arena_try(arena, EXPLORE), SG_DONE);
    RESTAGE("@.$", "$=Purse", .xml = XML(GOLD("Purse", 1), MODE("turn_ms='0'")));
    assert_int_equal(arena_try(arena, EXPLORE), SG_DONE);
}

TEST(exploring_fetches_only_what_there_is_room_for)
{
    static const char pack[] = "Gem Gem Gem Gem Gem Gem", skills[] = "Kick Kick Kick Kick";
    static const struct {
        const char *legend, *holds;
        enum sg_result result;
    } finds[] = {
        {"x=Gem", pack, SG_REFUSED},    {"x=Gem", skills, SG_DONE}, {"x=Kick", pack, SG_DONE},
        {"x=Kick", skills, SG_REFUSED}, {"x=Key", pack, SG_DONE},   {"x=Chest", pack, SG_DONE},
        {"x=Fixture", "", SG_REFUSED},
    };
    for (int i = 0; i < COUNT_OF(finds); i++) {
        STAGE("@.x", finds[i].legend, finds[i].holds,
              XML(SCENERY, ENTITY("Kick", "<Item/><Skill/>"),
                  ENTITY("Fixture", "<Item stowage='never'/>")));
        assert_int_equal(arena_try(arena, EXPLORE), finds[i].result);
    }
}

TEST(a_passing_hazard_out_of_sight_bars_no_way)
{
    STAGE(".s...@..", SCENERY_LEGEND, .xml = SCENERY);
    arena_refused(arena, TRAVEL(1, 1), "hazard");
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena_try(arena, TRAVEL(1, 1)), SG_DONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_single_command_has_no_reason_to_stop),
        ARENA_TEST(travel_says_why_a_place_cannot_be_reached),
        ARENA_TEST(travel_goes_round_whatever_it_can),
        ARENA_TEST(travel_breaks_through_where_it_must_and_counts_the_blow),
        ARENA_TEST(a_free_step_does_not_make_the_whole_way_look_free),
        ARENA_TEST(travel_ends_in_a_doorway_but_in_front_of_a_chest),
        ARENA_TEST(travel_steps_round_a_sleeper_if_that_is_no_longer_and_never_strikes),
        ARENA_TEST(travel_asks_only_when_you_are_under_attack),
        ARENA_TEST(running_stops_before_whatever_is_in_the_way),
        ARENA_TEST(running_stops_where_a_side_opens_and_not_where_one_closes),
        ARENA_TEST(a_wound_stops_a_route_and_a_death_needs_no_reason),
        ARENA_TEST(a_sleeper_stops_a_route_once_and_a_waker_every_time),
        ARENA_TEST(a_stop_names_the_nearest_monster_that_is_awake),
        ARENA_TEST(the_hunter_stops_a_route_only_from_three_steps_away),
        ARENA_TEST(low_sand_stops_a_route),
        ARENA_TEST(a_find_stops_a_route_only_when_it_is_new),
        ARENA_TEST(a_sign_stops_a_route_and_gold_does_not),
        ARENA_TEST(a_route_stops_once_when_the_way_down_is_open_and_known),
        ARENA_TEST(exploring_turns_back_with_twenty_seconds_in_hand_and_running_does_not),
        ARENA_TEST(exploring_says_what_it_leaves),
        ARENA_TEST(exploring_breaks_things_only_when_nothing_else_is_left),
        ARENA_TEST(exploring_fetches_gold_that_buys_more_than_the_steps_to_it),
        ARENA_TEST(exploring_fetches_only_what_there_is_room_for),
        ARENA_TEST(a_passing_hazard_out_of_sight_bars_no_way),
    };
    return cmocka_run_group_tests_name("rules: routes", tests, NULL, NULL);
}
