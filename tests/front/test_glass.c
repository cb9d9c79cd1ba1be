/* Goals, powers, wings and the ledger, in scripts, in text mode and in storage. */
#include <stdlib.h>

#include "support/child.h"
#include "support/test.h"

#define RACE "--blueprints tests/front/glass.xml --preset runner --seed 1 --mode race"
#define TO_THE_STAIRS "e\ne\ne\ne\ne\ne\ne\ne\ne\ne\ne\ne\ne\ne\ne\n"

/* The answer to the last line. */
static const char *script(void **state, const char *lines)
{
    char *out = folder_format(*state, "%s", child_run(*state, "script " RACE, lines).out);
    *strrchr(out, '\n') = '\0';
    return strrchr(out, '\n') + 1;
}

TEST(the_view_has_goals_marks_powers_and_splits)
{
    const char *view = script(state, "view\n");
    assert_contains(view, "\"goals\":[{\"kind\":\"stairs\",\"x\":16,\"y\":1,\"seconds\":");
    assert_contains(view, "\"guard\":\"unguarded\",\"chosen\":true}");
    assert_contains(view, "\"marks\":[{\"kind\":\"mark\",\"x\":15,\"y\":3,");
    assert_contains(view, "\"powers\":[{\"name\":\"Rewind\",\"label\":\"Rewind\",");
    assert_contains(view, "\"price_ms\":8000,\"ready\":false,");
    assert_contains(view, "\"splits\":[{\"title\":\"The Porch\",\"ms\":0,\"par_ms\":15000}]");
}

TEST(the_ledger_is_an_object_that_adds_up_to_the_sand)
{
    const char *view = script(state, "e\ne\nw\npower freeze\nview\n");
    assert_contains(view, "\"ledger\":{\"start\":100000,\"walking\":-1000,\"retracing\":-500,"
                          "\"powers\":-6000}");
    assert_member(view, "sand_ms", "92500");
}

TEST(a_power_takes_a_direction_just_if_it_needs_one)
{
    assert_contains(script(state, "e\npower burrow s\ns\ns\n"), "\"pos\":[2,3]");
    assert_contains(script(state, "e\ne\ne\ne\nPower REWIND\n"), "\"pos\":[2,1]");
    assert_contains(script(state, "power burrow\n"), "Expected: power Burrow DIR");
    assert_contains(script(state, "power freeze e\n"), "Expected: power Freeze.");
    assert_contains(script(state, "power fly\n"), "of the glass: Rewind, Freeze, Burrow.");
}

TEST(a_goal_is_chosen_by_number_name_or_place)
{
    const char *by_place = script(state, "goal 9 3\nview\n");
    assert_string_not_equal(by_place, script(state, "view\n"));
    assert_string_equal(by_place, script(state, "goal 3\nview\n"));
    assert_string_equal(by_place, script(state, "goal crystal 2\nview\n"));
    assert_string_equal(script(state, "view\n"), script(state, "goal 3\ngoal nearest\nview\n"));
    assert_contains(script(state, "goal 5\n"), "There is no goal 5: the last is 4.");
    assert_contains(script(state, "travel stairs\n"), "\"pos\":[2,1]");
    assert_contains(script(state, "travel goal\n"), "\"pos\":[2,1]");
}

TEST(descend_takes_the_first_wing_or_the_one_named)
{
    assert_contains(script(state, TO_THE_STAIRS "descend\nview\n"), "\"floor\":\"Cellar\"");
    assert_contains(script(state, TO_THE_STAIRS "descend den\nview\n"), "\"floor\":\"Den\"");
    assert_contains(script(state, TO_THE_STAIRS "descend attic\n"), "The Cellar, The Ogre's Den.");
}

TEST(legal_has_powers_goals_and_wings)
{
    const char *legal = script(state, "legal\n");
    assert_contains(legal, "\"power Freeze\"");
    assert_contains(legal, "\"goal 9 3\"");
    assert_contains(legal, "\"travel 15 3\"");
    assert_null(strstr(legal, "\"power Rewind\""));
    assert_null(strstr(legal, "\"power Burrow n\""));
    legal = script(state, TO_THE_STAIRS "legal\n");
    assert_contains(legal, "\"descend\",\"descend Cellar\",\"descend Den\"");
    assert_contains(legal, "\"power Rewind\"");
    assert_contains(legal, "\"power Burrow s\"");
    assert_int_equal(count_of(legal, "\"travel 9 3\""), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(the_view_has_goals_marks_powers_and_splits),
        FOLDER_TEST(the_ledger_is_an_object_that_adds_up_to_the_sand),
        FOLDER_TEST(a_power_takes_a_direction_just_if_it_needs_one),
        FOLDER_TEST(a_goal_is_chosen_by_number_name_or_place),
        FOLDER_TEST(descend_takes_the_first_wing_or_the_one_named),
        FOLDER_TEST(legal_has_powers_goals_and_wings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
