/* The history behind turning back: what counts as an action, and what is carried over. */
#include <stdlib.h>

#include "base/memory.h"
#include "support/glass.h"
#include "support/observe.h"

#define PLENTY GLASS("start_seconds='1000'")

TEST(ticks_resumes_and_the_fog_do_not_count_as_actions)
{
    static const enum sg_verb verbs[] = {SG_TICK, SG_RESUME, SG_FOG};
    STAGE("@.....", .xml = GLASS("start_seconds='1000' clock='wall'"));
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        arena_do(arena, COMMAND(verbs[i]));
        arena_refused(arena, UNDO, "nothing to undo");
    }
    arena_move(arena, SG_E, 2);
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        arena_move(arena, SG_E, 1);
        arena_do(arena, COMMAND(verbs[i]));
    }
    arena_do(arena, UNDO);
    assert_at(arena->view->at, 3, 1);
}

TEST(choosing_a_goal_does_not_count_as_an_action)
{
    STAGE("@.....*", "*=Crystal", .xml = GLASS("start_seconds='1000' goals='true'"));
    arena_move(arena, SG_E, 4);
    arena_do(arena, COMMAND(SG_CHOOSE_GOAL, .target = AT(7, 1)));
    arena_do(arena, UNDO);
    assert_at(arena->view->at, 2, 1);
}

TEST(what_is_not_undone_keeps_its_target_and_a_stray_target_does_no_harm)
{
    STAGE("@.d", .holds = "Zap", .xml = PLENTY AIMED_SKILL("Zap", DAMAGE(7, "fire")));
    arena_use(arena, "Zap", AT(3, 1));
    for (int i = 0; i < 3; i++)
        arena_do(arena, COMMAND(SG_WAIT, .target = AT(-70000, 70000)));
    arena_reload(arena);
    arena_do(arena, UNDO);
    assert_int_equal(arena_wounds(arena, "Dummy"), 7);
}

TEST(a_long_fight_can_be_turned_back_by_sixty_actions_at_least)
{
    STAGE("@W", "W=Whale",
          .xml = XML(HEIR("Whale", "Dummy", "<Health max='9000'/>"),
                     ENTITY("Undo", "<Power seconds='1' turns_back='10'/>"),
                     MODE("powers='Undo' start_seconds='9000'")));
    int blows = 130;
    arena_move(arena, SG_E, blows);
    arena_reload(arena);
    for (int i = 0; i < 6; i++) {
        arena_do(arena, UNDO);
        blows -= 10;
        assert_int_equal(arena_wounds(arena, "Whale"), 2 * blows);
    }

    /* Where the history ends, so does the last turning back. */
    arena_do(arena, UNDO);
    assert_between(arena_wounds(arena, "Whale"), 2 * (blows - 10), 2 * (blows - 1));
    arena_refused(arena, UNDO, "nothing to undo");
}

TEST(monsters_go_back_to_their_places_and_their_plans)
{
    enum { TURNS = 8 };
    STAGE("@...O", "O=Ogre",
          .xml =
              XML(PLENTY, HEIR("Ogre", "Brute", "<Windup turns='2'/><Damage min='1' max='9'/>")));
    struct sg_thing then[TURNS];
    int hurt[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
        arena_wait(arena, 1);
        then[turn] = arena_thing(arena, "Ogre");
        hurt[turn] = arena_hurt(arena);
        if (turn < 3)
            continue;
        struct sg_game *present = sg_game_copy(arena->game);
        arena_do(arena, UNDO);
        assert_int_equal(arena_thing(arena, "Ogre").at.x, then[turn - 3].at.x);
        assert_int_equal(arena_thing(arena, "Ogre").strikes_in, then[turn - 3].strikes_in);
        assert_int_equal(arena_hurt(arena), hurt[turn - 3]);
        arena_continue_with(arena, present);
    }
    assert_true(hurt[TURNS - 1] > 0);
}

TEST(kills_that_are_not_undone_do_not_add_up_to_a_bounty)
{
    STAGE("r@r", "r=Rat", .xml = XML(PLENTY, HEIR("Rat", "Dummy", "<Health max='1'/>")));
    arena_move(arena, SG_W, 1);
    arena_move(arena, SG_E, 1);
    arena_wait(arena, 3);
    arena_do(arena, UNDO);
    assert_int_equal(arena_count(arena, "Rat"), 0);
    assert_int_equal(arena_ledger(arena, "bounties"), 0);
}

TEST(the_ledger_keeps_every_cost_and_only_the_gains_that_still_stand)
{
    STAGE("@$.$.", "$=Purse", .xml = XML(PLENTY, GOLD("Purse", 20)));
    arena_move(arena, SG_E, 4);
    arena_do(arena, UNDO);
    assert_int_equal(arena_ledger(arena, "gold"), 20000);
    assert_int_equal(arena_ledger(arena, "walking"), -4 * TURN_MS);
    assert_int_equal(arena_ledger(arena, "powers"), -8000);
    assert_int_equal(arena->view->sand_ms, 1000000 + 20000 - 4 * TURN_MS - 8000);
}

TEST(where_health_is_sand_wounds_and_healing_go_back_with_their_sand)
{
    STAGE("@", .holds = "Cut Salve",
          .xml = XML(PLENTY, "<entity name='Tester' merge='true'><Health sand_ms='1000'/></entity>",
                     SELF_SKILL("Cut", DAMAGE(10, "fire")),
                     SELF_SKILL("Salve", "<Heal amount='6'/>")));
    arena_use(arena, "Cut", arena->view->at);
    arena_do(arena, UNDO);
    assert_int_equal(arena_ledger(arena, "drained"), 0);
    assert_int_equal(arena->view->sand_ms, 1000000 - TURN_MS - 8000);

    arena_use(arena, "Cut", arena->view->at);
    arena_wait(arena, 2);
    arena_use(arena, "Salve", arena->view->at);
    assert_int_equal(arena_ledger(arena, "drained"), -4000);
    arena_do(arena, UNDO);
    assert_int_equal(arena_ledger(arena, "drained"), -10000);
}

TEST(what_follows_a_turning_back_happened_with_the_sand_that_it_left)
{
    STAGE("@", .holds = "Dread",
          .xml = XML(PLENTY, TRAIT("Dread", "<rule on='turn'><if sand_below='995'/>" DAMAGE(
                                                1, "fire") "</rule>")));
    arena_wait(arena, 1);
    arena_do(arena, UNDO);
    arena_reload(arena);
    arena_wait(arena, 5);
    assert_int_equal(arena_hurt(arena), 5);
    arena_do(arena, UNDO);
    assert_int_equal(arena_hurt(arena), 2);
}

#define HUNTED                                                                                     \
    XML(GLASS("start_seconds='1'"), TRAIT("Credit", "<Bonus debt_powers='1'/>"),                   \
        "<entity name='Chaser' merge='true'><Nemesis slowest='400' quickening='50'/></entity>")

TEST(the_hunter_keeps_its_place_its_pace_and_its_next_step)
{
    STAGE("@...........", .holds = "Credit", .xml = HUNTED);
    arena_wait(arena, 3);
    for (int turn = 0; turn < 6; turn++) {
        arena_wait(arena, 1);
        struct sg_game *present = sg_game_copy(arena->game);
        struct sg_view before = *arena->view;
        int x = arena_thing(arena, "Chaser").at.x;
        arena_do(arena, UNDO);
        assert_int_equal(arena_count(arena, "Chaser"), 1);
        assert_int_equal(arena_thing(arena, "Chaser").at.x, x);
        assert_int_equal(arena->view->hunter_speed, before.hunter_speed);
        assert_int_equal(arena->view->hunter_turns, before.hunter_turns);
        arena_continue_with(arena, present);
    }
}

TEST(a_copy_has_a_history_of_its_own_and_a_known_copy_has_none)
{
    STAGE("@.....", .xml = PLENTY);
    arena_continue_with(arena, sg_game_copy(arena->game));
    arena_move(arena, SG_E, 4);
    struct sg_game *copy = sg_game_copy(arena->game);
    arena_do(arena, UNDO);
    arena_continue_with(arena, copy);
    arena_move(arena, SG_E, 1);
    arena_do(arena, UNDO);
    assert_at(arena->view->at, 3, 1);
    arena_continue_with(arena, sg_game_copy_known(arena->game, 0));
    arena_wait(arena, 1);
    arena_refused(arena, UNDO, "nothing to undo");
}

TEST(a_mode_that_cannot_turn_back_saves_no_history)
{
    STAGE("@", .xml = XML(ENTITY("Freeze", "<Power/><Standstill/>"), MODE("powers='Freeze'")));
    arena_wait(arena, 1);
    char *save = sg_game_save(arena->game);
    assert_lacks(save, "<stretch");
    free(save);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(ticks_resumes_and_the_fog_do_not_count_as_actions),
        ARENA_TEST(choosing_a_goal_does_not_count_as_an_action),
        ARENA_TEST(what_is_not_undone_keeps_its_target_and_a_stray_target_does_no_harm),
        ARENA_TEST(a_long_fight_can_be_turned_back_by_sixty_actions_at_least),
        ARENA_TEST(monsters_go_back_to_their_places_and_their_plans),
        ARENA_TEST(kills_that_are_not_undone_do_not_add_up_to_a_bounty),
        ARENA_TEST(the_ledger_keeps_every_cost_and_only_the_gains_that_still_stand),
        ARENA_TEST(where_health_is_sand_wounds_and_healing_go_back_with_their_sand),
        ARENA_TEST(what_follows_a_turning_back_happened_with_the_sand_that_it_left),
        ARENA_TEST(the_hunter_keeps_its_place_its_pace_and_its_next_step),
        ARENA_TEST(a_copy_has_a_history_of_its_own_and_a_known_copy_has_none),
        ARENA_TEST(a_mode_that_cannot_turn_back_saves_no_history),
    };
    return cmocka_run_group_tests_name("turning back", tests, NULL, NULL);
}
