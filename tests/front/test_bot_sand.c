/* What the bots do with known goals, powers, loans, wings and devices, none of which they know by
 * name. */
#include "bot/run.h"
#include "support/arena.h"
#include "support/glass.h"
#include "support/observe.h"

#define PLENTY GLASS("start_seconds='300'")
#define LEVER                                                                                      \
    XML(ENTITY("Handle", "<Obstacle/><rule on='bump'><Signal name='up' scope='floor'/></rule>"),   \
        ENTITY("Grille", "<Obstacle/><rule on='signal' signal='up'><Become/></rule>"))

static int count_notes(const struct bot_run *run, enum note_kind kind, const char *name)
{
    int count = 0;
    EACH (note, run->notes)
        count += note->kind == kind && strcmp(note->name, name) == 0;
    return count;
}

/* Plays a run that must be won without a death, and counts one kind of note in it. */
static int win(struct arena *arena, enum policy policy, enum note_kind kind, const char *name)
{
    struct bot_run run = bot_play_run(arena->game, policy);
    int count = count_notes(&run, kind, name);
    enum fate fate = run.fate;
    bot_run_free(&run);
    assert_int_equal(fate, FATE_WON);
    assert_int_equal(arena->view->deaths, 0);
    return count;
}

TEST(every_bot_heads_for_known_goals_and_leaves_the_rest_unseen)
{
    for (enum policy policy = POLICY_CAREFUL; policy <= POLICY_SEARCH; policy++) {
        STAGE("*.*................@..............", "*=Crystal", .xml = PLENTY);
        win(arena, policy, NOTE_POWER, "");
        assert_int_equal(arena->view->turn, 18);
    }
}

TEST(the_search_bot_digs_only_when_the_way_round_costs_more)
{
    STAGE("*.@.................. "
          "####################. "
          "*....................",
          "*=Crystal", .xml = PLENTY);
    assert_int_equal(win(arena, POLICY_SEARCH, NOTE_POWER, "Bore"), 1);
    RESTAGE("*.@.. ####. *....", "*=Crystal", .xml = PLENTY);
    assert_int_equal(win(arena, POLICY_SEARCH, NOTE_POWER, "Bore"), 0);
}

#define NO_ROLLS "<entity name='Tester' merge='true'><Energy max='1'/></entity>"
#define KILLER(health, harm)                                                                       \
    HEIR("Killer", "Brute", "<Health max='" #health "'/>" DAMAGE(harm, "melee"))

TEST(the_search_bot_halts_a_dangerous_foe_and_not_a_feeble_one)
{
    STAGE("@K**", "*=Crystal K=Killer", .xml = XML(PLENTY, NO_ROLLS, KILLER(6, 30)));
    assert_true(win(arena, POLICY_SEARCH, NOTE_POWER, "Freeze") > 0);
    assert_int_equal(arena_hurt(arena), 0);
    RESTAGE("@K**", "*=Crystal K=Killer", .xml = XML(PLENTY, NO_ROLLS, KILLER(6, 1)));
    assert_int_equal(win(arena, POLICY_SEARCH, NOTE_POWER, "Freeze"), 0);
}

TEST(the_careful_bot_pays_for_a_power_only_to_save_its_life)
{
    STAGE("@K**", "*=Crystal K=Killer", .xml = XML(PLENTY, KILLER(6, 100)));
    assert_true(win(arena, POLICY_CAREFUL, NOTE_POWER, "Freeze") > 0);
    RESTAGE("@K**", "*=Crystal K=Killer", .xml = XML(PLENTY, KILLER(6, 20)));
    assert_int_equal(win(arena, POLICY_CAREFUL, NOTE_POWER, "Freeze"), 0);
}

/* What a chest holds cannot be seen, so its blast comes as a surprise. */
#define BOOBY_TRAP                                                                                 \
    XML(HEIR("Booby", "Chest", HOLDS("Bomb")),                                                     \
        ENTITY("Bomb", "<Item stowage='pocket'/><rule on='take'>" DAMAGE(                          \
                           60, "fire") "<Become quiet='true'/></rule>"))

TEST(the_search_bot_turns_back_from_a_bad_surprise)
{
    STAGE("......=... @.......** ..........", "*=Crystal ==Booby", .xml = XML(PLENTY, BOOBY_TRAP));
    assert_int_equal(win(arena, POLICY_SEARCH, NOTE_POWER, "Undo"), 1);
    assert_int_equal(arena_hurt(arena), 0);
}

TEST(a_bot_borrows_only_when_the_sand_would_not_last)
{
    const enum policy policies[] = {POLICY_CAREFUL, POLICY_SEARCH};
    for (int i = 0; i < COUNT_OF(policies); i++) {
        STAGE("@_.....**", "*=Crystal _=Lender", .xml = XML(PLENTY, LENDER));
        assert_int_equal(win(arena, policies[i], NOTE_PURCHASE, "Advance"), 0);
        RESTAGE("@_.....**", "*=Crystal _=Lender", .xml = XML(GLASS("start_seconds='2'"), LENDER));
        assert_int_equal(win(arena, policies[i], NOTE_PURCHASE, "Advance"), 1);
    }
}

TEST(every_bot_pulls_a_lever_when_a_gate_bars_the_only_way)
{
    for (enum policy policy = POLICY_CAREFUL; policy <= POLICY_SEARCH; policy++) {
        STAGE("L...@..G**", "*=Crystal L=Handle G=Grille", .xml = XML(PLENTY, LEVER));
        win(arena, policy, NOTE_POWER, "");
    }
}

#define FORK(seconds)                                                                              \
    XML("<floor name='Lean' inherits='Arena' seconds='10'/>",                                      \
        "<floor name='Fat' inherits='Arena' seconds='99'/>",                                       \
        "<mode name='escape' merge='true' start_seconds='" #seconds "'/>",                         \
        ENTITY("Fork", "<Stairs to='Lean, Fat'/>"))

TEST(a_bot_that_is_short_of_sand_takes_the_wing_that_grants_more)
{
    static const char *const maps[] = {"@**>", "@.**>", "@..**>", "@...**>", "@....**>"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        STAGE(maps[i], "*=Crystal >=Fork", .xml = FORK(30), .mode = "twice");
        assert_int_equal(win(arena, POLICY_CAREFUL, NOTE_FLOOR, "Fat"), 1);
    }
}

TEST(actions_are_counted_by_who_is_in_sight_and_charged_to_the_boss)
{
    STAGE("@K**", "*=Crystal K=Killer",
          .xml = XML(PLENTY, HEIR("Killer", "Brute",
                                  "<Health max='6'/><Tags are='boss'/>" DAMAGE(7, "melee"))));
    struct bot_run run = bot_play_run(arena->game, POLICY_RECKLESS);
    assert_int_equal(run.actions.alone_on_first_floor, 3);
    assert_int_equal(run.actions.all, 3);
    assert_int_equal(count_notes(&run, NOTE_GUARDS, "Killer"), 1);
    EACH (note, run.notes) {
        if (note->kind != NOTE_GUARDS)
            continue;
        assert_true(note->health > 0);
        assert_int_equal(note->health, arena_hurt(arena));
        assert_int_equal(note->sand_ms, 3 * TURN_MS);
    }
    bot_run_free(&run);

    RESTAGE("@BB**", "*=Crystal",
            .xml = XML(PLENTY, "<entity name='Brute' merge='true'><Health max='10'/></entity>"));
    arena_await(arena, "notices");
    arena_wait(arena, 3);
    run = bot_play_run(arena->game, POLICY_RECKLESS);
    assert_int_equal(run.actions.with_two, 5);
    assert_int_equal(run.actions.with_one, 10);
    bot_run_free(&run);
}

/* In water it heals faster than it can be hurt, and it has no cause to leave. */
#define BATHER                                                                                     \
    HEIR("Bather", "Brute",                                                                        \
         "<Health max='20'/>" DAMAGE(1, "melee")                                                   \
             HOLDS("Crystal") "<rule on='turn'><if terrain='wet'/><Heal amount='3'/></rule>")

TEST(the_search_bot_draws_a_keeper_away_from_the_ground_that_heals_it)
{
    STAGE("...........~~~~~ "
          "*..........~@K~~ "
          "...........~~~~~",
          "*=Crystal K=Bather", .xml = XML(PLENTY, BATHER));
    win(arena, POLICY_SEARCH, NOTE_POWER, "");
}

#define HEIRLOOM ENTITY("Heirloom", "<Look glyph='{'/><Item/><Relic/>")

TEST(exploring_passes_a_relic_that_the_player_has_already)
{
    STAGE("h.@......**", "*=Crystal h=Heirloom", "Heirloom", XML(PLENTY, HEIRLOOM));
    arena_do(arena, COMMAND(SG_EXPLORE));
    assert_at(arena->view->at, 4, 1);
    RESTAGE("h.@......**", "*=Crystal h=Heirloom", .xml = XML(PLENTY, HEIRLOOM));
    arena_do(arena, COMMAND(SG_EXPLORE));
    assert_at(arena->view->at, 2, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_bot_heads_for_known_goals_and_leaves_the_rest_unseen),
        ARENA_TEST(the_search_bot_digs_only_when_the_way_round_costs_more),
        ARENA_TEST(the_search_bot_halts_a_dangerous_foe_and_not_a_feeble_one),
        ARENA_TEST(the_careful_bot_pays_for_a_power_only_to_save_its_life),
        ARENA_TEST(the_search_bot_turns_back_from_a_bad_surprise),
        ARENA_TEST(a_bot_borrows_only_when_the_sand_would_not_last),
        ARENA_TEST(every_bot_pulls_a_lever_when_a_gate_bars_the_only_way),
        ARENA_TEST(a_bot_that_is_short_of_sand_takes_the_wing_that_grants_more),
        ARENA_TEST(actions_are_counted_by_who_is_in_sight_and_charged_to_the_boss),
        ARENA_TEST(the_search_bot_draws_a_keeper_away_from_the_ground_that_heals_it),
        ARENA_TEST(exploring_passes_a_relic_that_the_player_has_already),
    };
    return cmocka_run_group_tests_name("bot and sand", tests, NULL, NULL);
}
