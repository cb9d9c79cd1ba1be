/* Goals, powers, wings and the ledger, in scripts, in text mode and in storage. */
#include <stdlib.h>

#include "base/memory.h"
#include "support/child.h"
#include "support/test.h"

#define GLASS "--blueprints tests/front/glass.xml --preset runner --seed 1"
#define RACE GLASS " --mode race"
#define TO_THE_OGRE TO_THE_STAIRS "descend den\ne\ne\ne\ne\n"
#define TO_THE_END TO_THE_STAIRS "descend\ne\ne\ne\n"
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
    assert_contains(view, "\"guard\":\"\",\"guards\":0,\"chosen\":true");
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

static const char *text(void **state, const char *lines)
{
    return child_run(*state, "--text --new --state-dir ~ " RACE, lines).out;
}

TEST(text_mode_tells_goals_powers_and_wings)
{
    const char *out = text(state, "goal 3\npowers\n" TO_THE_STAIRS);
    assert_contains(out, "2. crystal, 7 east, about 5 seconds, unguarded; exploring heads for it.");
    assert_contains(out, "Exploring heads for the crystal, 2 south 8 east,");
    assert_contains(out, "3. Burrow DIR, 5 seconds. Digs through");
    assert_contains(out, "Floor 1: 0:08, par 0:15 (7 s under).");
    assert_contains(out, "2. The Ogre's Den: 1:30 more sand; danger: an ogre; reward: bones.\nIts "
                         "rule: it stinks here.");
}

#define BELOW_THE_STAIRS TO_THE_STAIRS "e\ne\ne\ne\ns\ns\nw\nw\nw\nw\nw\nw\nw\n"

TEST(text_mode_counts_missing_crystals_and_lists_a_shop_that_was_found)
{
    assert_contains(text(state, "status\n"), "seconds away, by way of the crystals that you need");
    assert_contains(text(state, BELOW_THE_STAIRS "goals\n"), "still with offers: bank, 2 east;");
}

TEST(a_tunnel_is_judged_only_by_what_the_player_knows)
{
    assert_contains(text(state, "e\ne\npreview power burrow s\n"), "Ends in the unknown, after 2");
    assert_contains(text(state, BELOW_THE_STAIRS "preview power burrow n\n"),
                    "Reaches known ground, after 1 cell.");
}

TEST(text_mode_offers_to_turn_back_and_shows_where_before_it_charges)
{
    assert_null(strstr(text(state, TO_THE_STAIRS "descend den\ne\ne\n"), "would undo"));
    const char *out = text(state, TO_THE_OGRE "power rewind\nno\nledger\n");
    assert_contains(out, "\"power Rewind\" would undo your last actions, for 8 seconds.");
    assert_contains(out, "You would be back 2 west, with health 24.\nGrom would be 4 east of you");
    assert_null(strstr(out, "powers 0:08"));
    assert_contains(text(state, TO_THE_OGRE "power rewind\nyes\nledger\n"), "powers 0:08");
}

TEST(the_ending_and_the_morgue_say_why_the_run_was_lost)
{
    const char *out = text(state, TO_THE_OGRE "wait\nwait\nwait\nmap\n");
    const char *morgue = folder_read(*state, folder_find(*state, "players/*/runs/*.txt"));
    static const char *const both[] = {"of sand unspent: Rewind would have cost 8 s.", "#o++",
                                       "xxxxxxxx*#", "x the best way (15 steps)"};
    for (int i = 0; i < COUNT_OF(both); i++) {
        assert_contains(out, both[i]);
        assert_contains(morgue, both[i]);
    }
    assert_contains(morgue, "floors           +1:30       +1:30\n");
    assert_contains(morgue, "Floor 1, The Porch: 0:08, par 0:15 (7 s under)\n");
}

TEST(a_run_lost_to_the_hunter_names_the_cost_that_could_have_been_saved)
{
    struct text lines = {0};
    for (int i = 0; i < 40; i++)
        sg_text_add(&lines, "e\nyes\nw\nyes\n");
    const char *out = child_run(*state, "--text " GLASS " --mode broke", lines.bytes).out;
    assert_contains(out, "of your pace, and reaches you in ");
    assert_contains(out, "The sand ran out after 0:");
    assert_contains(out, "Going back over your steps cost 0:");
    sg_text_free(&lines);
}

TEST(best_splits_come_from_the_finished_floors_of_earlier_runs)
{
    assert_null(
        strstr(text(state, "wait\nwait\nwait\nwait\n" TO_THE_OGRE "give-up\nyes\n"), ", best"));
    const char *out = text(state, TO_THE_END);
    assert_int_equal(count_of(out, "Floor 1: 0:08, par 0:15 (7 s under), best 0:10 (2 s under)."),
                     2);
    assert_contains(out, "Floor 2: 0:02, par 0:03 (1 s under).");
    text(state, "wait\nwait\n" TO_THE_END);
    assert_contains(text(state, "ledger\n"), "best 0:08.");
    out = child_run(*state, "--text --new --state-dir ~ " GLASS " --mode gifted", "ledger\n").out;
    assert_contains(out, "par 0:15.");
}

TEST(a_script_sets_no_best_and_a_damaged_line_loses_only_itself)
{
    child_run(*state, "script --state-dir ~ " RACE, TO_THE_END);
    assert_null(folder_find(*state, "players/*/splits"));
    text(state, TO_THE_END);
    const char *path = folder_find(*state, "players/*/splits");
    char *file = folder_read(*state, path);
    *strstr(file, "7500") = '1';
    folder_write(path, file);
    const char *out = text(state, TO_THE_END);
    assert_contains(out, "Floor 1: 0:08, par 0:15 (7 s under).");
    assert_contains(out, "best 0:02.");
}

TEST(a_retry_keeps_the_rules_of_a_resumed_run_and_a_new_run_does_not)
{
    child_run(*state, "--text --state-dir ~ --rules 1 --preset scout --seed 3", "wait\n");
    child_run(*state, "--text --state-dir ~", "give-up\nyes\nretry 3\nwait\n");
    const char *resumed = child_run(*state, "script --state-dir ~", "").out;
    assert_member(resumed, "rules", "1");
    assert_member(resumed, "turn", "1");
    child_run(*state, "--text --state-dir ~", "give-up\nyes\n");
    assert_contains(child_run(*state, "replay --verify --state-dir ~", "").out, "Verified");
    child_run(*state, "--text --state-dir ~ --rules 1 --preset scout --seed 3", "wait\n");
    child_run(*state, "--text --state-dir ~", "new\nyes\n\n\n\n\n");
    assert_member(child_run(*state, "script --state-dir ~", "").out, "rules", "2");
}

TEST(a_seed_word_is_shown_as_typed_unless_it_is_enormous)
{
    char *word = folder_format(*state, "w%04096d", 7);
    const char *options = folder_format(*state, "--text --state-dir ~ " RACE " --seed %s", word);
    const char *out = child_run(*state, options, "e\ngive-up\nyes\n").out;
    assert_contains(out, "gave up");
    assert_null(strstr(out, "w0000"));
    word[4096] = '\0';
    child_run(*state, folder_format(*state, "--text --state-dir ~ " RACE " --seed %s", word),
              "e\n");
    assert_contains(child_run(*state, "--text --state-dir ~", "give-up\nyes\n").out, word);
    assert_contains(child_run(*state, "scores --state-dir ~", "").out, word);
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
        FOLDER_TEST(a_retry_keeps_the_rules_of_a_resumed_run_and_a_new_run_does_not),
        FOLDER_TEST(a_seed_word_is_shown_as_typed_unless_it_is_enormous),
        FOLDER_TEST(text_mode_tells_goals_powers_and_wings),
        FOLDER_TEST(text_mode_counts_missing_crystals_and_lists_a_shop_that_was_found),
        FOLDER_TEST(a_tunnel_is_judged_only_by_what_the_player_knows),
        FOLDER_TEST(text_mode_offers_to_turn_back_and_shows_where_before_it_charges),
        FOLDER_TEST(the_ending_and_the_morgue_say_why_the_run_was_lost),
        FOLDER_TEST(a_run_lost_to_the_hunter_names_the_cost_that_could_have_been_saved),
        FOLDER_TEST(best_splits_come_from_the_finished_floors_of_earlier_runs),
        FOLDER_TEST(a_script_sets_no_best_and_a_damaged_line_loses_only_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
