/* What the view says of the run and of each thing in sight: its look, its intent and its threat. */
#include "support/glass.h"
#include "support/observe.h"

#define SLEEPER HEIR("Sleeper", "Brute", "<Mind sight='0' deaf='true'/>")
#define OGRE HEIR("Ogre", "Brute", "<Tactic word='smashes'/><Windup turns='3'/>")

#define assert_intent(name, word) assert_string_equal(arena_thing(arena, name).intent, word)

TEST(a_thing_has_its_look_its_affix_and_its_health)
{
    STAGE("u@ke", "u=Pot k=King e=Elite",
          .xml = XML(ENTITY("Pot", "<Look glyph='u' color='clay'/><Obstacle/><Health max='3'/>"),
                     HEIR("King", "Dummy", "<Look label='Khufu' proper='true' color='bone'/>"),
                     TRAIT("Gilt", "<Affix word='gilt' color='gold'/>"),
                     HEIR("Elite", "Dummy", HOLDS("Gilt"))));
    arena_move(arena, SG_W, 1);
    struct sg_thing pot = arena_thing(arena, "Pot"), king = arena_thing(arena, "King"),
                    elite = arena_thing(arena, "Elite");
    assert_int_equal(arena->view->thing_count, 3);
    assert_int_equal(pot.cell.glyph, 'u');
    assert_int_equal(pot.cell.flags, SG_KNOWN | SG_IN_SIGHT | SG_BREAKABLE);
    assert_int_equal(pot.hp, 1);
    assert_int_equal(pot.max_hp, 3);
    assert_string_equal(pot.intent, "");
    assert_false(pot.awake);

    assert_true(king.proper && king.awake && !king.elite && !king.hunter);
    assert_int_equal(king.cell.color, SG_COLOR_BONE);
    assert_int_equal(king.strikes_in, 0);
    assert_true(elite.elite && !elite.proper);
    assert_string_equal(elite.label, "gilt dummy");
    assert_int_equal(elite.cell.color, SG_COLOR_GOLD);
    assert_int_equal(arena_cell(arena, elite.at).color, SG_COLOR_GOLD);
}

TEST(each_intent_has_a_word_and_a_standstill_halts_all_that_is_awake)
{
    STAGE("z...... .B@o... ..d...c", "z=Sleeper o=Ogre c=Comer",
          .xml = XML(GLASS(""), SLEEPER, OGRE, HEIR("Comer", "Brute", "")));
    arena_wait(arena, 1);
    assert_intent("Sleeper", "asleep");
    assert_intent("Dummy", "waits");
    assert_intent("Comer", "comes");
    assert_intent("Brute", "attacks");
    assert_intent("Ogre", "readies");
    assert_int_equal(arena_thing(arena, "Ogre").strikes_in, 0);
    arena_wait(arena, 1);
    assert_intent("Ogre", "smashes!");

    arena_do(arena, FREEZE);
    assert_intent("Sleeper", "asleep");
    assert_intent("Brute", "halted");
    assert_intent("Ogre", "halted");
    assert_int_equal(arena_thing(arena, "Brute").threat, 0);
    assert_int_equal(arena_thing(arena, "Ogre").threat, 0);
}

TEST(a_blow_that_lands_later_is_the_thing_s_threat_and_not_yet_the_view_s)
{
    STAGE("@o", "o=Ogre",
          .xml = XML(OGRE, "<entity name='Brute' merge='true'><Damage min='2' max='9'/></entity>"));
    arena_wait(arena, 2);
    for (int turns = 3; turns; turns--, arena_wait(arena, 1)) {
        assert_int_equal(arena_thing(arena, "Ogre").strikes_in, turns);
        assert_int_equal(arena_thing(arena, "Ogre").threat, 9);
        assert_int_equal(arena->view->threat, turns == 1 ? 9 : 0);
    }
    assert_between(arena_hurt(arena), 2, 9);
}

TEST(blows_at_others_are_no_threat_and_neither_is_anything_once_the_run_is_over)
{
    STAGE("@B.dp", "p=Pet", .xml = HEIR("Pet", "Brute", "<Bonus charmed='1'/>"));
    arena_wait(arena, 2);
    assert_int_equal(arena_thing(arena, "Brute").threat, 5);
    assert_int_equal(arena_thing(arena, "Pet").threat, 0);
    assert_int_equal(arena->view->threat, 5);
    arena_do(arena, COMMAND(SG_GIVE_UP));
    assert_int_equal(arena->view->threat, 0);
}

TEST(what_goes_off_by_itself_is_a_threat_with_no_monster_awake)
{
#define BLAST "<Area shape='ring'/>" DAMAGE(4, "fire") "</rule>"
    static const char *const bombs[] = {
        ENTITY("Bomb", "<rule on='turn'>" BLAST),
        ENTITY("Bomb", "<Lifetime turns='1'/><rule on='end'>" BLAST),
        ENTITY("Bomb", "<Mind/><Health/><rule on='wake'>" BLAST),
    };
    for (size_t i = 0; i < sizeof bombs / sizeof *bombs; i++) {
        STAGE("@b", "b=Bomb", .xml = bombs[i]);
        assert_int_equal(arena->view->threat, 4);
        assert_int_equal(arena_thing(arena, "Bomb").threat, 4);
        assert_false(arena->view->in_peril);
    }
}

TEST(the_threat_counts_the_player_s_own_rules_as_they_are_after_a_wait)
{
    STAGE("@.", .holds = "Cramp Dread",
          .xml = XML(
              TRAIT("Cramp", "<rule on='turn'><if after='pause'/>" DAMAGE(3, "poison") "</rule>"),
              TRAIT("Dread",
                    "<rule on='turn'><if sand_below='179'/>" DAMAGE(97, "poison") "</rule>")));
    assert_int_equal(arena->view->threat, 3);
    assert_false(arena->view->in_peril);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->threat, 3);
    arena_move(arena, SG_W, 1);
    assert_int_equal(arena->view->sand_ms, 179000);
    assert_int_equal(arena->view->threat, 3 + 97);
    assert_true(arena->view->in_peril);
}

TEST(the_hunter_is_shown_once_wherever_it_is_and_is_never_halted)
{
    STAGE("@d..........", .holds = "Spill Credit",
          .xml = XML(GLASS("start_seconds='9'"), SELF_SKILL("Spill", "<Sand seconds='-9'/>"),
                     TRAIT("Credit", "<Bonus debt_powers='1'/>"),
                     "<entity name='Chaser' merge='true'><Look glyph='C'/></entity>"));
    assert_int_equal(arena->view->hunter_turns + arena->view->hunter_speed, 0);
    arena_use(arena, "Spill", SELF);
    assert_true(arena_thing(arena, "Chaser").hunter);
    assert_false(arena_thing(arena, "Dummy").hunter);
    assert_int_equal(arena->view->hunter_speed, 100);
    for (int turn = 0; arena->view->hunter_turns > 1; turn++) {
        assert_true(turn < 20);
        assert_int_equal(arena_count(arena, "Chaser"), 1);
        assert_int_equal(arena_cell(arena, arena_thing(arena, "Chaser").at).glyph, 'C');
        assert_false(arena->view->in_peril);
        arena_wait(arena, 1);
    }
    arena_do(arena, FREEZE);
    assert_intent("Chaser", "DEVOURS");
    assert_int_equal(arena_thing(arena, "Chaser").threat, 100);
    assert_true(arena->view->in_peril);
}

TEST(the_view_names_the_run_and_counts_what_the_player_has)
{
    STAGE("@kk*>", "k=Key *=Crystal >=Stairs", .mode = "twice", .seed = 77,
          .xml = XML(TRAIT("Fog", "<Look label='day of fog'/>"),
                     "<mode name='foggy' floors='Arena' clock='none'>"
                     "<gives twist='true' entity='Fog' to='player'/></mode>"));
    const struct sg_view *view = arena->view;
    assert_int_equal(view->seed, 77);
    assert_string_equal(view->mode, "twice");
    assert_string_equal(view->preset, "tester");
    assert_string_equal(view->twist, "");
    assert_string_equal(view->fate, "");
    assert_true(view->scored && view->modded && view->fog);
    assert_int_equal(view->depths, 2);
    arena_move(arena, SG_E, 4);
    assert_int_equal(view->keys, 2);
    assert_int_equal(view->crystals, 1);
    assert_int_equal(view->landmark_count, 1);
    assert_at(view->landmarks[0].at, 5, 1);
    assert_true(view->landmarks[0].cell.flags & SG_STAIRS);

    arena_restart(arena, (struct sg_setup){.mode = "twice", .floor = "Arena"});
    assert_int_equal(arena->view->depths, 1);
    assert_false(arena->view->scored);
    arena_restart(arena, (struct sg_setup){.mode = "foggy", .day = 20260101});
    assert_string_equal(arena->view->twist, "day of fog");
    assert_string_equal(arena->view->story, "");
    assert_int_equal(arena->view->clock, SG_CLOCK_NONE);
}

TEST(only_a_loss_to_a_killer_shows_no_health)
{
    STAGE("t@*", "t=Spikes *=Crystal",
          .xml = XML(TRAP("Spikes", "<Look label='spike'/>" DAMAGE(900, "fire")),
                     "<mode name='once' inherits='escape' one_life='true'/>"));
    arena_move(arena, SG_W, 1);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->state, SG_WON);
    assert_string_equal(arena->view->killer, "Spikes");
    assert_string_equal(arena->view->fate, "");
    assert_int_equal(arena->view->hp, 100);

    arena_restart(arena, (struct sg_setup){.mode = "once", .floor = "Arena", .preset = "tester"});
    arena_move(arena, SG_W, 1);
    assert_string_equal(arena->view->fate, "killed by the spike");
    assert_int_equal(arena->view->hp, 0);
}

static struct sg_ledger_entry entry_for(const struct arena *arena, const char *cause)
{
    for (int i = 0; i < arena->view->ledger_count; i++)
        if (strcmp(arena->view->ledger[i].cause, cause) == 0)
            return arena->view->ledger[i];
    fail_msg("the ledger has no %s", cause);
    return (struct sg_ledger_entry){0};
}

TEST(the_ledger_and_the_splits_tell_this_floor_from_the_run)
{
    STAGE("@..>", ">=Stairs", .mode = "twice");
    arena_move(arena, SG_E, 3);
    arena_do(arena, COMMAND(SG_DESCEND));
    arena_move(arena, SG_E, 2);
    assert_int_equal(entry_for(arena, "walking").ms, -5 * TURN_MS);
    assert_int_equal(entry_for(arena, "walking").floor_ms, -2 * TURN_MS);
    assert_int_equal(arena->view->split_count, 2);
    assert_int_equal(arena->view->splits[0].ms, 3 * TURN_MS);
    assert_int_equal(arena->view->splits[1].ms, 2 * TURN_MS);
}

TEST(harm_counts_for_the_thing_that_does_it_or_else_for_what_set_it_off)
{
    STAGE("t@s", "t=Spikes s=Shover",
          .xml = XML(TRAP("Spikes", DAMAGE(3, "fire")), HEIR("Shover", "Brute", "<Knockback/>")));
    arena_wait(arena, 1);
    assert_int_equal(arena_thing(arena, "Shover").threat, 5);
    assert_int_equal(arena_thing(arena, "Spikes").threat, 3);
    RESTAGE("@h", "h=Hexer",
            .xml = XML(STATUS("Hex", "<rule on='take'>" DAMAGE(3, "fire") "</rule>"),
                       HEIR("Hexer", "Brute", "<Afflict status='Hex'/>")));
    arena_wait(arena, 1);
    assert_int_equal(arena_thing(arena, "Hexer").threat, 5 + 3);
}

TEST(the_view_has_the_events_of_the_last_command_alone)
{
    STAGE("@d");
    struct sg_game *unwatched = sg_game_copy(arena->game);
    sg_game_do(unwatched, &COMMAND(SG_MOVE, SG_E));
    const struct sg_view *view = sg_game_view(unwatched);
    assert_int_equal(view->event_count, 1);
    assert_int_equal(view->events[0].kind, SG_EVENT_HURT);
    assert_int_equal(view->events[0].whom, arena_thing(arena, "Dummy").id);
    sg_game_do(unwatched, &COMMAND(SG_WAIT));
    assert_int_equal(view->event_count, 0);
    sg_game_free(unwatched);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_thing_has_its_look_its_affix_and_its_health),
        ARENA_TEST(each_intent_has_a_word_and_a_standstill_halts_all_that_is_awake),
        ARENA_TEST(a_blow_that_lands_later_is_the_thing_s_threat_and_not_yet_the_view_s),
        ARENA_TEST(blows_at_others_are_no_threat_and_neither_is_anything_once_the_run_is_over),
        ARENA_TEST(what_goes_off_by_itself_is_a_threat_with_no_monster_awake),
        ARENA_TEST(the_threat_counts_the_player_s_own_rules_as_they_are_after_a_wait),
        ARENA_TEST(the_hunter_is_shown_once_wherever_it_is_and_is_never_halted),
        ARENA_TEST(the_view_names_the_run_and_counts_what_the_player_has),
        ARENA_TEST(only_a_loss_to_a_killer_shows_no_health),
        ARENA_TEST(the_ledger_and_the_splits_tell_this_floor_from_the_run),
        ARENA_TEST(harm_counts_for_the_thing_that_does_it_or_else_for_what_set_it_off),
        ARENA_TEST(the_view_has_the_events_of_the_last_command_alone),
    };
    return cmocka_run_group_tests_name("view things", tests, NULL, NULL);
}
