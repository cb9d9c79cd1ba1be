/* Steps, falls, pushes and arrivals: who ends up where, and who hears of it. */
#include "support/sketch.h"
#include "world/move.h"

static const char cast[] =
    XML(TRAIT("Feet", TELLS("step") TELLS("roll")),
        TRAIT("Hooves", "<Trigger on='step'/><Say text='clop!'/>"),
        TRAIT("Wheels", "<Trigger on='roll'/><Say text='whirr!'/>"),
        ENTITY("Mat", LOOK("m", "mat") TELLS("enter") TELLS("leave")),
        TRAIT("Wary", TELLS("enter") TELLS("leave") TELLS("appear")),
        ENTITY("Block", LOOK("O", "block") "<Obstacle/><Pushable fills='Floor'/>"),
        TRAIT("Steady", "<Bonus steady='1'/>"),
        TRAIT("Lame", "<Bonus step='1000' roll_cells='9' roll_energy='2'/>"),
        TRAIT("Nimble", "<Bonus step='-500' roll_cells='-9' roll_energy='-9'/>"),
        TRAIT("Bully", "<rule><if of='target' entity='Rat'/><Bonus step='100'/></rule>"),
        HEIR("Hatch", "Gate", LOOK("H", "hatch") TELLS("open")));

static int load(void **state)
{
    (void)state;
    return sketch_open(cast);
}

static bool sleeps(const struct entity *creature)
{
    return sg_stance(world, creature).intent == INTENT_SLEEP;
}

TEST(a_mover_hears_how_it_travelled)
{
    sketch("@....");
    hand(world->player, "Feet");
    hand(world->player, "Hooves");
    hand(world->player, "Wheels");
    sg_move(world, world->player, AT(1, 0), BY_FOOT, NULL);
    assert_false(logged(SG_EVENT_PUSH).whom);
    assert_string_equal(heard(), "Clop! Step!");
    sg_move(world, world->player, AT(3, 0), BY_ROLL, NULL);
    assert_string_equal(heard(), "Whirr! Roll!");
    sg_move(world, world->player, AT(3, 0), BY_FOOT, NULL);
    assert_silence();
    sg_move(world, world->player, AT(4, 0), BY_FORCE, NULL);
    assert_point(logged(SG_EVENT_PUSH).at, 4, 0);
    assert_silence();
    assert_point(world->player->at, 4, 0);
}

TEST(things_hear_who_enters_and_leaves_their_cell)
{
    sketch("@m.r");
    hand(world->player, "Wary");
    sg_move(world, world->player, AT(1, 0), BY_FOOT, NULL);
    assert_string_equal(heard(), "Enter!");
    sg_move(world, world->player, AT(2, 0), BY_FORCE, NULL);
    assert_string_equal(heard(), "Leave!");
    /* Neither is told that the other has left the cell that it now has. */
    hand(the("Rat"), "Wary");
    sg_trade_places(world, world->player, AT(3, 0), BY_FOOT);
    assert_silence();
}

TEST(the_dead_do_not_move)
{
    sketch("@r.");
    struct entity *rat = the("Rat");
    sg_destroy(world, rat);
    sg_move(world, rat, AT(2, 0), BY_FORCE, NULL);
    assert_nowhere(rat->at);
}

TEST(what_falls_into_a_pit_dies_at_its_edge)
{
    sketch("@r:#r:");
    struct entity *rat = the("Rat"), *potion = hand(rat, "Potion");
    sg_move(world, rat, AT(2, 0), BY_FORCE, world->player);
    assert_true(rat->doomed);
    assert_point(potion->at, 1, 0);
    assert_point(logged(SG_EVENT_FALL).at, 2, 0);
    assert_int_equal(logged(SG_EVENT_FALL).who, world->player->id.number);
    assert_int_equal(logged(SG_EVENT_DEATH).who, world->player->id.number);
    assert_false(logged(SG_EVENT_PUSH).whom);
    assert_string_equal(heard(), "The rat falls into the pit.");

    sg_move(world, the("Rat"), AT(5, 0), BY_FORCE, NULL);
    assert_null(find_in(world, "Rat"));
    assert_silence();

    sg_move(world, put("Block", AT(1, 0)), AT(2, 0), BY_FORCE, NULL);
    assert_false(sg_cell_is(world, AT(2, 0), CELL_PIT));
}

TEST(trading_places_forces_the_other_into_the_cell_left)
{
    sketch("@r.");
    put("Mat", AT(0, 0));
    hand(world->player, "Feet");
    hand(the("Rat"), "Feet");
    sg_trade_places(world, world->player, AT(1, 0), BY_ROLL);
    assert_point(world->player->at, 1, 0);
    assert_point(the("Rat")->at, 0, 0);
    assert_int_equal(logged(SG_EVENT_PUSH).whom, the("Rat")->id.number);
    assert_point(logged(SG_EVENT_PUSH).at, 0, 0);
    assert_string_equal(heard(), "Enter! Roll! Leave!");

    sg_trade_places(world, world->player, AT(2, 0), BY_FOOT);
    assert_point(world->player->at, 2, 0);
    sg_trade_places(world, world->player, AT(2, 0), BY_FOOT);
    assert_false(logged(SG_EVENT_PUSH).whom);
}

TEST(a_creature_appears_awake_in_a_free_cell_and_waits_a_turn)
{
    sketch("#@.#");
    world->state.now = 300;
    struct entity *rat = make("Rat"), *potion = make("Potion"), *vase = make("Vase");
    hand(rat, "Wary");
    assert_true(sg_appear(world, rat, AT(1, 0)));
    assert_point(rat->at, 2, 0);
    assert_int_equal(rat->due, 400);
    assert_false(sleeps(rat));
    assert_string_equal(logged(SG_EVENT_APPEAR).name, "Rat");
    assert_string_equal(heard(), "Appear!");

    assert_true(sg_appear(world, potion, AT(1, 0)));
    assert_point(potion->at, 1, 0);
    assert_false(sg_appear(world, vase, AT(1, 0)));
    assert_true(vase->doomed);
}

TEST(only_a_creature_that_is_seen_to_rise_is_announced)
{
    sketch("@..#.");
    sg_rise(world, make("Rat"), AT(1, 0));
    assert_int_equal(last_tone(), SG_TONE_BAD);
    assert_heard("The rat rises");
    sg_rise(world, make("Pet"), AT(2, 0));
    assert_int_equal(last_tone(), SG_TONE_GOOD);
    assert_heard("The pet rises");
    sg_rise(world, make("Potion"), AT(1, 0));
    sg_rise(world, make("Rat"), AT(4, 0));
    sg_rise(world, make("Rat"), AT(1, 0)); /* there is no room left */
    assert_silence();
}

TEST(a_closed_thing_hears_of_its_opening_only_when_it_opens)
{
    sketch("@H!");
    put("Potion", AT(1, 0));
    assert_ptr_equal(sg_closed_at(world, AT(1, 0)), the("Hatch"));
    assert_null(sg_closed_at(world, AT(2, 0)));
    sg_open_cell(world, world->player, AT(2, 0));
    sg_open_cell(world, world->player, AT(1, 0));
    assert_null(strstr(heard(), "Open!"));
    sg_open_cell(world, world->player, AT(1, 0));
    assert_string_equal(heard(), "Open!");
    assert_null(sg_closed_at(world, AT(1, 0)));
}

TEST(a_step_takes_the_terrains_time_by_the_walkers_pace)
{
    sketch("@.~rp");
    struct entity *hero = world->player;
    hand(hero, "Bully");
    assert_int_equal(sg_step_time(world, hero, AT(1, 0)), 100);
    assert_int_equal(sg_step_time(world, hero, AT(2, 0)), 150);
    assert_int_equal(sg_step_time(world, hero, AT(3, 0)), 200);
    assert_int_equal(sg_step_time(world, hero, AT(4, 0)), 100);
    hand(hero, "Lame");
    assert_int_equal(sg_step_time(world, hero, AT(2, 0)), 1650);
    hand(hero, "Lame");
    assert_int_equal(sg_step_time(world, hero, AT(1, 0)), 20 * TURN);
    hand(the("Rat"), "Nimble");
    assert_int_equal(sg_step_time(world, the("Rat"), AT(2, 0)), 0);
}

TEST(a_roll_stays_in_sight_and_is_never_free)
{
    sketch("@");
    assert_int_equal(sg_roll_cells(world, world->player), 3);
    struct entity *lame = hand(world->player, "Lame");
    assert_int_equal(sg_roll_cells(world, world->player), 5);
    assert_int_equal(sg_roll_energy(world, world->player), 5);
    sg_destroy(world, lame);
    hand(world->player, "Nimble");
    assert_int_equal(sg_roll_cells(world, world->player), 1);
    assert_int_equal(sg_roll_energy(world, world->player), 1);
}

static bool can_go_round(const char *picture)
{
    sketch(picture);
    return sg_can_be_walked_round(world, AT(1, 1));
}

TEST(a_cell_can_be_walked_round_if_its_open_neighbours_stay_joined)
{
    assert_true(can_go_round("... .@. ..."));
    assert_true(can_go_round("### #@. ###"));
    assert_true(can_go_round("### .@. ..."));
    assert_true(can_go_round("#.# #@. ###")); /* by a diagonal step */
    assert_true(can_go_round("#.# .@# ###"));
    assert_true(can_go_round("#+# .@. ###"));
    assert_false(can_go_round("### .@. ###"));
    assert_false(can_go_round("#.# #@# #.#"));
    assert_false(can_go_round(".#. #@# ###"));
    assert_false(can_go_round(".## #@# .##"));
    assert_false(can_go_round("##. .@# ###"));
    assert_false(can_go_round(".v. .@. .:."));
}

TEST(a_block_keeps_to_its_room_and_off_all_that_matters)
{
    sketch("O.:^!.#+vr*%k@");
    struct entity *block = the("Block");
    for (int x = 1; x < world->cells.width; x++)
        assert_int_equal(sg_block_fits(world, block, AT(x, 0)), x <= 5);
    VEC_PUSH(world->rooms, (struct rect){3, 0, 2, 1});
    assert_true(sg_block_fits(world, block, AT(2, 0)));
    VEC_PUSH(world->rooms, (struct rect){0, 0, 2, 1});
    assert_true(sg_block_fits(world, block, AT(1, 0)));
    assert_false(sg_block_fits(world, block, AT(2, 0)));
}

/* Where a push from the west end of a row leaves what is two cells in. */
static int push_end(const char *row, int cells)
{
    sketch(row);
    return sg_push_end(world, world->top[2], AT(0, 0), cells).x;
}

TEST(a_push_goes_its_length_unless_something_stops_it)
{
    assert_int_equal(push_end("@.r....", 3), 5);
    assert_int_equal(push_end("@.r....", 0), 2);
    assert_int_equal(push_end("@.r.#..", 3), 3);
    assert_int_equal(push_end("@.r.p..", 3), 3);
    assert_int_equal(push_end("@.r.*..", 3), 5);
    assert_int_equal(push_end("@.O.*..", 3), 3);
    assert_int_equal(push_end("@.v....", 3), 2);
    sketch("@.r....");
    hand(the("Rat"), "Steady");
    assert_point(sg_push_end(world, the("Rat"), AT(0, 0), 3), 2, 0);
}

TEST(a_push_ends_in_a_pit_but_leaves_the_player_at_its_edge)
{
    assert_int_equal(push_end("@.r.:..", 3), 4);
    assert_int_equal(push_end("@.O.:..", 3), 4);
    assert_int_equal(push_end("r.@.:..", 3), 3);
}

TEST(a_pull_goes_no_further_than_its_origin)
{
    assert_int_equal(push_end("..r@", -1), 1);
    assert_int_equal(push_end("..r@", -5), 0);
    assert_int_equal(push_end("@.r.", -5), 1);
}

TEST(room_is_the_nearest_cell_that_suits_the_thing)
{
    sketch("@:*.");
    assert_point(sg_room_for(world, make("Potion"), AT(0, 0)), 0, 0);
    assert_point(sg_room_for(world, make("Rat"), AT(0, 0)), 2, 0);
    assert_point(sg_room_for(world, make("Vase"), AT(0, 0)), 3, 0);
    sketch(":.@");
    assert_point(sg_room_for(world, make("Potion"), AT(0, 0)), 1, 0);
}

TEST(room_is_not_sought_beyond_a_door_or_more_than_six_steps_off)
{
    sketch("@+.");
    assert_nowhere(sg_room_for(world, make("Rat"), AT(0, 0)));
    sketch("@::::::.");
    assert_nowhere(sg_room_for(world, make("Rat"), AT(0, 0)));
    assert_point(sg_room_for(world, make("Rat"), AT(1, 0)), 7, 0);
}

TEST(noise_carries_so_many_steps_through_doors_but_not_walls)
{
    sketch("r#@+rp");
    sg_make_noise(world, AT(2, 0), 0);
    sg_make_noise(world, AT(2, 0), 1);
    assert_true(sleeps(world->top[4]));
    sg_make_noise(world, AT(2, 0), 2);
    assert_false(sleeps(world->top[4]));
    assert_true(sleeps(the("Pet")));
    assert_true(sleeps(world->top[0]));
    sg_make_noise(world, AT(4, 0), 1);
    assert_false(sleeps(the("Pet")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mover_hears_how_it_travelled),
        cmocka_unit_test(things_hear_who_enters_and_leaves_their_cell),
        cmocka_unit_test(the_dead_do_not_move),
        cmocka_unit_test(what_falls_into_a_pit_dies_at_its_edge),
        cmocka_unit_test(trading_places_forces_the_other_into_the_cell_left),
        cmocka_unit_test(a_creature_appears_awake_in_a_free_cell_and_waits_a_turn),
        cmocka_unit_test(only_a_creature_that_is_seen_to_rise_is_announced),
        cmocka_unit_test(a_closed_thing_hears_of_its_opening_only_when_it_opens),
        cmocka_unit_test(a_step_takes_the_terrains_time_by_the_walkers_pace),
        cmocka_unit_test(a_roll_stays_in_sight_and_is_never_free),
        cmocka_unit_test(a_cell_can_be_walked_round_if_its_open_neighbours_stay_joined),
        cmocka_unit_test(a_block_keeps_to_its_room_and_off_all_that_matters),
        cmocka_unit_test(a_push_goes_its_length_unless_something_stops_it),
        cmocka_unit_test(a_push_ends_in_a_pit_but_leaves_the_player_at_its_edge),
        cmocka_unit_test(a_pull_goes_no_further_than_its_origin),
        cmocka_unit_test(room_is_the_nearest_cell_that_suits_the_thing),
        cmocka_unit_test(room_is_not_sought_beyond_a_door_or_more_than_six_steps_off),
        cmocka_unit_test(noise_carries_so_many_steps_through_doors_but_not_walls),
    };
    return cmocka_run_group_tests(tests, load, sketch_close);
}
