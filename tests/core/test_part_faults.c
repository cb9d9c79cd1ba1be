/* Attributes of a part that make no sense together are refused when the blueprints load. */
#include <stdlib.h>

#include "parts/registry.h"
#include "support/blueprints.h"
#include "support/props.h"
#include "support/test.h"

#define RULE(attributes) "<rule " attributes "><Noise/></rule>"
#define IF(attributes) "<rule on='turn'><if " attributes "/><Noise/></rule>"

/* Loads an entity with these parts, without the stock blueprints. It must be refused with these
 * words, or be accepted if there are none. */
static void check(const char *parts, const char *words)
{
    char *xml =
        sg_format("<terrain name='Mud' glyph='.'/>" ENTITY("Bell", "<Signal name='ding'/>"
                                                                   "<Count counter='souls'/>")
                      ENTITY("Thing", "%s"),
                  parts);
    struct sources sources = {0};
    struct sg_faults *faults = sg_faults_new();
    add_test_source(&sources, "test.xml", 0, xml);
    sg_blueprints_free(sg_blueprints_from(sources, &sg_registry, faults));
    const char *fault = sg_faults_count(faults) ? sg_faults_at(faults, 0) : "";
    if (words ? !strstr(fault, words) : *fault)
        fail_msg("%s gives \"%s\"", parts, fault);
    sg_faults_free(faults);
    free(xml);
}

TEST(a_spread_and_the_terrain_that_it_runs_through_go_together)
{
    check("<Area shape='spread' through='Mud'/>", NULL);
    check("<Area shape='burst'/>", NULL);
    check("<Area shape='spread'/>", "needs both");
    check("<Area shape='burst' through='Mud'/>", "needs both");
}

TEST(a_rule_names_a_signal_only_if_it_waits_for_one)
{
    check(RULE("on='signal' signal='ding'"), NULL);
    check(RULE("on='signal'"), "needs both");
    check(RULE("on='turn' signal='ding'"), "needs both");
}

TEST(a_rule_without_an_occasion_has_no_aim_and_no_limits)
{
    check(RULE("every='1'"), NULL);
    check(RULE("at='target'"), "holds all the time");
    check(RULE("every='2'"), "holds all the time");
    check(RULE("times='1'"), "holds all the time");
    check(RULE("on='turn' at='target' every='2' times='1'"), NULL);
}

TEST(only_a_limit_can_renew)
{
    check(RULE("on='turn' times='1' renews='true'"), NULL);
    check(RULE("on='turn' renews='true'"), "has none");
}

TEST(a_condition_must_ask_something)
{
    check(IF(""), "asks nothing");
    check(IF("of='target'"), "asks nothing");
    check(IF("not='true'"), "asks nothing");
    check(IF("of='target' not='true' within='1'"), NULL);
}

TEST(bounds_need_something_to_count_and_room_between_them)
{
    check(IF("at_least='2'"), "nothing to count");
    check(IF("below='2'"), "nothing to count");
    check(IF("has='Bell' at_least='2'"), NULL);
    check(IF("counter='souls' below='2'"), NULL);
    check(IF("near='ally' at_least='2' below='3'"), NULL);
    check(IF("near='ally' at_least='2' below='2'"), "can never hold");
}

TEST(the_floor_has_only_counters)
{
    check(IF("of='floor' counter='souls'"), NULL);
    check(IF("of='floor' has='Bell'"), "only for a counter");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spread_and_the_terrain_that_it_runs_through_go_together),
        cmocka_unit_test(a_rule_names_a_signal_only_if_it_waits_for_one),
        cmocka_unit_test(a_rule_without_an_occasion_has_no_aim_and_no_limits),
        cmocka_unit_test(only_a_limit_can_renew),
        cmocka_unit_test(a_condition_must_ask_something),
        cmocka_unit_test(bounds_need_something_to_count_and_room_between_them),
        cmocka_unit_test(the_floor_has_only_counters),
    };
    return cmocka_run_group_tests_name("part faults", tests, NULL, NULL);
}
