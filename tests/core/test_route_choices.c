/* Which way exploring and travel take, what they turn aside for, and what they stop for. */
#include "support/glass.h"
#include "support/observe.h"

#define EXPLORE COMMAND(SG_EXPLORE)
#define RUN COMMAND(SG_RUN, SG_E)
#define TRAVEL(x, y) COMMAND(SG_TRAVEL, .target = AT(x, y))

#define SCENERY                                                                                    \
    XML(ENTITY("Pot", "<Obstacle/><Health/>"), ENTITY("Embers", "<Hazard/>"),                      \
        ENTITY("Ladder", "<Stairs/>"), ENTITY("Gem", "<Item/>"),                                   \
        HEIR("Sleeper", "Brute", "<Mind sight='0' deaf='true'/>"),                                 \
        ENTITY("Smoke", "<Hazard/><Lifetime turns='900'/>"), ENTITY("Idol", "<Item/><Relic/>"),    \
        ENTITY("Stall", "<Shop/>" HOLDS("Gem")), HEIR("Bazaar", "Stall", "<Stairs/>"),             \
        HEIR("Pet", "Dummy", "<Bonus charmed='1'/>"), GOLD("Purse", 2))
#define LEGEND                                                                                     \
    "v=Pot ^=Embers >=Ladder g=Gem z=Sleeper s=Smoke r=Idol S=Stall Z=Bazaar p=Pet $=Purse "       \
    "+=Door ==Chest *=Crystal"

static const struct sg_preview *preview(const struct arena *arena, struct sg_command command)
{
    return sg_game_preview(arena->game, &command);
}

/* The end of the known way that exploring would take. */
static struct sg_point explores_to(const struct arena *arena)
{
    const struct sg_preview *way = preview(arena, EXPLORE);
    assert_int_equal(way->result, SG_DONE);
    return way->cells[way->cell_count - 1];
}

/* Does a command, and returns the reason to stop, or "on". */
static const char *step(struct arena *arena, struct sg_command command)
{
    arena_do(arena, command);
    return arena->outcome.stop ? arena->outcome.stop : "on";
}

#define assert_goes_on(command) assert_string_equal(step(arena, command), "on")

TEST(exploring_turns_aside_four_steps_for_loot)
{
    STAGE("g....@.........*", LEGEND, .xml = SCENERY);
    assert_true(explores_to(arena).x > 6);
    arena_move(arena, SG_W, 1);
    assert_at(explores_to(arena), 1, 1);

    /* They are steps on foot, and round whatever is in the way. */
    RESTAGE("g:@.........* .v.########## ...##########", LEGEND, .xml = SCENERY);
    assert_at(explores_to(arena), 1, 1);
    RESTAGE("g::@.........* .:v.########## ....##########", LEGEND, .xml = SCENERY);
    assert_true(explores_to(arena).x > 4);
}

TEST(exploring_turns_aside_for_a_locked_chest_only_with_a_key)
{
    STAGE("L..@.........*", LEGEND " L=Safe",
          .xml = XML(SCENERY, HEIR("Safe", "Chest", "<Lock/>")));
    assert_true(explores_to(arena).x > 4);
    RESTAGE("L..@.........*", LEGEND " L=Safe", "Key",
            XML(SCENERY, HEIR("Safe", "Chest", "<Lock/>")));
    assert_at(explores_to(arena), 1, 1);
}

TEST(exploring_turns_aside_for_the_nearest_loot_that_it_could_use)
{
    STAGE("g..@.gr.........*", LEGEND, "Idol Gem", SCENERY);
    assert_at(explores_to(arena), 6, 1);
    arena_move(arena, SG_W, 1);
    assert_at(explores_to(arena), 1, 1);
    arena_move(arena, SG_E, 3);
    assert_true(explores_to(arena).x > 8); /* nobody has two of a relic */
    RESTAGE("r.@........*", LEGEND, .xml = SCENERY);
    assert_at(explores_to(arena), 1, 1);
}

TEST(exploring_turns_aside_eight_steps_for_a_shop_that_is_new)
{
    STAGE("S@..................*", LEGEND, .xml = SCENERY);
    arena_move(arena, SG_E, 8);
    assert_true(explores_to(arena).x > 10);
    arena_move(arena, SG_W, 1);
    assert_at(explores_to(arena), 1, 1);
    arena_move(arena, SG_W, 7);
    assert_contains(step(arena, EXPLORE), "on offer");
    assert_goes_on(EXPLORE);
    assert_true(explores_to(arena).x > 2);
    assert_string_equal(step(arena, TRAVEL(1, 1)), "");
}

TEST(a_shop_at_the_stairs_is_neither_a_detour_nor_a_stop)
{
    STAGE("Z.@.........*", LEGEND, .xml = SCENERY, .mode = "twice");
    assert_true(explores_to(arena).x > 3);
    RESTAGE("@Z.........*", LEGEND, .xml = SCENERY, .mode = "twice");
    assert_goes_on(EXPLORE);
    RESTAGE("@S.........", LEGEND, .xml = XML(SCENERY, BLIND));
    assert_goes_on(EXPLORE);
}

TEST(without_goals_exploring_fetches_the_nearest_thing_and_forgets_what_it_no_longer_wants)
{
    STAGE("g.@...$", LEGEND, .xml = XML(SCENERY, BLIND));
    assert_at(explores_to(arena), 1, 1);
    arena_move(arena, SG_E, 2);
    assert_at(explores_to(arena), 7, 1);
    arena_move(arena, SG_W, 4);
    arena_move(arena, SG_E, 2); /* four steps cost all that the gold is worth */
    arena_refused(arena, EXPLORE, "Nothing is left to explore.");
}

TEST(exploring_with_goals_suggests_a_way_on_when_it_is_stuck)
{
    STAGE("@.:*", LEGEND, .xml = SCENERY);
    arena_refused(arena, EXPLORE, "on foot: look for a lever,");
}

TEST(a_route_goes_round_smoke_that_it_saw_unless_there_is_no_other_way)
{
    STAGE("*.s@...... .########. ..........", LEGEND, .xml = SCENERY);
    arena_move(arena, SG_E, 5);
    arena_do(arena, TRAVEL(1, 1));
    assert_at(arena->view->at, 10, 2);
    arena_move(arena, SG_NW, 1);
    arena_do(arena, EXPLORE);
    assert_at(arena->view->at, 10, 2);

    RESTAGE(">.s@......", LEGEND, .xml = SCENERY, .mode = "twice");
    arena_move(arena, SG_E, 5);
    assert_at(preview(arena, TRAVEL(1, 1))->lands, 8, 1);
    assert_at(explores_to(arena), 1, 1);
}

TEST(the_cost_of_a_way_counts_doors_and_the_walker_s_pace)
{
    STAGE("@.+..", LEGEND, "Spry", XML(SCENERY, TRAIT("Spry", "<Bonus step='-50'/>")));
    assert_int_equal(preview(arena, TRAVEL(3, 1))->sand_ms, 2 * TURN_MS / 2 + TURN_MS);
    assert_int_equal(preview(arena, TRAVEL(3, 1))->cell_count, 2);
    assert_int_equal(preview(arena, EXPLORE)->sand_ms, TURN_MS / 2); /* of one step */
    RESTAGE("@...", .holds = "Fleet", .xml = TRAIT("Fleet", "<Bonus step='-100'/>"));
    assert_int_equal(preview(arena, TRAVEL(4, 1))->sand_ms, 3 * TURN_MS);
}

TEST(a_route_goes_round_a_monster_on_whichever_side_is_free)
{
    STAGE("..... .zzz. .z@z. ..zz. .....", LEGEND, .xml = SCENERY);
    assert_at(preview(arena, TRAVEL(3, 5))->lands, 2, 4);
    assert_at(preview(arena, TRAVEL(1, 3))->lands, 2, 4);
    arena_refused(arena, TRAVEL(3, 1), "in the way");
    RESTAGE("..... ..zz. .z@z. .zzz. .....", LEGEND, .xml = SCENERY);
    assert_at(preview(arena, TRAVEL(3, 1))->lands, 2, 2);
    RESTAGE("@p.", LEGEND, .xml = SCENERY);
    assert_goes_on(TRAVEL(3, 1)); /* a friend makes way, and is no reason to stop */
}

TEST(a_route_asks_about_attacks_only_if_they_would_hurt_you)
{
    STAGE("...@.Bd", .xml = "<entity name='Brute' merge='true'><Bonus charmed='1'/></entity>");
    arena_wait(arena, 2);
    assert_string_equal(arena_thing(arena, "Brute").intent, "attacks");
    assert_int_equal(arena_try(arena, TRAVEL(1, 1)), SG_DONE);
    RESTAGE("...@h", "h=Hot",
            .xml = HEIR("Hot", "Dummy", "<rule on='turn'><Area shape='ring'/><Damage/></rule>"));
    arena_wait(arena, 1);
    assert_int_equal(arena_thing(arena, "Hot").threat, 1);
    assert_int_equal(arena_try(arena, TRAVEL(1, 1)), SG_DONE);
}

TEST(travel_goes_on_past_a_monster_that_it_comes_no_nearer_to)
{
    STAGE("@...... ....... ..d.... ....... ......g", LEGEND, .xml = SCENERY);
    arena_wait(arena, 1);
    assert_goes_on(TRAVEL(7, 1));
    assert_goes_on(TRAVEL(7, 1));
    assert_contains(step(arena, RUN), "dummy in sight");
    assert_contains(step(arena, TRAVEL(4, 2)), "dummy in sight");

    RESTAGE("d.@....", .xml = BLIND);
    arena_wait(arena, 1);
    assert_contains(step(arena, TRAVEL(7, 1)), "dummy in sight");
}

TEST(travel_away_from_a_monster_heeds_neither_sleepers_nor_friends_nor_things_ahead)
{
    STAGE("d@...pz ######v", LEGEND, .xml = SCENERY);
    arena_wait(arena, 1);
    assert_goes_on(TRAVEL(5, 1));
}

TEST(travel_away_from_a_monster_stops_if_it_wakes_or_could_strike)
{
    STAGE("d.@....");
    assert_false(arena_thing(arena, "Dummy").awake);
    assert_contains(step(arena, TRAVEL(7, 1)), "dummy in sight");
    assert_goes_on(TRAVEL(7, 1));

    RESTAGE(
        "o@....", "o=Spitter",
        .xml = HEIR("Spitter", "Brute", "<Aim range='5'/><Windup turns='1'/><Area shape='line'/>"));
    arena_wait(arena, 1);
    assert_contains(step(arena, TRAVEL(6, 1)), "brute in sight");
    assert_int_equal(arena_hurt(arena), 0);
}

TEST(a_stop_names_the_nearest_of_those_awake_or_else_of_the_sleepers)
{
#define NAMED(name, parent) HEIR(name, parent, "<Look label='" name "'/>")
    STAGE("a@.....z", "a=Ape z=Sleeper", .xml = XML(SCENERY, NAMED("Ape", "Sleeper")));
    assert_contains(step(arena, RUN), "Ape in sight");
    RESTAGE("a@..d", "a=Ape", .xml = NAMED("Ape", "Dummy"));
    arena_wait(arena, 1);
    arena_do(arena, COMMAND(SG_RUN, SG_E));
    assert_contains(step(arena, COMMAND(SG_RUN, SG_W)), "Ape in sight");
}

TEST(only_a_wound_to_you_or_a_message_that_matters_stops_a_route)
{
    STAGE("@mhcb... ..v#####", "m=Murmur h=Shrug c=Crack b=Bonanza v=Pot", "Plate",
          XML(SCENERY, TRAIT("Plate", "<Immune harm='fire'/>"), TRAP("Murmur", "<Say text='Hm.'/>"),
              TRAP("Shrug", "<Heal amount='1'/>"), TRAP("Crack", "<Say text='Crack!' tone='bad'/>"),
              TRAP("Bonanza", "<Say text='Lo!' tone='good'/><Sand seconds='5'/>")));
    assert_goes_on(TRAVEL(6, 1));
    assert_goes_on(TRAVEL(8, 1));
    assert_string_equal(step(arena, TRAVEL(8, 1)), "");
    assert_string_equal(step(arena, TRAVEL(8, 1)), "");
    assert_said("Lo!");

    RESTAGE("@t... .z###", "t=Blast z=Sleeper",
            .xml = XML(SCENERY, TRAP("Blast", "<Area shape='ring'/><Damage/>")));
    assert_lacks(step(arena, TRAVEL(5, 1)), "hurt");
    assert_int_equal(arena_wounds(arena, "Sleeper"), 1);
}

TEST(only_exploring_stops_at_a_crystal_s_chest_and_only_if_it_is_rigged)
{
#define CHESTS                                                                                     \
    XML(ENTITY("Box", "<Look description='It ticks.'/><Openable/><Chest/>"),                       \
        HEIR("Plain", "Box", HOLDS("Crystal")),                                                    \
        HEIR("Rigged", "Plain", "<rule on='open'><Noise/></rule>"),                                \
        HEIR("Decoy", "Box", "<Rumour/><rule on='open'><Noise/></rule>"))
    STAGE("@..=", "==Rigged", .xml = CHESTS);
    assert_goes_on(EXPLORE);
    assert_goes_on(TRAVEL(4, 1));
    RESTAGE("@.=", "==Plain", .xml = CHESTS);
    assert_goes_on(EXPLORE);
    RESTAGE("@.=........*", "==Decoy *=Crystal", .xml = CHESTS);
    assert_goes_on(EXPLORE);
}

TEST(with_goals_known_exploring_does_not_turn_back_for_the_sand)
{
    STAGE("@...>", LEGEND, .xml = XML(SCENERY, MODE("start_seconds='9'")), .mode = "twice");
    assert_goes_on(EXPLORE);
}

TEST(exploring_turns_back_only_for_stairs_that_would_open)
{
    const char *xml = XML(SCENERY, MODE("start_seconds='23' turn_ms='1000' goals='false'"));
    STAGE("@>............", LEGEND, .xml = xml, .mode = "twice");
    assert_goes_on(EXPLORE); /* on the stairs, with two steps' sand to spare */
    assert_goes_on(EXPLORE); /* one step away, with one to spare */
    assert_contains(step(arena, EXPLORE), "make for the stairs");
    RESTAGE(">@................*", LEGEND, .xml = xml, .mode = "twice");
    for (int steps = 0; steps < 5; steps++)
        assert_goes_on(EXPLORE);
}

TEST(a_message_stops_a_route_where_no_sand_runs)
{
    STAGE("@c..", "c=Crack",
          .xml = XML(TRAP("Crack", "<Say text='Crack!' tone='bad'/>"), MODE("clock='none'")));
    assert_string_equal(step(arena, RUN), "");
}

TEST(a_run_stops_level_with_a_side_passage_and_nowhere_else)
{
    STAGE("###.###### @......... ######.###");
    for (int x = 2; x < 10; x++)
        assert_string_equal(step(arena, RUN), x == 4 || x == 7 ? "" : "on");
}

TEST(turning_back_retraces_the_steps_that_exploring_took)
{
    STAGE("........@.........*", LEGEND, .xml = XML(SCENERY, GLASS("")));
    for (int steps = 0; steps < 5; steps++)
        arena_do(arena, EXPLORE);
    arena_do(arena, UNDO);
    assert_at(arena->view->at, 9 + 5 - 3, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(exploring_turns_aside_four_steps_for_loot),
        ARENA_TEST(exploring_turns_aside_for_a_locked_chest_only_with_a_key),
        ARENA_TEST(exploring_turns_aside_for_the_nearest_loot_that_it_could_use),
        ARENA_TEST(exploring_turns_aside_eight_steps_for_a_shop_that_is_new),
        ARENA_TEST(a_shop_at_the_stairs_is_neither_a_detour_nor_a_stop),
        ARENA_TEST(
            without_goals_exploring_fetches_the_nearest_thing_and_forgets_what_it_no_longer_wants),
        ARENA_TEST(exploring_with_goals_suggests_a_way_on_when_it_is_stuck),
        ARENA_TEST(a_route_goes_round_smoke_that_it_saw_unless_there_is_no_other_way),
        ARENA_TEST(the_cost_of_a_way_counts_doors_and_the_walker_s_pace),
        ARENA_TEST(a_route_goes_round_a_monster_on_whichever_side_is_free),
        ARENA_TEST(a_route_asks_about_attacks_only_if_they_would_hurt_you),
        ARENA_TEST(travel_goes_on_past_a_monster_that_it_comes_no_nearer_to),
        ARENA_TEST(travel_away_from_a_monster_heeds_neither_sleepers_nor_friends_nor_things_ahead),
        ARENA_TEST(travel_away_from_a_monster_stops_if_it_wakes_or_could_strike),
        ARENA_TEST(a_stop_names_the_nearest_of_those_awake_or_else_of_the_sleepers),
        ARENA_TEST(only_a_wound_to_you_or_a_message_that_matters_stops_a_route),
        ARENA_TEST(only_exploring_stops_at_a_crystal_s_chest_and_only_if_it_is_rigged),
        ARENA_TEST(with_goals_known_exploring_does_not_turn_back_for_the_sand),
        ARENA_TEST(exploring_turns_back_only_for_stairs_that_would_open),
        ARENA_TEST(a_message_stops_a_route_where_no_sand_runs),
        ARENA_TEST(a_run_stops_level_with_a_side_passage_and_nowhere_else),
        ARENA_TEST(turning_back_retraces_the_steps_that_exploring_took),
    };
    return cmocka_run_group_tests_name("route choices", tests, NULL, NULL);
}
