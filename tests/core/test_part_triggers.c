/* What sets effects off: a Trigger, the occasions and aims of a rule, and signals. */
#include "support/observe.h"
#include "support/props.h"

#define SAY(words) "<Say text='" words "'/>"
#define WHEN(name, attributes) TRAIT(name, "<Trigger " attributes "/>" SAY(name "!"))
#define WEAKLING HEIR("Weakling", "Dummy", "<Health max='1'/>")
#define DUST ENTITY("Dust", "")
#define STREW "<Spawn entity='Dust'/>"
#define OLD_TRIGGERS "<rules name='Rules' merge='true' triggers_act_as_rules='false'/>"

static int times_said(const struct arena *arena, const char *words)
{
    int count = 0;
    for (const char *at = arena->said; (at = strstr(at, words)); at++)
        count++;
    return count;
}

/* Fails unless the last command's exclamations are just these. */
static void assert_cries(const struct arena *arena, const char *expected)
{
    char cries[200] = "";
    for (int i = 0; i < arena->view->message_count; i++) {
        const struct sg_message *message = &arena->view->messages[i];
        if (message->tone == SG_TONE_PLAIN && strchr(message->text, '!'))
            strncat(cries, message->text, sizeof cries - 1 - strlen(cries));
    }
    assert_string_equal(cries, expected);
}

TEST(a_worn_trigger_goes_off_on_its_own_occasion_and_no_other)
{
    STAGE("c@...dwc", "c=Crystal w=Weakling",
          "Stepped Rolled Struck Killed Bruised Died Found Zap Cut Stab Blink Doom",
          XML(WHEN("Stepped", "on='step'") WHEN("Rolled", "on='roll'"),
              WHEN("Struck", "on='strike' except='fire'") WHEN("Killed", "on='kill'"),
              WHEN("Bruised", "on='melee'") WHEN("Died", "on='die'"), WHEN("Found", "on='crystal'"),
              WEAKLING, AIMED_SKILL("Zap", DAMAGE(1, "fire")), SELF_SKILL("Cut", DAMAGE(1, "fire")),
              SELF_SKILL("Stab", DAMAGE(1, "melee")), AIMED_SKILL("Blink", "<Swap/>"),
              SELF_SKILL("Doom", DAMAGE(500, "fire"))));
    arena_wait(arena, 1);
    assert_cries(arena, "");
    arena_move(arena, SG_W, 1);
    assert_cries(arena, "Stepped!Found!");
    arena_roll(arena, SG_E);
    assert_cries(arena, "Rolled!");
    arena_use(arena, "Blink", AT(5, 1));
    assert_cries(arena, "");
    arena_move(arena, SG_E, 1);
    assert_cries(arena, "Struck!");
    arena_use(arena, "Zap", AT(6, 1));
    assert_cries(arena, "");
    arena_use(arena, "Zap", AT(7, 1));
    assert_cries(arena, "Killed!");
    arena_use(arena, "Cut", SELF);
    assert_cries(arena, "");
    arena_use(arena, "Stab", SELF);
    assert_cries(arena, "Bruised!");
    arena_use(arena, "Doom", SELF);
    assert_cries(arena, "Died!");
}

TEST(a_things_trigger_goes_off_when_it_is_entered_opened_or_taken)
{
    STAGE("@pgfb", "p=Plate g=Gilt f=Fish b=Box",
          .xml = XML(TRAP("Plate", SAY("Click!")),
                     ENTITY("Fish", "<Item/><Trigger on='take'/>" SAY("Flap!")),
                     HEIR("Gilt", "Coin", "<Trigger on='take'/>" SAY("Clink!")),
                     HEIR("Box", "Chest", "<Trigger on='open'/>" SAY("Creak!"))));
    static const char *const cries[] = {"Click!", "Clink!", "Flap!", "Creak!"};
    for (int i = 0; i < 4; i++) {
        arena_move(arena, SG_E, 1);
        assert_cries(arena, cries[i]);
    }
}

TEST(a_trigger_is_deaf_to_the_occasions_of_other_things)
{
    STAGE("@fb", "f=Fish b=Box",
          .xml = XML(ENTITY("Fish", "<Item/><Trigger on='open'/>" SAY("Flap!")),
                     HEIR("Box", "Chest", "<Trigger on='take'/>" SAY("Creak!"))));
    for (int i = 0; i < 2; i++) {
        arena_move(arena, SG_E, 1);
        assert_cries(arena, "");
    }
}

TEST(a_trigger_on_death_ignores_a_fall_and_the_harm_that_it_excepts)
{
    STAGE("@b: bb.", "b=Bomb", "Push Zap",
          XML(WEAKLING,
              HEIR("Bomb", "Weakling",
                   "<Trigger on='die' except='fire' other='true'/>" DAMAGE(7, "fire")),
              AIMED_SKILL("Push", "<Knockback/>"), AIMED_SKILL("Zap", DAMAGE(1, "fire"))));
    arena_use(arena, "Push", AT(2, 1));
    arena_use(arena, "Zap", AT(2, 2));
    assert_int_equal(arena_count(arena, "Bomb"), 1);
    assert_int_equal(arena_hurt(arena), 0);
    arena_move(arena, SG_S, 1);
    assert_int_equal(arena_hurt(arena), 7);
}

TEST(a_trigger_on_a_kill_aims_at_where_the_victim_was_and_ignores_the_summoned)
{
    STAGE("w@.", "w=Weakling", "Reaper Summon",
          XML(WEAKLING, DUST, TRAIT("Reaper", "<Trigger on='kill' other='true'/>" STREW),
              AIMED_SKILL("Summon", "<Spawn entity='Weakling'/>")));
    arena_move(arena, SG_W, 1);
    assert_at(arena_thing(arena, "Dust").at, 1, 1);
    arena_use(arena, "Summon", AT(3, 1));
    arena_slay(arena, SG_E, "Weakling");
    assert_int_equal(arena_count(arena, "Dust"), 1);
}

TEST(a_trigger_on_a_hit_follows_a_victim_that_has_been_moved)
{
    STAGE("@s..", "s=Skittish", "Marker",
          XML(DUST, TRAIT("Marker", "<Trigger on='strike' other='true'/>" STREW),
              HEIR("Skittish", "Dummy", "<rule on='hurt' at='player'><Swap/></rule>")));
    arena_move(arena, SG_E, 1);
    assert_at(arena_thing(arena, "Dust").at, 1, 1);
}

TEST(under_the_first_rules_a_trigger_misses_the_dead_and_gold_and_can_set_itself_off)
{
    STAGE("w@gf", "w=Weakling g=Gilt f=Fish", "Reaper",
          XML(OLD_TRIGGERS, WEAKLING, DUST,
              TRAIT("Reaper", "<Trigger on='kill' other='true'/>" STREW),
              HEIR("Gilt", "Coin", "<Trigger on='take'/>" SAY("Clink!")),
              ENTITY("Fish", "<Item/><Trigger on='take'/>" SAY("Flap!"))));
    arena_move(arena, SG_W, 1);
    assert_int_equal(arena_count(arena, "Dust"), 0);
    arena_move(arena, SG_E, 1);
    assert_cries(arena, "");
    arena_move(arena, SG_E, 1);
    assert_cries(arena, "Flap!");

    RESTAGE("@d", .holds = "Frenzy",
            .xml = OLD_TRIGGERS TRAIT("Frenzy",
                                      "<Trigger on='strike' other='true'/>" DAMAGE(40, "fire")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_count(arena, "Dummy"), 0);
}

TEST(a_rule_counts_only_the_occasions_on_which_its_conditions_hold)
{
    STAGE("@.......", .holds = "Charm",
          .xml = TRAIT("Charm", "<rule on='turn' every='2' times='2'><if after='step'/>" SAY(
                                    "Now!") "</rule>"));
    for (int step = 1; step <= 7; step++) {
        arena_wait(arena, 1);
        assert_cries(arena, "");
        if (step == 2)
            arena_reload(arena); /* the count is saved */
        arena_move(arena, SG_E, 1);
        assert_cries(arena, step == 2 || step == 4 ? "Now!" : "");
    }
}

TEST(a_rule_on_turns_aims_at_the_nearest_enemy_and_keeps_its_uses_until_there_is_one)
{
    STAGE("@\"dd", .holds = "Charm",
          .xml = TRAIT("Charm", "<rule on='turn' at='target' times='1'>" DAMAGE(
                                    3, "fire") "</rule>"
                                               "<rule on='turn'><if of='target' within='1'/>" SAY(
                                                   "Near!") "</rule>"));
    arena_wait(arena, 2);
    assert_cries(arena, "");
    arena_move(arena, SG_E, 1);
    assert_cries(arena, "Near!");
    arena_wait(arena, 1);
    assert_int_equal(arena_wounds(arena, "Dummy"), 3);
}

TEST(a_limit_renews_on_arrival_only_and_only_if_it_is_told_to)
{
    STAGE("@.v", "v=Stairs", "Charm", .mode = "twice",
          .xml = TRAIT("Charm", "<rule on='turn' times='1' renews='true'>" SAY(
                                    "Again!") "</rule>"
                                              "<rule on='turn' times='1'>" SAY("Once!") "</rule>"));
    arena_move(arena, SG_E, 1);
    assert_cries(arena, "Again!Once!");
    arena_move(arena, SG_E, 1);
    assert_cries(arena, "");
    arena_do(arena, COMMAND(SG_DESCEND));
    arena_move(arena, SG_E, 1);
    assert_cries(arena, "Again!");
}

TEST(an_obstacle_can_be_touched_until_its_rule_is_spent)
{
    STAGE("p@l", "l=Lever p=Post",
          .xml = XML(
              ENTITY("Lever", "<Obstacle/><rule on='bump' times='1'>" SAY("Clank!") "</rule>"),
              ENTITY("Post",
                     "<Obstacle/><Trigger on='open'/><Noise/><rule on='burn'><Noise/></rule>")));
    arena_refused(arena, COMMAND(SG_MOVE, SG_W), "in the way");
    arena_move(arena, SG_E, 1);
    assert_cries(arena, "Clank!");
    arena_refused(arena, COMMAND(SG_MOVE, SG_E), "in the way");
}

TEST(a_rule_on_taking_aims_at_the_giver)
{
    STAGE("@d", .holds = "Hex",
          .xml = XML(STATUS("Spiteful", "<rule on='take' at='target'>" DAMAGE(4, "fire") "</rule>"),
                     AIMED_SKILL("Hex", "<Afflict status='Spiteful'/>")));
    arena_use(arena, "Hex", AT(2, 1));
    assert_int_equal(arena_hurt(arena), 4);
}

#define IF_WORM "<if of='target' tag='worm'/>"

TEST(a_passive_rule_asks_about_the_other_party_of_a_bonus_an_effect_or_a_blow)
{
    STAGE("@w dg", "w=Worm g=Ghost", "Bane Zap Shot",
          XML(HEIR("Worm", "Dummy", "<Tags are='worm'/>"), STATUS("Sore", ""),
              TRAIT("Bane", "<rule>" IF_WORM "<Bonus melee='5'/></rule>"),
              AIMED_SKILL("Zap",
                          DAMAGE(1, "fire") "<rule>" IF_WORM "<Afflict status='Sore'/></rule>"),
              AIMED_SKILL("Shot", DAMAGE(1, "ranged")),
              HEIR("Ghost", "Dummy",
                   "<rule><if of='target' is='player' by='melee'/><Immune harm='melee'/></rule>"
                   "<rule><if harm='ranged'/><Immune harm='ranged'/></rule>")));
    arena_move(arena, SG_E, 1);
    arena_use(arena, "Zap", AT(2, 1));
    assert_int_equal(arena_wounds(arena, "Worm"), 2 + 5 + 1);
    assert_int_equal(arena_thing(arena, "Worm").statuses.count, 1);
    arena_move(arena, SG_S, 1);
    arena_use(arena, "Zap", AT(1, 2));
    assert_int_equal(arena_wounds(arena, "Dummy"), 2 + 1);
    assert_int_equal(arena_thing(arena, "Dummy").statuses.count, 0);
    arena_move(arena, SG_SE, 1);
    arena_use(arena, "Shot", AT(2, 2));
    assert_int_equal(arena_wounds(arena, "Ghost"), 0);
}

TEST(a_passive_rule_of_a_monster_asks_about_its_foe)
{
    STAGE("@s....", "s=Shy",
          .xml = HEIR("Shy", "Dummy",
                      "<rule><if of='target' within='2'/><Wary distance='6'/></rule>"));
    arena_wait(arena, 5);
    assert_at(arena_thing(arena, "Shy").at, 4, 1);
}

TEST(a_blow_that_another_rule_or_another_creature_deals_is_a_hit_like_any)
{
    STAGE("@t.", "t=Thorny", "Charm",
          XML(TRAIT("Charm",
                    "<rule on='strike' at='target'>" DAMAGE(
                        1, "melee") "</rule>"
                                    "<rule on='strike'>" SAY(
                                        "Mine!") "</rule>"
                                                 "<rule on='turn' at='target' times='1'>" DAMAGE(
                                                     1, "fire") "</rule>"
                                                                "<rule on='hurt'>" SAY(
                                                                    "Ouch!") "</rule>"),
              HEIR("Thorny", "Dummy",
                   "<rule on='melee' at='target'>" DAMAGE(1, "fire") "</rule>"
                                                                     "<rule on='strike'>" SAY(
                                                                         "Yours!") "</rule>")));
    arena_wait(arena, 1);
    assert_cries(arena, "Ouch!Yours!Mine!");
}

#define HEARS(signal, words) "<rule on='signal' signal='" signal "'>" SAY(words) "</rule>"

TEST(a_signal_is_sent_once_to_all_that_wait_for_its_name_but_its_held_sender)
{
    STAGE(
        "@.b", "b=Bell", "Ring Ears Other",
        XML(SELF_SKILL("Ring", "<Area shape='burst'/><Signal name='ding'/>" HEARS("ding", "Echo!")),
            SELF_SKILL("Other", "<Signal name='dong'/>"), TRAIT("Ears", HEARS("ding", "Heard!")),
            ENTITY("Bell",
                   HEARS("ding",
                         "Ding!") "<rule on='signal' signal='dong'><Signal name='ding'/></rule>")));
    arena_use(arena, "Ring", SELF);
    assert_int_equal(times_said(arena, "Heard!"), 1);
    assert_int_equal(times_said(arena, "Ding!"), 1);
    assert_not_said("Echo!");
    /* A thing on the floor does hear itself. */
    arena_use(arena, "Other", SELF);
    assert_int_equal(times_said(arena, "Ding!"), 1);
    assert_said("Echo!");
}

TEST(only_a_signal_that_comes_round_again_is_reported_as_a_loop)
{
    STAGE("@", .holds = "Sting Cut",
          .xml = XML(TRAIT("Sting", "<rule on='hurt'>" DAMAGE(1, "fire") "</rule>"),
                     SELF_SKILL("Cut", DAMAGE(1, "fire"))));
    arena_use(arena, "Cut", SELF);
    assert_int_equal(arena_hurt(arena), 2);
    assert_not_said("stopped");

    RESTAGE("@b", "b=Bell", "Ring",
            XML(SELF_SKILL("Ring", "<Signal name='ding'/>"),
                ENTITY("Bell", "<rule on='signal' signal='ding'><Signal name='ding'/></rule>")));
    arena_use(arena, "Ring", SELF);
    assert_said("\"ding\" came round again");
}

TEST(a_saying_is_told_once_and_out_of_sight_only_if_it_must_be)
{
    STAGE("@\"c", "c=Crier", "Shout",
          XML(SELF_SKILL("Shout", "<Area shape='burst'/><Say text='Hey!' tone='good'/>"),
              ENTITY("Crier",
                     "<rule on='turn'>" SAY(
                         "Psst!") "<Noise text='Rustle.'/></rule>"
                                  "<rule on='turn'><Say text='Oyez!' always='true'/></rule>")));
    arena_use(arena, "Shout", SELF);
    assert_int_equal(times_said(arena, "Hey!"), 1);
    assert_int_equal(arena_tone(arena, "Hey!"), SG_TONE_GOOD);
    assert_cries(arena, "Oyez!");
    assert_not_said("Rustle");
    arena_move(arena, SG_E, 1);
    assert_cries(arena, "Psst!Oyez!");
    assert_int_equal(arena_tone(arena, "Rustle"), SG_TONE_BAD);
}

TEST(a_relic_is_named_only_when_its_rule_does_something)
{
    STAGE("@", .holds = "Salve Tally Hush",
          .xml = XML(
              ENTITY("Salve", "<Item/><Relic/><rule on='turn'><Heal amount='1'/></rule>"),
              ENTITY("Tally", "<Item/><Relic/><rule on='turn'><Count counter='a'/></rule>"),
              ENTITY("Hush",
                     "<Item/><Relic/><rule on='turn' quiet='true'><Count counter='b'/></rule>")));
    arena_wait(arena, 1);
    assert_said("Tally");
    assert_not_said("Salve");
    assert_not_said("Hush");
}

/* Or a bonus to health that asks about health would never finish asking. */
TEST(a_condition_does_not_see_what_other_conditions_grant)
{
    STAGE("@", .holds = "Charm",
          .xml = TRAIT("Charm",
                       "<rule><if health_above='50'/><Bonus health='20'/><Tags are='hale'/></rule>"
                       "<rule><if tag='hale'/><Bonus energy='5'/></rule>"));
    assert_int_equal(arena->view->max_hp, 120);
    assert_int_equal(arena->view->max_energy, 20);
}

TEST(a_triggers_blow_sets_off_rules_but_not_the_trigger_again)
{
    STAGE("@d", .holds = "Frenzy Charm",
          .xml = XML(TRAIT("Frenzy", "<Trigger on='strike' other='true'/>" DAMAGE(10, "fire")),
                     TRAIT("Charm", "<rule on='strike'>" SAY("Hit!") "</rule>")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_wounds(arena, "Dummy"), 2 + 10);
    assert_cries(arena, "Hit!Hit!");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_worn_trigger_goes_off_on_its_own_occasion_and_no_other),
        ARENA_TEST(a_things_trigger_goes_off_when_it_is_entered_opened_or_taken),
        ARENA_TEST(a_trigger_is_deaf_to_the_occasions_of_other_things),
        ARENA_TEST(a_trigger_on_death_ignores_a_fall_and_the_harm_that_it_excepts),
        ARENA_TEST(a_trigger_on_a_kill_aims_at_where_the_victim_was_and_ignores_the_summoned),
        ARENA_TEST(a_trigger_on_a_hit_follows_a_victim_that_has_been_moved),
        ARENA_TEST(under_the_first_rules_a_trigger_misses_the_dead_and_gold_and_can_set_itself_off),
        ARENA_TEST(a_rule_counts_only_the_occasions_on_which_its_conditions_hold),
        ARENA_TEST(a_rule_on_turns_aims_at_the_nearest_enemy_and_keeps_its_uses_until_there_is_one),
        ARENA_TEST(a_limit_renews_on_arrival_only_and_only_if_it_is_told_to),
        ARENA_TEST(an_obstacle_can_be_touched_until_its_rule_is_spent),
        ARENA_TEST(a_rule_on_taking_aims_at_the_giver),
        ARENA_TEST(a_passive_rule_asks_about_the_other_party_of_a_bonus_an_effect_or_a_blow),
        ARENA_TEST(a_passive_rule_of_a_monster_asks_about_its_foe),
        ARENA_TEST(a_blow_that_another_rule_or_another_creature_deals_is_a_hit_like_any),
        ARENA_TEST(a_signal_is_sent_once_to_all_that_wait_for_its_name_but_its_held_sender),
        ARENA_TEST(only_a_signal_that_comes_round_again_is_reported_as_a_loop),
        ARENA_TEST(a_saying_is_told_once_and_out_of_sight_only_if_it_must_be),
        ARENA_TEST(a_relic_is_named_only_when_its_rule_does_something),
        ARENA_TEST(a_condition_does_not_see_what_other_conditions_grant),
        ARENA_TEST(a_triggers_blow_sets_off_rules_but_not_the_trigger_again),
    };
    return cmocka_run_group_tests_name("part triggers", tests, NULL, NULL);
}
