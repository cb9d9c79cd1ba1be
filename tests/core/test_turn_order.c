/* Who acts when: by the time that each is due, and at one moment by age. */
#include "support/glass.h"
#include "support/observe.h"

/* It says its name at each step, so that the messages give the order. */
#define WALKER(name, percent)                                                                      \
    HEIR(name, "Dummy",                                                                            \
         "<Hunter/><Bonus step='" #percent "'/><rule on='step'><Say text='" name "'/></rule>")
#define CLOCK TRAIT("Clock", "<rule on='turn'><Say text='Tick'/></rule>")

TEST(at_one_moment_the_turn_goes_first_then_the_player_and_then_the_rest_by_age)
{
    STAGE("a...@...b ......... c........", "a=A b=B c=C", "Clock",
          XML(CLOCK, WALKER("A", 0), WALKER("B", 0), WALKER("C", 0)));
    arena_wait(arena, 1);
    for (int turn = 0; turn < 2; turn++) {
        arena_wait(arena, 1);
        assert_string_equal(arena->said, "A B C Tick ");
    }
}

TEST(the_quick_act_between_the_steps_of_the_slow)
{
    STAGE("a....@....b ........... ..c........", "a=A b=B c=C", "Clock",
          XML(CLOCK, WALKER("A", -50), WALKER("B", 100), WALKER("C", 0)));
    arena_wait(arena, 2);
    assert_string_equal(arena->said, "A B C A Tick ");
    arena_wait(arena, 1);
    assert_string_equal(arena->said, "A C A Tick ");
    assert_int_equal(arena->view->turn, 3);
}

TEST(a_quick_player_acts_twice_to_a_monster_s_once)
{
    STAGE("@....a ......", "a=A", "Clock Spry",
          XML(CLOCK, WALKER("A", 0), TRAIT("Spry", "<Bonus step='-50'/>")));
    arena_wait(arena, 1);
    arena_move(arena, SG_S, 1);
    assert_string_equal(arena->said, "A ");
    arena_move(arena, SG_N, 1);
    assert_string_equal(arena->said, "Tick ");
}

TEST(no_action_takes_less_than_a_tenth_of_a_turn)
{
    STAGE("@...................", .holds = "Spill",
          .xml = XML(ENTITY("Flash", "<Nemesis slowest='1' fastest='1'/>"),
                     SELF_SKILL("Spill", "<Sand seconds='-9'/>"),
                     MODE("hunter='Flash' start_seconds='9'"),
                     "<entity name='Tester' merge='true'><Bonus step='-50'/></entity>"));
    arena_use(arena, "Spill", SELF);
    arena_wait(arena, 1);
    int column = arena_thing(arena, "Flash").at.x;
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_thing(arena, "Flash").at.x, column - 5);
}

TEST(nobody_acts_after_the_blow_that_kills_the_player)
{
    STAGE("k@....a", "k=Killer a=A", "Clock",
          XML(CLOCK, WALKER("A", 0), HEIR("Killer", "Brute", DAMAGE(500, "melee"))));
    arena_wait(arena, 2);
    assert_said("You die");
    assert_not_said("A ");
    assert_not_said("Tick");
}

TEST(after_a_standstill_all_go_on_in_their_order)
{
    STAGE("a...@...b", "a=A b=B", .xml = XML(GLASS(""), WALKER("A", 0), WALKER("B", 0)));
    arena_wait(arena, 1);
    arena_do(arena, FREEZE);
    arena_wait(arena, 2);
    assert_at(arena_thing(arena, "A").at, 1, 1);
    arena_wait(arena, 1);
    assert_string_equal(arena->said, "A B ");
}

TEST(a_standstill_holds_what_is_summoned_during_it)
{
    STAGE("@....", .holds = "Call",
          .xml = XML(GLASS(""), WALKER("A", -90), AIMED_SKILL("Call", "<Spawn entity='A'/>"),
                     "<entity name='Freeze' merge='true'><Standstill turns='5'/></entity>"));
    arena_do(arena, FREEZE);
    arena_use(arena, "Call", AT(5, 1));
    arena_wait(arena, 4);
    assert_at(arena_thing(arena, "A").at, 5, 1);
    arena_await(arena, "A ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(at_one_moment_the_turn_goes_first_then_the_player_and_then_the_rest_by_age),
        ARENA_TEST(the_quick_act_between_the_steps_of_the_slow),
        ARENA_TEST(a_quick_player_acts_twice_to_a_monster_s_once),
        ARENA_TEST(no_action_takes_less_than_a_tenth_of_a_turn),
        ARENA_TEST(nobody_acts_after_the_blow_that_kills_the_player),
        ARENA_TEST(after_a_standstill_all_go_on_in_their_order),
        ARENA_TEST(a_standstill_holds_what_is_summoned_during_it),
    };
    return cmocka_run_group_tests_name("turn order", tests, NULL, NULL);
}
