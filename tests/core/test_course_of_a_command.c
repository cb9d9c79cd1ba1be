/* What goes on around any command: its cause in the ledger, the last deed, the trace, a death. */
#include "game/trace.h"
#include "support/glass.h"
#include "support/observe.h"

#define PLENTY GLASS("start_seconds='1000'")
#define SPIKES TRAP("Spikes", DAMAGE(100, "fire"))
#define GEM ENTITY("Gem", "<Item/><Crystal/>")

/* Does a command, whose whole cost must be entered under one cause. */
static void assert_charged_to(struct arena *arena, struct sg_command command, const char *cause)
{
    int before_ms = arena_ledger(arena, cause), cost_ms = arena_cost(arena, command);
    assert_int_not_equal(cost_ms, 0);
    assert_int_equal(before_ms - arena_ledger(arena, cause), cost_ms);
}

TEST(any_turn_is_fighting_while_an_enemy_is_awake_and_in_sight)
{
    STAGE("@....d");
    arena_wait(arena, 2);
    assert_true(arena_thing(arena, "Dummy").awake);
    assert_charged_to(arena, COMMAND(SG_WAIT), "fighting");
    assert_charged_to(arena, COMMAND(SG_MOVE, SG_E), "fighting");
}

TEST(a_sleeper_an_ally_and_an_enemy_out_of_sight_make_no_fight)
{
    STAGE("sp@.\"h", "s=Sleeper p=Pet h=Hidden", "Shout",
          XML(HEIR("Sleeper", "Dummy", "<Mind sight='0' deaf='true'/>"),
              HEIR("Pet", "Dummy", "<Bonus charmed='1'/>"),
              HEIR("Hidden", "Brute", "<Bonus rooted='1'/>"),
              SELF_SKILL("Shout", "<Noise/><Sand/>")));
    arena_use(arena, "Shout", SELF);
    assert_false(arena_thing(arena, "Sleeper").awake);
    assert_int_equal(arena_count(arena, "Hidden"), 0);
    assert_charged_to(arena, COMMAND(SG_WAIT), "lingering");
    assert_charged_to(arena, COMMAND(SG_MOVE, SG_E), "walking");
}

TEST(with_no_enemy_about_each_deed_has_its_own_cause)
{
    STAGE("@LS....", "L=Lender S=Seller", "Paint Flask",
          XML(PLENTY, LENDER, ENTITY("Seller", "<Shop/>" HOLDS("Ware")), ENTITY("Spot", ""),
              ENTITY("Ware", "<Item price='9'/>"), AIMED_SKILL("Paint", "<Spawn entity='Spot'/>"),
              POTION("Flask", "<Spawn entity='Spot'/>")));
    assert_charged_to(arena, COMMAND(SG_SKILL, .target = AT(5, 1)), "fighting");
    assert_charged_to(arena, COMMAND(SG_USE), "lingering");
    assert_charged_to(arena, COMMAND(SG_MOVE, SG_E), "walking");
    assert_charged_to(arena, COMMAND(SG_BUY), "loans");
    arena_move(arena, SG_E, 1);
    assert_charged_to(arena, COMMAND(SG_BUY), "purchases");
    assert_charged_to(arena, COMMAND(SG_MOVE, SG_W), "retracing");
    assert_charged_to(arena, COMMAND(SG_ROLL, SG_E), "walking");
    assert_charged_to(arena, FREEZE, "powers");
}

TEST(the_wall_clock_s_seconds_are_lingering_even_after_a_step)
{
    STAGE("@.", .xml = MODE("clock='wall'"));
    arena_move(arena, SG_E, 1);
    assert_charged_to(arena, COMMAND(SG_TICK), "lingering");
}

static bool has_just_rolled(const struct arena *arena)
{
    return strstr(arena_describe_player(arena), "armour 5");
}

TEST(only_what_takes_time_replaces_the_last_deed)
{
    STAGE("@.......", .holds = "Poise",
          .xml = XML(PLENTY, TRAIT("Poise", "<Bonus when='rolled' armour='5'/>")));
    arena_roll(arena, SG_E);
    arena_do(arena, COMMAND(SG_FOG));
    arena_do(arena, FREEZE);
    assert_true(has_just_rolled(arena));
    arena_wait(arena, 1);
    assert_false(has_just_rolled(arena));

    /* Turning back brings back the deed of that moment. */
    arena_wait(arena, 1);
    arena_move(arena, SG_E, 1);
    arena_do(arena, UNDO);
    assert_true(has_just_rolled(arena));
}

TEST(a_refusal_leaves_nothing_of_the_command_before_it_in_the_view)
{
    STAGE("@d");
    arena_move(arena, SG_E, 1);
    assert_true(arena->view->message_count && arena->view->cue_count && arena->view->event_count);
    arena_refused(arena, COMMAND(SG_MOVE, SG_N), "wall");
    assert_false(arena->view->message_count || arena->view->cue_count || arena->view->event_count);
    arena_continue_with(arena, sg_game_copy(arena->game));
    assert_int_equal(arena->view->message_count, 0);
}

TEST(a_trace_has_the_events_of_commands_and_not_of_looking)
{
    STAGE("@d", .xml = PLENTY);
    struct text trace = {0};
    sg_game_trace(arena->game, &trace);
    arena_move(arena, SG_E, 1);
    assert_contains(sg_text_string(&trace), "hurt");
    sg_text_clear(&trace);
    arena_describe_cell(arena, AT(2, 1));
    assert_int_equal(trace.length, 0);

    /* Judging is traced too, though it ends in a refusal. */
    arena_refused(arena, COMMAND(SG_ROLL, SG_N), "");
    assert_int_not_equal(trace.length, 0);
    sg_text_clear(&trace);
    arena_describe_cell(arena, AT(2, 1));
    assert_int_equal(trace.length, 0);

    sg_game_trace(arena->game, NULL);
    arena_move(arena, SG_E, 1);
    assert_int_equal(trace.length, 0);
    sg_text_free(&trace);
}

TEST(a_win_stands_though_the_same_step_is_fatal_or_spills_the_last_grain)
{
    STAGE("@*", "*=Cursed",
          .xml = XML(GEM, HEIR("Cursed", "Gem", "<rule on='take'>" DAMAGE(100, "fire") "</rule>")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->state, SG_WON);
    assert_int_equal(arena->view->deaths, 0);
    RESTAGE("@*", "*=Gem",
            .xml = XML(GEM, "<mode name='brief' floors='Arena' start_seconds='1' turn_ms='1000'/>"),
            .mode = "brief");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->state, SG_WON);
}

TEST(one_millisecond_after_the_price_of_a_death_is_another_life)
{
    STAGE("@", .mode = "spare",
          .xml = "<mode name='spare' floors='Arena' start_seconds='10' death_seconds='9' "
                 "turn_ms='999'/><mode name='exact' inherits='spare' turn_ms='1000'/>");
    arena_wait(arena, 1);
    assert_false(arena->view->last_life);
    arena_restart(arena, (struct sg_setup){.mode = "exact", .preset = "tester"});
    arena_wait(arena, 1);
    assert_true(arena->view->last_life);
}

TEST(a_death_passes_over_gold_that_the_floor_did_not_begin_with)
{
    STAGE("^@.$", "^=Spikes $=Purse", "Mint",
          XML(PLENTY, SPIKES, GOLD("Purse", 5), AIMED_SKILL("Mint", "<Spawn entity='Purse'/>")));
    arena_use(arena, "Mint", AT(3, 1));
    arena_move(arena, SG_E, 2);
    arena_move(arena, SG_W, 3);
    for (int deaths = 1; deaths <= 2; deaths++) {
        assert_int_equal(arena->view->deaths, deaths);
        assert_int_equal(arena_count(arena, "Purse"), 0);
        arena_move(arena, SG_W, 1);
    }
}

TEST(you_wake_with_the_health_you_came_with_and_no_wound_is_fresh)
{
    STAGE("^@>", "^=Spikes >=Steps", "Cut Bind",
          XML(SPIKES, ENTITY("Steps", "<Stairs/>"), SELF_SKILL("Cut", DAMAGE(30, "fire")),
              SELF_SKILL("Bind", "<Heal amount='50' recent='true'/>"), MODE("stairs_healing='0'")),
          "twice");
    arena_use(arena, "Cut", SELF);
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_DESCEND));
    arena_move(arena, SG_W, 1);
    assert_int_equal(arena->view->deaths, 1);
    assert_int_equal(arena_cues(arena, SG_CUE_DEATH), 1);
    assert_int_equal(arena_hurt(arena), 30);
    arena_refused(arena, COMMAND(SG_SKILL, .index = 1), "");
}

TEST(the_hunter_s_coming_is_an_occasion_for_its_rules)
{
    STAGE("@...........", .xml = XML(GLASS("start_seconds='1'"),
                                     "<entity name='Chaser' merge='true'><rule on='appear'>"
                                     "<Say text='A bell tolls.' always='true'/></rule></entity>"));
    arena_await(arena, "is coming");
    assert_said("A bell tolls.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(any_turn_is_fighting_while_an_enemy_is_awake_and_in_sight),
        ARENA_TEST(a_sleeper_an_ally_and_an_enemy_out_of_sight_make_no_fight),
        ARENA_TEST(with_no_enemy_about_each_deed_has_its_own_cause),
        ARENA_TEST(the_wall_clock_s_seconds_are_lingering_even_after_a_step),
        ARENA_TEST(only_what_takes_time_replaces_the_last_deed),
        ARENA_TEST(a_refusal_leaves_nothing_of_the_command_before_it_in_the_view),
        ARENA_TEST(a_trace_has_the_events_of_commands_and_not_of_looking),
        ARENA_TEST(a_win_stands_though_the_same_step_is_fatal_or_spills_the_last_grain),
        ARENA_TEST(one_millisecond_after_the_price_of_a_death_is_another_life),
        ARENA_TEST(a_death_passes_over_gold_that_the_floor_did_not_begin_with),
        ARENA_TEST(you_wake_with_the_health_you_came_with_and_no_wound_is_fresh),
        ARENA_TEST(the_hunter_s_coming_is_an_occasion_for_its_rules),
    };
    return cmocka_run_group_tests_name("course of a command", tests, NULL, NULL);
}
