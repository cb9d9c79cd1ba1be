/* The warnings of `sandglass check`: what loads, but cannot do what its author meant. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "game/lint.h"
#include "support/blueprints.h"
#include "support/props.h"
#include "support/test.h"

/* The parts of an entity, and words of the one warning that they earn, or NULL for none. */
struct lint_case {
    const char *parts, *warning;
};

#define SAYS "<Say text='Boo.'/>"
#define ON(occasion) "<rule on='" occasion "'>" SAYS "</rule>"
#define ON_TURN(parts) "<rule on='turn'>" parts "</rule>"
#define SKILL(parts) "<Skill/>" parts
#define PLAYER "<Player/><Health/>"

/* What the cases refer to. */
static const char cast[] =
    XML("<terrain name='Rock' glyph='#' tags='hard'/><terrain name='Mud' glyph=',' tags='soft'/>",
        STATUS("Cold", ""), ENTITY("Pebble", "<Item/>"), GEAR("Hat", "armour", ""),
        ENTITY("Trick", "<Skill/>"), ENTITY("Bare", "<Mind/>"),
        ENTITY("Carrier", "<Mind/>" HOLDS("Pebble")), ENTITY("Box", HOLDS("Pebble")),
        ENTITY("Wearer", "<Mind/>" HOLDS("Cold") HOLDS("Hat") HOLDS("Trick")));

static struct sg_faults *warnings_for(const char *xml)
{
    struct sg_blueprints *blueprints = blueprints_alone(xml);
    struct sg_faults *warnings = sg_faults_new();
    sg_lint(sg_blueprints_library(blueprints), warnings);
    sg_blueprints_free(blueprints);
    return warnings;
}

/* Each case gets a line of one file, so that a warning's line says whose it is. */
static void assert_warnings(const struct lint_case *cases, int count)
{
    struct text xml = {0};
    sg_text_add(&xml, "%s", cast);
    for (int i = 0; i < count; i++)
        sg_text_add(&xml, "\n<entity name='Case%d'>%s</entity>", i, cases[i].parts);
    struct sg_faults *warnings = warnings_for(xml.bytes);
    int expected = 0;
    for (int i = 0; i < count; i++) {
        char *origin = sg_format("test.xml:%d:", i + 2);
        const char *found = NULL;
        for (int j = 0; j < sg_faults_count(warnings); j++)
            if (strstr(sg_faults_at(warnings, j), origin))
                found = sg_faults_at(warnings, j);
        free(origin);
        if (cases[i].warning ? !found || !strstr(found, cases[i].warning) : found != NULL)
            fail_msg("%s gave \"%s\"", cases[i].parts, found ? found : "");
        expected += found != NULL;
    }
    assert_int_equal(sg_faults_count(warnings), expected);
    sg_faults_free(warnings);
    sg_text_free(&xml);
}

TEST(a_word_must_be_both_given_and_asked_for_unless_it_is_a_spare_tag)
{
    static const struct lint_case cases[] = {
        {ON_TURN("<Signal name='gong'/>"), NULL},
        {"<rule on='signal' signal='gong'>" SAYS "</rule>", NULL},
        {ON_TURN("<Signal name='horn'/>"), "<Signal> gives the signal \"horn\""},
        {"<rule on='signal' signal='bell'>" SAYS "</rule>", "asks for the signal \"bell\""},
        {ON_TURN("<Count counter='hits'/>"), NULL},
        {ON_TURN("<if counter='hits'/>" SAYS), NULL},
        {ON_TURN("<Count counter='misses'/>"), "gives the counter \"misses\""},
        /* A signal of that name is no counter. */
        {ON_TURN("<if counter='gong'/>" SAYS), "asks for the counter \"gong\""},
        {"<Tags are='spare, red'/>", NULL},
        {ON_TURN("<if tag='red'/>" SAYS), NULL},
        {"<Look kin='cat'/>", NULL},
        {ON_TURN("<if tag='cat'/>" SAYS), NULL},
        {ON_TURN("<if tag='blue'/>" SAYS), "asks for the tag \"blue\""},
    };
    assert_warnings(cases, COUNT_OF(cases));
}

TEST(terrain_is_known_by_its_name_by_its_tags_and_as_wet)
{
    static const struct lint_case cases[] = {
        {ON_TURN("<if terrain='Rock'/>" SAYS), NULL},
        {ON_TURN("<if terrain='hard'/>" SAYS), NULL},
        {ON_TURN("<if terrain='Mud'/>" SAYS), NULL},
        {ON_TURN("<if terrain='soft'/>" SAYS), NULL},
        {ON_TURN("<if terrain='wet'/>" SAYS), NULL},
        {ON_TURN("<if terrain='dry'/>" SAYS), "\"dry\", which nothing has"},
    };
    assert_warnings(cases, COUNT_OF(cases));
}

TEST(what_is_given_as_a_status_must_be_worn_without_being_put_on)
{
    static const struct lint_case cases[] = {
        {SKILL("<Afflict status='Cold, Trick'/>"), NULL},
        {SKILL("<Afflict status='Cold, Pebble'/>"), "\"Pebble\", which has no"},
        {SKILL("<Afflict status='Hat'/>"), "\"Hat\", which has no <Status>"},
        {SKILL("<Damage/><Venom status='Cold'/>"), NULL},
        {SKILL("<Damage/><Venom status='Pebble'/>"), "<Venom> gives \"Pebble\""},
        {SKILL("<Charge/>"), NULL},
        {SKILL("<Charge crash='Cold'/>"), NULL},
        {SKILL("<Charge crash='Pebble'/>"), "<Charge> gives \"Pebble\""},
        /* Case 8 is gear, but a status too. */
        {"<Item/><Gear/><Status/>", NULL},
        {SKILL("<Afflict status='Case8'/>"), NULL},
    };
    assert_warnings(cases, COUNT_OF(cases));
}

TEST(a_creature_that_comes_in_play_has_only_what_it_wears)
{
    static const struct lint_case cases[] = {
        {SKILL("<Spawn entity='Carrier'/>"), "brings \"Carrier\" without its \"Pebble\""},
        {SKILL("<Become entity='Carrier'/>"), "<Become> brings \"Carrier\""},
        {"<Lifetime becomes='Carrier'/>", "<Lifetime> brings \"Carrier\""},
        {SKILL("<Spawn entity='Wearer'/>"), NULL},
        {SKILL("<Spawn entity='Box'/>"), NULL},
        {SKILL("<Become/>"), NULL},
        {"<Lifetime/>", NULL},
        /* What changes its form keeps its own loot. */
        {SKILL("<Become entity='Carrier'/>") HOLDS("Pebble") HOLDS("Hat"), NULL},
        {SKILL("<Become entity='Carrier'/>") HOLDS("Hat"), "without its \"Pebble\""},
        {SKILL("<Spawn entity='Carrier'/>") HOLDS("Pebble"), "without its \"Pebble\""},
    };
    assert_warnings(cases, COUNT_OF(cases));
}

TEST(an_effect_needs_something_to_set_it_off)
{
    static const struct lint_case cases[] = {
        {"<Damage/>", "<Damage> is an effect, and nothing sets it off"},
        {"<Item/><Gear slot='armour'/><Damage/>", "nothing sets it off"},
        {"<rule><if sand_below='9'/><Sand/></rule>", "nothing sets it off"},
        {ON_TURN("<Damage/>"), NULL},
        {"<Item/><Gear slot='melee'/><Damage/>", NULL},
        {"<Item/><Gear slot='ranged'/><Damage/>", NULL},
        {"<Mind/><Damage/>", NULL},
        {"<Skill/><Damage/>", NULL},
        {"<Item/><Consumable/><Damage/>", NULL},
        {"<Tactic/><Damage/>", NULL},
        {"<Power/><Damage/>", NULL},
        {"<Trigger on='enter'/><Damage/>", NULL},
        {"<Skill/><rule><if sand_below='9'/><Sand/></rule>", NULL},
    };
    assert_warnings(cases, COUNT_OF(cases));
}

TEST(the_occasions_of_things_need_the_part_that_brings_them)
{
    static const struct lint_case cases[] = {
        {ON("open"), "on=\"open\" needs an <Openable>"},
        {"<Openable/>" ON("open"), NULL},
        {"<Trigger on='open'/>" SAYS, "<Trigger> never goes off"},
        {ON("bump"), "needs an <Obstacle>"},
        {"<Obstacle/>" ON("bump"), NULL},
        {"<Obstacle/><Health/>" ON("bump"), "without <Health>"},
        {ON("end"), "needs a <Lifetime>"},
        {"<Lifetime/>" ON("end"), NULL},
        {ON("take"), "needs an <Item>"},
        {"<Item/>" ON("take"), NULL},
        {"<Status/>" ON("take"), NULL},
        {ON("enter"), NULL},
        {ON("leave"), NULL},
        {"<Mind/>" ON("enter"), "lies on the floor"},
        {"<Status/>" ON("leave"), "lies on the floor"},
        {"<Obstacle/>" ON("enter"), "not in the way"},
    };
    assert_warnings(cases, COUNT_OF(cases));
}

TEST(the_occasions_of_creatures_need_a_body_or_a_wearer)
{
    static const struct lint_case cases[] = {
        {ON("hurt"), "needs a <Health>"},
        {ON("melee"), "needs a <Health>"},
        {"<Health/>" ON("hurt"), NULL},
        {"<Status/>" ON("melee"), NULL},
        {"<Flammable/>" ON("hurt"), "needs a <Health>"},
        {ON("die"), "needs a <Health>"},
        {"<Health/>" ON("die"), NULL},
        {"<Flammable/>" ON("die"), NULL},
        {"<Status/>" ON("die"), NULL},
        {ON("step"), "needs a creature"},
        {ON("death"), "needs a creature"},
        {ON("wake"), "needs a creature"},
        {"<Mind/>" ON("step"), NULL},
        {"<Status/>" ON("wake"), NULL},
        {"<Mind/>" ON("roll"), "needs the player"},
        {ON("pass"), "needs the player"},
        {ON("use"), "needs the player"},
        {ON("power"), "needs the player"},
        {ON("gold"), "needs the player"},
        {PLAYER ON("roll"), NULL},
        {"<Status/>" ON("gold"), NULL},
    };
    assert_warnings(cases, COUNT_OF(cases));
}

TEST(statuses_skills_gear_and_relics_have_a_wearer_and_plain_items_do_not)
{
    static const struct lint_case cases[] = {
        {"<Status/>" ON("step"), NULL},
        {"<Skill/>" ON("step"), NULL},
        {"<Item/><Gear/>" ON("step"), NULL},
        {"<Item/><Relic/>" ON("step"), NULL},
        {"<Item stowage='skill'/>" ON("step"), NULL},
        {"<Item stowage='innate'/>" ON("step"), NULL},
        {"<Item stowage='pocket'/>" ON("step"), "something that one wears"},
        {"<Item/>" ON("step"), "something that one wears"},
    };
    assert_warnings(cases, COUNT_OF(cases));
}

#define AIMED_ON(occasion) "<Status/><Lifetime/><rule on='" occasion "' at='target'>" SAYS "</rule>"

TEST(a_rule_is_aimed_at_a_target_only_where_there_is_one_or_a_cell_just_left)
{
    static const struct lint_case cases[] = {
        {AIMED_ON("gold"), "on=\"gold\" has no target to aim at"},
        {AIMED_ON("wake"), "no target to aim at"},
        {AIMED_ON("appear"), "no target to aim at"},
        {AIMED_ON("end"), "no target to aim at"},
        {AIMED_ON("win"), "no target to aim at"},
        {AIMED_ON("step"), NULL},
        {AIMED_ON("roll"), NULL},
        {AIMED_ON("strike"), NULL},
        {"<rule on='appear' at='player'>" SAYS "</rule>", NULL},
    };
    assert_warnings(cases, COUNT_OF(cases));
}

#define IF_TARGET "<if of='target' has='Cold'/>"
#define ASKS_ON(occasion) "<Status/><rule on='" occasion "'>" IF_TARGET SAYS "</rule>"
#define BONUS_IF(condition, numbers) "<rule>" condition "<Bonus " numbers "/></rule>"

TEST(a_condition_on_the_target_needs_another_party_or_a_blow)
{
    static const struct lint_case cases[] = {
        {ASKS_ON("step"), "<if> never holds: on=\"step\" has no target"},
        {ASKS_ON("roll"), "never holds"},
        {ASKS_ON("win"), "never holds"},
        {ASKS_ON("strike"), NULL},
        {"<Status/><rule on='step'><if has='Cold'/>" SAYS "</rule>", NULL},
        {BONUS_IF(IF_TARGET, "melee='1' ranged='1' armour='1' damage='1' frailty='1' step='1'"),
         NULL},
        {BONUS_IF(IF_TARGET, "might='1'"), "for the bonus to \"might\""},
        {BONUS_IF(IF_TARGET, "melee='1' follows='-1'"), "for the bonus to \"follows\""},
        {BONUS_IF("<if has='Cold'/>", "might='1'"), NULL},
    };
    assert_warnings(cases, COUNT_OF(cases));
}

#define AREA(shape, radius) "<Area shape='" shape "' radius='" #radius "'/>"

TEST(a_radius_needs_a_shape_that_uses_it_and_a_windup_that_can_mark_it)
{
    static const struct lint_case cases[] = {
        {AREA("line", 1), NULL},
        {AREA("line", 2), "its shape is line"},
        {AREA("burst", 5), NULL},
        {AREA("ring", 2), NULL},
        {"<Area shape='spread' through='soft' radius='2'/>", NULL},
        {"<Windup/>" AREA("burst", 3), NULL},
        {"<Windup/>" AREA("burst", 4), "cut short by its <Windup>"},
        /* A rule is an ability of its own, with no windup. */
        {"<Windup/>" ON_TURN(AREA("burst", 4) SAYS), NULL},
    };
    assert_warnings(cases, COUNT_OF(cases));
}

TEST(only_a_creature_can_wear_a_status_that_it_holds)
{
    static const struct lint_case cases[] = {
        {"<Item/>" HOLDS("Cold"), "<Item> holds the status \"Cold\""},
        {"<Status/>" HOLDS("Cold"), "<Status> holds the status \"Cold\""},
        {"<Item/>" HOLDS("Pebble"), NULL},
        {"<Mind/>" HOLDS("Cold"), NULL},
    };
    assert_warnings(cases, COUNT_OF(cases));
}

TEST(gear_belongs_in_the_pack)
{
    static const struct lint_case cases[] = {
        {"<Item stowage='pocket'/><Gear/>", "<Item> keeps this <Gear> out of the pack"},
        {"<Item/><Gear/>", NULL},
        {"<Item stowage='pocket'/>", NULL},
    };
    assert_warnings(cases, COUNT_OF(cases));
}

TEST(one_warning_serves_for_a_rule_and_all_that_inherit_it)
{
    struct sg_faults *warnings =
        warnings_for(XML(ENTITY("Lid", ON("open")), "\n", HEIR("Cover", "Lid", ""), "\n",
                         ENTITY("Flap", ON("open"))));
    assert_int_equal(sg_faults_count(warnings), 2);
    sg_faults_free(warnings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_must_be_both_given_and_asked_for_unless_it_is_a_spare_tag),
        cmocka_unit_test(terrain_is_known_by_its_name_by_its_tags_and_as_wet),
        cmocka_unit_test(what_is_given_as_a_status_must_be_worn_without_being_put_on),
        cmocka_unit_test(a_creature_that_comes_in_play_has_only_what_it_wears),
        cmocka_unit_test(an_effect_needs_something_to_set_it_off),
        cmocka_unit_test(the_occasions_of_things_need_the_part_that_brings_them),
        cmocka_unit_test(the_occasions_of_creatures_need_a_body_or_a_wearer),
        cmocka_unit_test(statuses_skills_gear_and_relics_have_a_wearer_and_plain_items_do_not),
        cmocka_unit_test(a_rule_is_aimed_at_a_target_only_where_there_is_one_or_a_cell_just_left),
        cmocka_unit_test(a_condition_on_the_target_needs_another_party_or_a_blow),
        cmocka_unit_test(a_radius_needs_a_shape_that_uses_it_and_a_windup_that_can_mark_it),
        cmocka_unit_test(only_a_creature_can_wear_a_status_that_it_holds),
        cmocka_unit_test(gear_belongs_in_the_pack),
        cmocka_unit_test(one_warning_serves_for_a_rule_and_all_that_inherit_it),
    };
    return cmocka_run_group_tests_name("lint", tests, NULL, NULL);
}
