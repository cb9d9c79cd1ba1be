/* Where the stairs lead, what is said on arrival, and who and what goes down them. */
#include <stdlib.h>

#include <sandglass/practice.h>

#include "support/glass.h"
#include "support/observe.h"

#define STEPS ENTITY("Steps", "<Stairs/>")
#define FLOOR(name, attributes) "<floor name='" name "' inherits='Arena' " attributes "/>"
#define WING(floor, depth) "<wing floor='" floor "' depth='" #depth "'/>"
#define THREE_FLOORS(name, attributes, wings)                                                      \
    "<mode name='" name "' floors='Arena, Hall, Tomb' " attributes ">" wings "</mode>"
#define FLOORS                                                                                     \
    XML(STEPS, FLOOR("Hall", ""), FLOOR("Tomb", "title='the Tomb'"), FLOOR("Well", "seconds='7'"), \
        FLOOR("Kiln", ""), FLOOR("Nest", "title='the Nest' danger='wasps'"))

#define START(...) arena_restart(arena, (struct sg_setup){.preset = "tester", .mode = __VA_ARGS__})

enum { SEEDS = 16 };

/* The message of the last command, or of the start, that has these words; or "". */
static const char *message_with(const struct arena *arena, const char *words)
{
    for (int i = 0; i < arena->view->message_count; i++)
        if (strstr(arena->view->messages[i].text, words))
            return arena->view->messages[i].text;
    return "";
}

static void take_the_stairs(struct arena *arena)
{
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_DESCEND));
}

TEST(a_wing_stands_in_for_the_floor_of_its_depth_and_may_grant_its_own_sand)
{
    STAGE("@>", ">=Steps",
          .xml = FLOORS THREE_FLOORS("trip", "floor_seconds='50'", WING("Well", 2)));
    START("trip");
    assert_int_equal(arena->view->exit_count, 0);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->exit_count, 2);
    assert_string_equal(arena->view->exits[0].name, "Hall");
    assert_int_equal(arena->view->exits[0].seconds, 50);
    assert_int_equal(arena->view->exits[1].seconds, 7);
    assert_int_equal(arena_cost(arena, COMMAND(SG_DESCEND, .index = 1)), -7000);
    arena_reload(arena);
    assert_string_equal(arena->view->floor_name, "Well");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->exit_count, 1);
    assert_int_equal(arena_cost(arena, COMMAND(SG_DESCEND)), -50000);
    assert_string_equal(arena->view->floor_name, "Tomb");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->exit_count, 0);
}

TEST(of_many_ways_down_the_seed_picks_two)
{
    STAGE("@>", ">=Steps",
          .xml = FLOORS THREE_FLOORS("trip", "foretold='true'", WING("Well", 2) WING("Kiln", 2)));
    int without_hall = 0, without_kiln = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        START("trip", .seed = seed);
        arena_move(arena, SG_E, 1);
        assert_int_equal(arena->view->exit_count, 2);
        without_hall += strcmp(arena->view->exits[0].name, "Hall") != 0;
        without_kiln += strcmp(arena->view->exits[1].name, "Kiln") != 0;
    }
    assert_true(without_hall && without_kiln && without_hall + without_kiln < SEEDS);
}

TEST(stairs_that_name_their_floors_offer_all_of_those_and_no_other)
{
    STAGE("@>", ">=Fork",
          .xml = XML(FLOORS, ENTITY("Fork", "<Stairs to='Well, Kiln, Nest'/>"),
                     THREE_FLOORS("trip", "", "")));
    START("trip");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->exit_count, 3);
    arena_do(arena, COMMAND(SG_DESCEND, .index = 2));
    assert_string_equal(arena->view->floor_name, "Nest");
}

TEST(a_foretold_last_floor_is_named_at_the_start_and_is_the_only_way)
{
    STAGE("@>", ">=Steps", .xml = FLOORS THREE_FLOORS("trip", "foretold='true'", WING("Nest", 3)));
    int nests = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        START("trip", .seed = seed);
        bool nest = *message_with(arena, "Nest");
        const char *words = nest ? "Floor 3 will be the Nest: wasps." : "Floor 3 will be the Tomb.";
        assert_string_equal(message_with(arena, "will be"), words);
        take_the_stairs(arena);
        assert_not_said("will be");
        assert_contains(arena_describe_player(arena), words);
        arena_move(arena, SG_E, 1);
        assert_int_equal(arena->view->exit_count, 1);
        arena_do(arena, COMMAND(SG_DESCEND));
        assert_string_equal(arena->view->floor_name, nest ? "Nest" : "Tomb");
        assert_lacks(arena_describe_player(arena), "will be");
        nests += nest;
    }
    assert_between(nests, 1, SEEDS - 1);

    /* A known copy has a seed of its own, and so would foretell wrongly. */
    START("trip");
    arena_continue_with(arena, sg_game_copy_known(arena->game, 1));
    assert_lacks(arena_describe_player(arena), "will be");
}

TEST(nothing_is_foretold_where_the_player_chooses_or_there_is_no_doubt)
{
    STAGE("@>", ">=Steps",
          .xml = XML(FLOORS, THREE_FLOORS("open", "", WING("Nest", 3)),
                     THREE_FLOORS("sure", "foretold='true'", WING("Nest", 2))));
    START("sure");
    assert_int_equal(arena->view->message_count, 1);
    assert_lacks(arena_describe_player(arena), "\n\n");
    START("open");
    assert_int_equal(arena->view->message_count, 1);
    take_the_stairs(arena);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->exit_count, 2);
}

TEST(each_floor_opens_with_its_number_its_title_and_what_it_asks)
{
    STAGE("@>**", ">=Steps *=Gem",
          .xml = XML(STEPS, ENTITY("Gem", "<Item/><Crystal/>"),
                     FLOOR("Free", "title='the Porch' crystals_needed='0'"),
                     FLOOR("Sealed", "crystals_needed='1'"),
                     "<mode name='trip' floors='Free, Sealed, Arena'/>"));
    START("trip");
    assert_string_equal(message_with(arena, "Floor"), "Floor 1: the Porch.");
    take_the_stairs(arena);
    assert_said("Floor 2: Sealed. Find 1 crystal and the stairs.");
    arena_move(arena, SG_E, 2);
    arena_move(arena, SG_W, 1);
    arena_do(arena, COMMAND(SG_DESCEND));
    assert_said("Find 2 crystals to be free.");
}

TEST(a_goal_that_was_chosen_does_not_bind_the_next_floor)
{
    STAGE("*...@>*", ">=Steps *=Gem",
          .xml =
              XML(STEPS, ENTITY("Gem", "<Item/><Crystal/>"), FLOOR("Free", "crystals_needed='0'"),
                  "<mode name='trip' floors='Free, Arena' goals='true'/>"));
    START("trip");
    arena_do(arena, COMMAND(SG_CHOOSE_GOAL, .target = AT(1, 1)));
    take_the_stairs(arena);
    arena_do(arena, COMMAND(SG_EXPLORE));
    assert_at(arena->view->at, 6, 1);
}

#define TRIP "<mode name='trip' floors='Arena, Arena, Arena, Arena'/>"
#define HOUND HEIR("Hound", "Dummy", "<Bonus charmed='1' follows='1'/>")

TEST(only_a_lasting_ally_that_follows_comes_down_the_stairs)
{
    STAGE("@>. ... ...", ">=Steps", "Hounds Cats Wolves Tame",
          XML(STEPS, TRIP, HOUND, HEIR("Cat", "Dummy", "<Bonus charmed='1'/>"),
              HEIR("Wolf", "Dummy", "<Bonus follows='1'/>"),
              STATUS("Tamed", "<Lifetime turns='50'/><Bonus charmed='1'/>"),
              AIMED_SKILL("Hounds", "<Spawn entity='Hound'/>"),
              AIMED_SKILL("Cats", "<Spawn entity='Cat'/>"),
              AIMED_SKILL("Wolves", "<Spawn entity='Wolf'/>"),
              AIMED_SKILL("Tame", "<Afflict status='Tamed'/>")));
    START("trip");
    arena_use(arena, "Wolves", AT(1, 2));
    arena_use(arena, "Tame", AT(1, 2));
    arena_use(arena, "Wolves", AT(1, 3));
    arena_use(arena, "Cats", AT(3, 3));
    arena_use(arena, "Hounds", AT(2, 3));
    take_the_stairs(arena);
    assert_int_equal(arena_count(arena, "Wolf") + arena_count(arena, "Cat"), 0);
    assert_int_equal(arena_count(arena, "Hound"), 1);
    assert_int_equal(sg_steps_between(arena_thing(arena, "Hound").at, arena->view->at), 1);
}

static int servants_hp(const struct arena *arena)
{
    struct sg_game *known = sg_game_copy_known(arena->game, 0);
    struct sg_glance glance;
    assert_true(sg_game_glance(known, &glance));
    sg_game_free(known);
    return glance.servants_hp;
}

TEST(a_follower_that_the_player_raised_is_still_theirs_and_a_stray_is_not)
{
    STAGE("@>. ..s", ">=Steps s=Stray", "Hounds",
          XML(STEPS, TRIP, HOUND, HEIR("Stray", "Hound", "<Health max='7'/>"),
              AIMED_SKILL("Hounds", "<Spawn entity='Hound' most='1'/>")));
    START("trip");
    arena_use(arena, "Hounds", AT(1, 2));
    assert_int_equal(servants_hp(arena), 100);
    take_the_stairs(arena);
    assert_int_equal(arena_count(arena, "Stray"), 2);
    assert_int_equal(servants_hp(arena), 100);
}

TEST(a_follower_stays_behind_if_there_is_no_room_for_it)
{
    STAGE("@>h", ">=Steps h=Hound",
          .xml = XML(STEPS, HOUND, "<floor name='Cell' layout='fixed'><map>###\n#@#\n###</map>",
                     "</floor><mode name='trip' floors='Arena, Cell'/>"));
    START("trip");
    take_the_stairs(arena);
    char *save = sg_game_save(arena->game);
    assert_lacks(save, "Hound");
    free(save);
}

TEST(a_debt_in_instalments_is_paid_floor_by_floor_until_it_is_gone)
{
    STAGE("@>", ">=Steps", "Pact",
          XML(STEPS, TRIP, SELF_SKILL("Pact", "<Debt seconds='25' each_floor='15'/>")));
    START("trip");
    arena_use(arena, "Pact", SELF);
    take_the_stairs(arena);
    assert_int_equal(arena_tone(arena, "You repay 15 s"), SG_TONE_BAD);
    assert_int_equal(arena->view->owed_ms, 10000);
    take_the_stairs(arena);
    assert_said("You repay 10 s");
    assert_int_equal(arena->view->owed_ms, 0);

    /* The old rate does not speed up a new debt. */
    arena_use(arena, "Pact", SELF);
    take_the_stairs(arena);
    assert_int_equal(arena->view->owed_ms, 10000);
    assert_int_equal(arena_ledger(arena, "debts"), -40000);
    START("trip");
    take_the_stairs(arena);
    assert_not_said("repay");
}

TEST(a_death_does_not_undo_the_loan_of_an_earlier_floor)
{
    STAGE("^@L>", "^=Spikes L=Lender >=Steps",
          .xml = XML(STEPS, LENDER, TRAP("Spikes", DAMAGE(100, "fire")),
                     "<mode name='trip' floors='Arena, Arena' turn_ms='0' death_seconds='9'/>"));
    START("trip");
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_BUY));
    take_the_stairs(arena);
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_W)), 9000);
    assert_int_equal(arena_ledger(arena, "loans"), 30000);
    assert_int_equal(arena_ledger(arena, "deaths"), -9000);
}

TEST(a_follower_that_was_dozing_is_woken_by_the_stairs)
{
    STAGE("@>h", ">=Steps h=Barker",
          .xml = XML(STEPS, HOUND, "<floor name='Hall' layout='fixed'><map>####\n#@.#\n####</map>",
                     "</floor><mode name='trip' floors='Arena, Hall'/>",
                     HEIR("Barker", "Hound", "<rule on='wake'><Say text='Woof.'/></rule>")));
    START("trip");
    take_the_stairs(arena);
    assert_said("Woof.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_wing_stands_in_for_the_floor_of_its_depth_and_may_grant_its_own_sand),
        ARENA_TEST(of_many_ways_down_the_seed_picks_two),
        ARENA_TEST(stairs_that_name_their_floors_offer_all_of_those_and_no_other),
        ARENA_TEST(a_foretold_last_floor_is_named_at_the_start_and_is_the_only_way),
        ARENA_TEST(nothing_is_foretold_where_the_player_chooses_or_there_is_no_doubt),
        ARENA_TEST(each_floor_opens_with_its_number_its_title_and_what_it_asks),
        ARENA_TEST(a_goal_that_was_chosen_does_not_bind_the_next_floor),
        ARENA_TEST(only_a_lasting_ally_that_follows_comes_down_the_stairs),
        ARENA_TEST(a_follower_that_the_player_raised_is_still_theirs_and_a_stray_is_not),
        ARENA_TEST(a_follower_stays_behind_if_there_is_no_room_for_it),
        ARENA_TEST(a_debt_in_instalments_is_paid_floor_by_floor_until_it_is_gone),
        ARENA_TEST(a_death_does_not_undo_the_loan_of_an_earlier_floor),
        ARENA_TEST(a_follower_that_was_dozing_is_woken_by_the_stairs),
    };
    return cmocka_run_group_tests_name("stairs", tests, NULL, NULL);
}
