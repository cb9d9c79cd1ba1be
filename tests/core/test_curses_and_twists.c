/* The gifts of a preset, a mode or a floor, and the curses and twists that only some runs get. */
#include <sandglass/practice.h>

#include "base/memory.h"
#include "support/observe.h"
#include "support/props.h"

#define GIFT(name, look, parts) STATUS(name, "<Look " look "/>" parts)
#define STEPS ENTITY("Steps", "<Stairs/>")

/* There is no curse 3, and the curses are not in order. */
#define HARD                                                                                       \
    XML(STEPS, GIFT("Luck", "label='luck'", ""),                                                   \
        GIFT("Lead", "label='curse of lead' description='Heavy.'", ""),                            \
        GIFT("Rust", "label='rust'", ""),                                                          \
        GIFT("Brawn", "label='curse of brawn' description='Tough.'", "<Bonus health='7'/>"),       \
        GIFT("Gloom", "label='curse of gloom'", ""),                                               \
        GIFT("Red", "label='red day' description='Hot.'", ""),                                     \
        GIFT("Green", "label='green day' description='Hot.'", ""),                                 \
        GIFT("Blue", "label='blue day' description='Hot.'", ""),                                   \
        "<mode name='easy' floors='Arena, Arena'/><mode name='hard' floors='Arena, Arena'>"        \
        "<gives entity='Luck' to='player'/>"                                                       \
        "<gives curse='4' entity='Gloom' to='player'/>"                                            \
        "<gives curse='1' entity='Lead' to='player'/>"                                             \
        "<gives twist='true' entity='Red' to='player'/>"                                           \
        "<gives curse='1' entity='Rust' to='player'/>"                                             \
        "<gives curse='2' entity='Brawn'/>"                                                        \
        "<gives twist='true' entity='Green' to='player'/>"                                         \
        "<gives twist='true' entity='Blue' to='player'/></mode>")

#define START(...) arena_restart(arena, (struct sg_setup){.preset = "tester", .mode = __VA_ARGS__})

static bool told(const struct arena *arena, const char *words)
{
    for (int i = 0; i < arena->view->message_count; i++)
        if (strstr(arena->view->messages[i].text, words))
            return true;
    return false;
}

static void take_the_stairs(struct arena *arena)
{
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_DESCEND));
}

TEST(a_curse_brings_its_own_gifts_and_those_of_all_below_it)
{
    STAGE("@>d", ">=Steps", .xml = HARD);
    for (int curse = 0; curse <= 4; curse++) {
        START("hard", .curse = curse);
        arena_reload(arena);
        take_the_stairs(arena);
        assert_int_equal(arena->view->curse, curse);
        assert_true(arena_has_status(arena, "Luck"));
        assert_int_equal(arena_has_status(arena, "Lead"), curse >= 1);
        assert_int_equal(arena_has_status(arena, "Rust"), curse >= 1);
        assert_int_equal(arena_has_status(arena, "Gloom"), curse >= 4);
        assert_false(arena_has_status(arena, "Brawn"));
        assert_int_equal(arena_thing(arena, "Dummy").max_hp, curse >= 2 ? 107 : 100);
    }
}

static void assert_no_such_curse(const struct arena *arena, const char *mode, int curse,
                                 const char *why)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_setup setup = {.mode = mode, .curse = curse};
    assert_null(sg_game_new(arena->blueprints, &setup, faults));
    assert_int_equal(sg_faults_count(faults), 1);
    assert_contains(sg_faults_at(faults, 0), why);
    sg_faults_free(faults);
}

TEST(a_curse_that_the_mode_does_not_have_is_refused)
{
    STAGE("@", .xml = HARD);
    assert_no_such_curse(arena, "hard", 5, "no curse 5; expected 0 to 4");
    assert_no_such_curse(arena, "hard", -1, "no curse -1");
    assert_no_such_curse(arena, "easy", 1, "\"easy\" has no curses");
}

TEST(a_menu_shows_the_first_gift_of_each_level)
{
    STAGE("@", .xml = HARD);
    struct sg_choice choice;
    assert_true(sg_blueprints_curse(arena->blueprints, "hard", 1, &choice));
    assert_string_equal(choice.name, "Lead");
    assert_string_equal(choice.label, "curse of lead");
    assert_string_equal(choice.description, "Heavy.");
    assert_true(sg_blueprints_curse(arena->blueprints, "hard", 4, &choice));
    assert_string_equal(choice.description, "");
    assert_false(sg_blueprints_curse(arena->blueprints, "hard", 0, &choice));
    assert_false(sg_blueprints_curse(arena->blueprints, "hard", 3, &choice));
    assert_false(sg_blueprints_curse(arena->blueprints, "easy", 1, &choice));
    assert_false(sg_blueprints_curse(arena->blueprints, "harder", 1, &choice));
}

TEST(a_run_begins_by_naming_its_twist_and_its_highest_curse)
{
    STAGE("@>", ">=Steps", .xml = HARD);
    START("hard");
    assert_false(told(arena, "It is") || told(arena, "Curse"));
    START("hard", .curse = 2, .day = 20260101);
    assert_true(told(arena, "It is the ") && told(arena, " day. Hot."));
    assert_int_equal(arena_tone(arena, "Curse 2 adds the curse of brawn. Tough."),
                     SG_TONE_MILESTONE);
    assert_false(told(arena, "lead"));
    take_the_stairs(arena);
    assert_false(told(arena, "It is") || told(arena, "Curse"));

    /* A practice room keeps them, without a word. */
    arena_continue_with(arena, sg_game_copy_practice(arena->game, (const char *[]){"Dummy"}, 1, 0));
    assert_false(told(arena, "It is") || told(arena, "Curse"));
    assert_int_equal(arena_thing(arena, "Dummy").max_hp, 107);
}

TEST(the_character_sheet_lists_the_twist_and_each_curse)
{
    STAGE("@", .xml = XML(TRAIT("One", "<Look description='First.'/>"),
                          TRAIT("Two", "<Look description='Second.'/>"), TRAIT("Four", ""),
                          TRAIT("Odd", "<Look description='Today.'/>"),
                          "<mode name='hard' floors='Arena'><gives curse='1' entity='One'/>"
                          "<gives curse='2' entity='Two'/><gives curse='4' entity='Four'/>"
                          "<gives twist='true' entity='Odd'/></mode>"));
    START("hard", .curse = 1);
    assert_contains(arena_describe_player(arena), "One: First.\n");
    assert_lacks(arena_describe_player(arena), "Two");
    assert_lacks(arena_describe_player(arena), "Odd");
    START("hard", .curse = 4, .day = 20260101);
    assert_contains(arena_describe_player(arena), "Odd: Today.\nOne: First.\nTwo: Second.\nFour");
}

TEST(only_a_date_of_this_millennium_brings_a_twist)
{
    static const uint64_t dates[] = {20000101, 29991231, 20260615},
                          others[] = {0,        19991231, 30000101, 20260015,
                                      20261315, 20260600, 20260632};
    STAGE("@", .xml = HARD);
    for (int i = 0; i < COUNT_OF(dates); i++) {
        START("hard", .seed = dates[i]);
        assert_contains(arena->view->twist, "day");
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        START("hard", .seed = others[i]);
        assert_string_equal(arena->view->twist, "");
        assert_int_equal(arena->view->lists[SG_STATUSES].count, 1);
    }
    START("easy", .seed = dates[0]);
    assert_string_equal(arena->view->twist, "");
}

/* Its place among the mode's twists. The player must have that one, and no other. */
static int twist_of(const struct arena *arena)
{
    bool red = arena_has_status(arena, "Red"), green = arena_has_status(arena, "Green"),
         blue = arena_has_status(arena, "Blue");
    assert_int_equal(red + green + blue, 1);
    return red ? 0 : green ? 1 : 2;
}

TEST(the_twists_come_in_turn_from_day_to_day)
{
    STAGE("@", .xml = HARD);
    START("hard", .day = 20260701);
    int twist = twist_of(arena);
    for (int month = 7; month <= 8; month++) {
        for (int day = 1; day <= 31; day++) {
            START("hard", .day = 20260000 + 100 * month + day);
            assert_int_equal(twist_of(arena), twist++ % 3);
        }
    }
}

TEST(the_day_of_a_setup_comes_before_the_date_of_its_seed)
{
    STAGE("@", .xml = HARD);
    START("hard", .seed = 20260702);
    int twist = twist_of(arena);
    START("hard", .seed = 20260701, .day = 20260702);
    arena_reload(arena);
    assert_int_equal(twist_of(arena), twist);
    assert_contains(arena->view->twist, "day");
    START("hard", .seed = 20260702, .day = -1);
    assert_int_equal(twist_of(arena), twist);
    START("hard", .seed = 20260702, .day = 1);
    assert_string_equal(arena->view->twist, "");
}

TEST(a_floor_s_gift_stays_behind_and_a_mode_s_is_given_once)
{
    STAGE(
        "@>d", ">=Steps", "Own",
        XML(STEPS, STATUS("Damp", ""), STATUS("Own", ""),
            ENTITY("Luck", "<Status stacks='5'/><rule on='take'><Sand seconds='7'/></rule>"),
            "<floor name='Cellar' inherits='Arena'><gives entity='Damp' to='player'/>"
            "<gives entity='Own'/></floor>",
            "<mode name='trip' floors='Cellar, Arena'><gives entity='Luck' to='player'/></mode>"));
    START("trip");
    assert_true(arena_has_status(arena, "Damp"));
    assert_int_equal(arena_thing(arena, "Dummy").statuses.count, 1);
    take_the_stairs(arena);
    assert_false(arena_has_status(arena, "Damp"));
    assert_int_equal(arena_thing(arena, "Dummy").statuses.count, 0);
    assert_true(arena_has_status(arena, "Own")); /* the floor gave that only to monsters */
    assert_int_equal(arena_item(arena, SG_STATUSES, "Luck").stacks, 1);
    assert_int_equal(arena_ledger(arena, "boons"), 7000);
}

TEST(only_a_scored_run_earns_feats_and_the_win_is_an_occasion_for_one)
{
    STAGE("@*", "*=Gem",
          .xml = XML(ENTITY("Gem", "<Item/><Crystal/>"), STATUS("Luck", ""),
                     TRAIT("Deeds", "<rule on='win'><Feat name='out' label='Out' "
                                    "description='Win.'/></rule>"),
                     "<mode name='trip' floors='Arena'><gives entity='Deeds' to='player'/>"
                     "<gives entity='Luck' to='player'/></mode>",
                     "<mode name='stroll' inherits='trip' scored='false'/>"));
    START("trip");
    assert_int_equal(arena->view->feats.count, 0);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->feats.count, 1);
    START("stroll");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->state, SG_WON);
    assert_int_equal(arena->view->feats.count, 0);
    assert_true(arena_has_status(arena, "Luck"));
}

TEST(a_preset_s_relics_are_taken_as_the_run_begins_and_its_other_things_are_just_had)
{
    STAGE("@", .holds = "Amber Twig Jet",
          .xml =
              XML(ENTITY("Amber", "<Item/><Relic/><rule on='take'><Sand seconds='1'/></rule>"),
                  ENTITY("Twig", "<Item/><rule on='take' at='player'><Sand seconds='2'/></rule>"),
                  ENTITY("Jet", "<Item/><Relic/><rule on='take'><Sand seconds='4'/></rule>")));
    assert_int_equal(arena_ledger(arena, "boons"), 1000 + 4000);
    assert_int_equal(arena_ledger(arena, "start"), 180000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_curse_brings_its_own_gifts_and_those_of_all_below_it),
        ARENA_TEST(a_curse_that_the_mode_does_not_have_is_refused),
        ARENA_TEST(a_menu_shows_the_first_gift_of_each_level),
        ARENA_TEST(a_run_begins_by_naming_its_twist_and_its_highest_curse),
        ARENA_TEST(the_character_sheet_lists_the_twist_and_each_curse),
        ARENA_TEST(only_a_date_of_this_millennium_brings_a_twist),
        ARENA_TEST(the_twists_come_in_turn_from_day_to_day),
        ARENA_TEST(the_day_of_a_setup_comes_before_the_date_of_its_seed),
        ARENA_TEST(a_floor_s_gift_stays_behind_and_a_mode_s_is_given_once),
        ARENA_TEST(only_a_scored_run_earns_feats_and_the_win_is_an_occasion_for_one),
        ARENA_TEST(a_preset_s_relics_are_taken_as_the_run_begins_and_its_other_things_are_just_had),
    };
    return cmocka_run_group_tests_name("curses and twists", tests, NULL, NULL);
}
