/* The rules of attributes, bonuses, statuses, lifetimes and triggers. */
#include <stdio.h>

#include "base/memory.h"
#include "support/observe.h"
#include "support/props.h"

/* Strikes east, and returns the damage that the dummy took. */
static int strike(struct arena *arena)
{
    int before = arena_wounds(arena, "Dummy");
    arena_move(arena, SG_E, 1);
    return arena_wounds(arena, "Dummy") - before;
}

TEST(each_attribute_feeds_its_own_numbers)
{
    STAGE("@", .points = {5, 3, 7});
    assert_int_equal(arena->view->max_hp, 100 + 2 * 5);
    assert_int_equal(arena->view->max_energy, 20 + 2 * 7);
    const char *sheet = arena_describe_player(arena);
    assert_contains(sheet, "Might 5, Agility 3, Spirit 7");
    assert_contains(sheet, "24 in 100 turns");
    assert_contains(sheet, "3 cells for 2 energy");
}

TEST(a_bonus_grows_away_from_zero_with_its_attribute)
{
    STAGE("@", .holds = "Odd",
          .xml = TRAIT(
              "Odd", "<Bonus health='10' energy='-1' spirit='1' scaling='agility' percent='200'/>"),
          .points = {0, 3, 0});
    assert_int_equal(arena->view->max_hp, 100 + 10 + 6);
    assert_contains(arena_describe_player(arena), "Might 0, Agility 3, Spirit 1");
    assert_int_equal(arena->view->max_energy, 20 + 2 - 1 - 6);
}

TEST(a_bonus_after_a_roll_lasts_one_action)
{
    STAGE("@...d", .holds = "Flair", .xml = TRAIT("Flair", "<Bonus melee='5' when='rolled'/>"));
    arena_roll(arena, SG_E);
    assert_int_equal(strike(arena), 7);
    assert_int_equal(strike(arena), 2);
}

TEST(a_free_action_does_not_spend_the_bonus_after_a_roll)
{
    STAGE("@...d", .holds = "Flair", .xml = TRAIT("Flair", "<Bonus melee='5' when='rolled'/>"));
    arena_roll(arena, SG_E);
    arena_do(arena, COMMAND(SG_FOG));
    assert_int_equal(strike(arena), 7);
}

TEST(a_bonus_for_keeping_still_is_lost_by_a_step)
{
    STAGE("@.d", .holds = "Calm", .xml = TRAIT("Calm", "<Bonus melee='5' when='still'/>"));
    arena_move(arena, SG_E, 1);
    assert_int_equal(strike(arena), 2);
    assert_int_equal(strike(arena), 7);
}

TEST(a_striding_bonus_comes_on_every_third_step)
{
    STAGE("@.......", .holds = "Fleet",
          .xml = TRAIT("Fleet", "<Bonus step='-200' when='striding'/>"));
    for (int step = 0; step < 7; step++)
        assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), step % 3 ? TURN_MS : 0);
}

TEST(a_wounded_bonus_begins_at_exactly_half_health)
{
    STAGE("@ab", "a=Spikes b=Pin", "Fury",
          XML(TRAP("Spikes", DAMAGE(49, "fire")), TRAP("Pin", DAMAGE(1, "fire")),
              TRAIT("Fury", "<Bonus armour='4' energy='5' when='wounded'/>")));
    arena_move(arena, SG_E, 1);
    assert_contains(arena_describe_player(arena), "armour 0");
    arena_move(arena, SG_E, 1);
    assert_contains(arena_describe_player(arena), "armour 4");
    assert_int_equal(arena->view->max_energy, 20);
}

TEST(a_status_lasts_its_turns_and_those_that_its_giver_adds)
{
    STAGE("@", .holds = "Bless",
          .xml = XML(STATUS("Glad", "<Lifetime turns='2' scaling='spirit'/>"),
                     SELF_SKILL("Bless", "<Afflict status='Glad'/>")),
          .points = {1, 2, 3});
    arena_use(arena, "Bless", SELF);
    assert_said("You are Glad.");
    assert_not_said("unmoved");
    arena_refused(arena, COMMAND(SG_SKILL), "no effect");
    for (int left = 4; left > 0; left--) {
        assert_int_equal(arena_item(arena, SG_STATUSES, "Glad").turns, left);
        arena_wait(arena, 1);
    }
    assert_false(arena_has_status(arena, "Glad"));
}

TEST(a_status_given_again_starts_afresh)
{
    STAGE("@^^", "^=Fumes",
          .xml = XML(STATUS("Queasy", "<Lifetime turns='9' scaling='might'/>"),
                     ENTITY("Fumes",
                            "<Trigger on='enter'/><Afflict status='Queasy'/><Bonus might='2'/>")));
    arena_move(arena, SG_E, 1);
    arena_wait(arena, 4);
    arena_move(arena, SG_E, 1);
    assert_not_said("You are");
    assert_int_equal(arena->view->lists[SG_STATUSES].count, 1);
    assert_int_equal(arena_item(arena, SG_STATUSES, "Queasy").turns, 10);
}

TEST(of_several_statuses_the_first_that_is_lacking_is_given)
{
    STAGE("@^^", "^=Fumes",
          .xml = XML(STATUS("Queasy", ""), STATUS("Sick", ""), TRAIT("Doomed", ""),
                     TRAP("Fumes", "<Afflict status='Queasy, Doomed, Sick'/>")));
    arena_move(arena, SG_E, 1);
    assert_true(arena_has_status(arena, "Queasy"));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->message_count, 0);
    assert_int_equal(arena->view->lists[SG_STATUSES].count, 1);
    arena_move(arena, SG_W, 1);
    assert_true(arena_has_status(arena, "Sick"));
}

TEST(a_status_passes_over_things_other_kin_and_the_immune)
{
    STAGE("cvo d@i", "c=Cat o=Ox i=Lion v=Pot", "Lull",
          XML(HEIR("Cat", "Dummy", "<Look kin='cat'/><Immune status='Charmed'/>"),
              HEIR("Ox", "Dummy", "<Look kin='cattle'/>"),
              HEIR("Lion", "Cat", "<Immune status='Numb'/>"),
              ENTITY("Pot", "<Look kin='cat'/><Health max='50'/>"),
              STATUS("Numb", "<Bonus helpless='1'/>"),
              GEAR("Lull", "melee", DAMAGE(1, "melee") "<Afflict status='Numb' kin='cat'/>")));
    static const enum sg_direction unmoved[] = {SG_NE, SG_E, SG_W};
    for (int i = 0; i < COUNT_OF(unmoved); i++) {
        arena_move(arena, unmoved[i], 1);
        assert_said("is unmoved");
    }
    arena_move(arena, SG_N, 1);
    assert_not_said(" is ");
    arena_move(arena, SG_NW, 1);
    assert_string_equal(arena_thing(arena, "Cat").intent, "helpless");
}

TEST(resisting_a_monster_is_not_remarked_on)
{
    STAGE("@h", "h=Hag", "Ward",
          XML(HEIR("Hag", "Brute", "<Afflict status='Queasy'/>"), STATUS("Queasy", ""),
              TRAIT("Ward", "<Immune status='Queasy'/>")));
    arena_await(arena, "for 5");
    assert_int_equal(arena->view->message_count, 1);
}

TEST(each_ending_ends_only_its_own_status)
{
    STAGE("^@d", "^=Pin", "Dart Unseen Braced Asleep Lasting",
          XML(AIMED_SKILL("Dart", DAMAGE(1, "ranged")), TRAP("Pin", DAMAGE(1, "fire")),
              STATUS("Unseen", "<Lifetime until='strike'/>"),
              STATUS("Braced", "<Lifetime until='melee'/>"),
              STATUS("Asleep", "<Lifetime until='hurt'/>"), STATUS("Lasting", "<Lifetime/>")));
    arena_use(arena, "Dart", AT(3, 1));
    assert_false(arena_has_status(arena, "Unseen"));
    assert_int_equal(arena->view->lists[SG_STATUSES].count, 3);
    arena_move(arena, SG_E, 1);
    assert_false(arena_has_status(arena, "Braced"));
    assert_int_equal(arena->view->lists[SG_STATUSES].count, 2);
    arena_move(arena, SG_W, 1);
    assert_false(arena_has_status(arena, "Asleep"));
    assert_true(arena_has_status(arena, "Lasting"));
}

#define GRIP                                                                                       \
    XML(STATUS("Gripped", "<Lifetime turns='50' until='parted'/>"),                                \
        HEIR("Clam", "Dummy",                                                                      \
             "<Health max='2'/><Tactic/><Reload uses='1'/><Afflict status='Gripped'/>"))

TEST(a_grip_ends_when_its_giver_is_two_steps_away_or_dead)
{
    STAGE(".@c", "c=Clam", .xml = GRIP);
    arena_wait(arena, 5);
    assert_true(arena_has_status(arena, "Gripped"));
    arena_move(arena, SG_W, 1);
    assert_false(arena_has_status(arena, "Gripped"));
    RESTAGE(".@c", "c=Clam", .xml = GRIP);
    arena_wait(arena, 5);
    arena_move(arena, SG_E, 1);
    assert_false(arena_has_status(arena, "Gripped"));
}

TEST(gear_ages_only_while_it_is_worn_and_leaves_no_heir)
{
    STAGE("@", .holds = "Wreath",
          .xml = GEAR("Wreath", "amulet", "<Lifetime turns='3' becomes='Dummy'/>"));
    arena_use(arena, "Wreath", SELF);
    arena_wait(arena, 5);
    arena_use(arena, "Wreath", SELF);
    assert_int_equal(arena_item(arena, SG_PACK, "Wreath").turns, 2);
    arena_wait(arena, 2);
    assert_int_equal(arena->view->lists[SG_PACK].count + arena->view->thing_count, 0);
}

TEST(a_thing_on_the_floor_becomes_its_heir_on_time)
{
    STAGE("@.e", "e=Egg", .xml = ENTITY("Egg", "<Lifetime turns='3' becomes='Dummy'/>"));
    arena_wait(arena, 2);
    assert_int_equal(arena_count(arena, "Dummy"), 0);
    arena_wait(arena, 1);
    assert_at(arena_thing(arena, "Dummy").at, 3, 1);
    assert_int_equal(arena_count(arena, "Egg"), 0);
}

/* Each rings a bell that names its occasion. */
#define BELL(on) TRAIT("On" on, "<Trigger on='" on "'/><Noise steps='0' text='[" on "]'/>")
#define BELLS                                                                                      \
    XML(BELL("step"), BELL("roll"), BELL("melee"), BELL("strike"), BELL("kill"), BELL("die"),      \
        BELL("crystal"), BELL("open"), BELL("enter"), BELL("take"))
#define ALL_BELLS "Onstep Onroll Onmelee Onstrike Onkill Ondie Oncrystal Onopen Onenter Ontake"

/* The bells that rang in the last command, in order. */
static const char *bells(const struct arena *arena)
{
    static char rung[128];
    int length = 0;
    rung[0] = '\0';
    for (int i = 0; i < arena->view->message_count; i++)
        if (arena->view->messages[i].text[0] == '[')
            length += snprintf(rung + length, sizeof rung - (size_t)length, "%s",
                               arena->view->messages[i].text);
    return rung;
}

TEST(a_trigger_goes_off_on_its_own_occasion_and_no_other)
{
    STAGE("@...*gv *......", "*=Crystal g=Gnat v=Pot", ALL_BELLS,
          XML(BELLS, HEIR("Gnat", "Dummy", "<Health max='4'/>"), ENTITY("Pot", "<Health/>")));
    arena_wait(arena, 1);
    assert_string_equal(bells(arena), "");
    arena_roll(arena, SG_E);
    assert_string_equal(bells(arena), "[roll]");
    arena_move(arena, SG_E, 1);
    assert_string_equal(bells(arena), "[step][crystal]");
    arena_move(arena, SG_E, 1);
    assert_string_equal(bells(arena), "[strike]");
    arena_move(arena, SG_E, 1);
    assert_string_equal(bells(arena), "[strike][kill]");
    arena_move(arena, SG_E, 2);
    assert_string_equal(bells(arena), "");
}

TEST(only_melee_damage_sets_off_a_melee_trigger_and_a_push_is_no_step)
{
    STAGE("r@^.", "r=Ram ^=Pin", ALL_BELLS,
          XML(BELLS, HEIR("Ram", "Brute", "<Knockback/>"), TRAP("Pin", DAMAGE(1, "ranged"))));
    arena_await(arena, "thrown back");
    assert_int_equal(arena_hurt(arena), 6);
    assert_string_equal(bells(arena), "[melee]");
}

TEST(killing_a_summoned_creature_does_not_count_as_a_kill)
{
    STAGE("@.", .holds = "Call Onkill",
          .xml = XML(BELL("kill"), HEIR("Gnat", "Dummy", "<Health max='1'/>"),
                     AIMED_SKILL("Call", "<Spawn entity='Gnat'/>")));
    arena_use(arena, "Call", AT(2, 1));
    arena_move(arena, SG_E, 1);
    assert_said("dies");
    assert_string_equal(bells(arena), "");
}

TEST(a_fall_sets_off_no_death_trigger)
{
    STAGE("g@g:", "g=Gnat", "Push",
          XML(BELL("die"), HEIR("Gnat", "Dummy", "<Health max='1'/>" HOLDS("Ondie")),
              AIMED_SKILL("Push", "<Knockback/>")));
    arena_use(arena, "Push", AT(3, 1));
    assert_said("falls");
    assert_string_equal(bells(arena), "");
    arena_move(arena, SG_W, 1);
    assert_string_equal(bells(arena), "[die]");
}

TEST(a_trigger_ignores_the_damage_that_it_excepts_and_waits_to_reload)
{
    STAGE("@d", .holds = "Spark Picky",
          .xml =
              XML(AIMED_SKILL("Spark", DAMAGE(1, "fire")),
                  TRAIT("Picky",
                        "<Trigger on='strike' except='fire'/><Reload/><Noise text='[strike]'/>")));
    arena_use(arena, "Spark", AT(2, 1));
    assert_string_equal(bells(arena), "");
    for (int blow = 0; blow < 3; blow++) {
        arena_move(arena, SG_E, 1);
        assert_string_equal(bells(arena), blow == 1 ? "" : "[strike]");
    }
}

TEST(a_trigger_aims_at_the_other_party_when_told_to)
{
    STAGE("g@+", "g=Gnat +=Gate",
          .xml = XML(HEIR("Gate", "Door", "<Trigger on='open' other='true'/>" DAMAGE(3, "fire")),
                     HEIR("Gnat", "Dummy",
                          "<Health max='1'/><Trigger on='die' other='true'/>" DAMAGE(10, "fire"))));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_hurt(arena), 3);
    arena_move(arena, SG_W, 1);
    assert_int_equal(arena_hurt(arena), 13);
}

TEST(a_trigger_in_a_chest_stays_quiet)
{
    STAGE("@=", "==Box",
          .xml = XML(HEIR("Box", "Chest", HOLDS("Clock")),
                     ENTITY("Clock", "<Item/><Trigger on='turn'/><Noise text='[turn]'/>")));
    arena_wait(arena, 1);
    assert_string_equal(bells(arena), "");
}

TEST(a_status_is_blamed_only_for_its_own_damage_and_then_by_its_giver)
{
    STAGE("@ab", "a=Fumes b=Spikes",
          .xml = XML(STATUS("Queasy", ""), TRAP("Fumes", "<Afflict status='Queasy'/>"),
                     TRAP("Spikes", DAMAGE(900, "fire"))));
    arena_move(arena, SG_E, 2);
    assert_string_equal(arena->view->killer, "Spikes");
    RESTAGE("@", .holds = "Hemlock",
            .xml = XML(STATUS("Dying", "<Trigger on='turn'/>" DAMAGE(900, "poison")),
                       POTION("Hemlock", "<Afflict status='Dying'/>")));
    arena_use(arena, "Hemlock", SELF);
    assert_said("You take 900 poison damage");
    assert_string_equal(arena->view->killer, "Dying");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_attribute_feeds_its_own_numbers),
        ARENA_TEST(a_bonus_grows_away_from_zero_with_its_attribute),
        ARENA_TEST(a_bonus_after_a_roll_lasts_one_action),
        ARENA_TEST(a_free_action_does_not_spend_the_bonus_after_a_roll),
        ARENA_TEST(a_bonus_for_keeping_still_is_lost_by_a_step),
        ARENA_TEST(a_striding_bonus_comes_on_every_third_step),
        ARENA_TEST(a_wounded_bonus_begins_at_exactly_half_health),
        ARENA_TEST(a_status_lasts_its_turns_and_those_that_its_giver_adds),
        ARENA_TEST(a_status_given_again_starts_afresh),
        ARENA_TEST(of_several_statuses_the_first_that_is_lacking_is_given),
        ARENA_TEST(a_status_passes_over_things_other_kin_and_the_immune),
        ARENA_TEST(resisting_a_monster_is_not_remarked_on),
        ARENA_TEST(each_ending_ends_only_its_own_status),
        ARENA_TEST(a_grip_ends_when_its_giver_is_two_steps_away_or_dead),
        ARENA_TEST(gear_ages_only_while_it_is_worn_and_leaves_no_heir),
        ARENA_TEST(a_thing_on_the_floor_becomes_its_heir_on_time),
        ARENA_TEST(a_trigger_goes_off_on_its_own_occasion_and_no_other),
        ARENA_TEST(only_melee_damage_sets_off_a_melee_trigger_and_a_push_is_no_step),
        ARENA_TEST(killing_a_summoned_creature_does_not_count_as_a_kill),
        ARENA_TEST(a_fall_sets_off_no_death_trigger),
        ARENA_TEST(a_trigger_ignores_the_damage_that_it_excepts_and_waits_to_reload),
        ARENA_TEST(a_trigger_aims_at_the_other_party_when_told_to),
        ARENA_TEST(a_trigger_in_a_chest_stays_quiet),
        ARENA_TEST(a_status_is_blamed_only_for_its_own_damage_and_then_by_its_giver),
    };
    return cmocka_run_group_tests_name("rules: statuses", tests, NULL, NULL);
}
