/* Targets, piles, previews and refusals, in text mode and in scripts. tests/terminal/test_play.c
 * plays the same floors on the full screen. */
#include "base/memory.h"
#include "support/child.h"
#include "support/test.h"

static const char *play(void **state, const char *how, const char *floor, const char *preset,
                        const char *lines)
{
    const char *arguments = folder_format(
        *state, "%s --blueprints tests/terminal/floors.xml --new --seed 1 --floor %s --preset %s",
        how, floor, preset);
    return child_run(*state, arguments, lines).out;
}

TEST(a_skill_is_aimed_at_the_nearest_enemy_that_it_affects)
{
    const char *out = play(state, "--text", "Snakery", "charmer", "skill charm\nlook\n");
    assert_contains(out, "With you: snake, 3 east.\n");
    assert_contains(out, "Ally: snake, 3 east, health 9 of 9, charmed for ");
    assert_contains(out, "Enemy: dummy, 1 north");
    assert_string_equal(play(state, "script", "Snakery", "charmer", "skill charm\n"),
                        play(state, "script", "Snakery", "charmer", "skill charm snake\n"));
}

TEST(an_ally_is_never_the_default_target_or_in_its_way)
{
    static const char *const fronts[] = {"--text", "script"};
    for (int i = 0; i < COUNT_OF(fronts); i++) {
        assert_contains(play(state, fronts[i], "Snakepit", "charmer", "skill charm\nfire\n"),
                        "No enemy is in sight. Say where to aim.");
        assert_contains(play(state, fronts[i], "Queue", "charmer", "skill charm\nfire\n"),
                        "An ally is in the way. Say where to aim.");
    }
    assert_contains(play(state, "--text", "Queue", "charmer", "skill charm\npreview fire dummy\n"),
                    "Hits: your snake, 2 east, takes 3 damage.");
}

TEST(with_no_valid_enemy_the_game_says_what_is_wrong)
{
    assert_contains(play(state, "--text", "Range", "charmer", "skill charm\n"), "no effect");
}

TEST(a_pile_offers_a_choice_and_a_full_pack_a_swap)
{
    const char *out =
        play(state, "--text", "Storeroom", "hoarder",
             "e\ntake\ntake mace\nswap figs\nswap figs for mace\npack\nswap honey bow\npack\n");
    assert_contains(out, "bow, no room.\n");
    assert_contains(out, "mace, no room.\n");
    assert_contains(out, "Say which: take NAME.");
    assert_contains(out, "swap NAME for mace.");
    assert_contains(out, "Expected: swap NAME for NAME.");
    assert_contains(out, "5. staff, in use.\n6. mace.\n");
    assert_contains(out, "5. mace.\n6. bow.\n");
}

TEST(a_script_takes_one_thing_by_name)
{
    static const char *const names[] = {"bow", "mace"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *lines = folder_format(*state, "e\ndrop 2\ntake spear\ntake %s\n", names[i]);
        const char *out = play(state, "script", "Storeroom", "hoarder", lines);
        assert_contains(out, "There is no \\\"spear\\\" lying here: ");
        assert_contains(out, folder_format(*state, "You take the %s", names[i]));
    }
}

TEST(text_mode_will_not_explore_beside_an_enemy_but_a_script_takes_its_step)
{
    const char *out = play(state, "--text", "Passage", "tester", "explore\nexplore\nstatus\n");
    assert_contains(out, "You cannot explore with the dummy in sight.");
    assert_contains(out, "Turn 5.");
    out = play(state, "script", "Passage", "tester", "e\ne\ne\ne\ne\nexplore\n");
    assert_member(out, "turn", "6");
}

TEST(a_preview_says_who_dies_who_falls_and_what_hits_back)
{
    const char *out = play(state, "--text", "Brink", "tester",
                           "preview fire weakling\npreview skill jolt dummy\npreview s\n");
    assert_contains(out, "Hits: weakling, 2 north, takes 3 damage, will die.");
    assert_contains(out, "Hits: dummy, 2 east, falls into the pit, will die.");
    assert_contains(out, "You would take 2 to 4 damage.");
    out = play(state, "--text", "Ambush", "tester", "wait\nwait\nwait\nwait\npreview wait\n");
    assert_contains(out, "damage this turn.\nDanger: you could die.");
}

TEST(fire_is_told_beside_you_and_underfoot_before_any_enemy)
{
    const char *out = play(state, "--text", "Colonnade", "tester", "s\nyes\n");
    assert_contains(out, "Hazards: fire, south.\n");
    assert_contains(out, "Danger: fire where you stand.\nEnemy: dummy");
}

TEST(look_lists_pillars_and_marked_cells)
{
    const char *out = play(state, "--text", "Colonnade", "tester", "look\n");
    assert_contains(out, "East: 2 steps, then pillar.\n");
    assert_contains(out, "Pillars: 3 east.\n");
    assert_contains(play(state, "--text", "Gallery", "tester", "wait\nwait\nlook\n"),
                    "Marked for a blow: here; 1 east; 2 east; 3 east.\n");
}

TEST(remembered_scenery_is_found_by_a_whole_word_and_travel_ends_beside_it)
{
    const char *out = play(state, "--text", "Colonnade", "tester",
                           "travel lever\nroute pillar\nne\nrun e\nrun e\nrun e\nrun e\n"
                           "inspect lever\ninspect lev\nroute lever\n");
    assert_contains(out, "You are already there.");
    assert_contains(out, "The way: 1 south-east, 1 east.\n");
    assert_contains(out, "Lever\nAs you last saw it.");
    assert_contains(out, "You know of no \"lev\" here.");
    assert_contains(out, "The way: 6 west.\n");
}

TEST(inspect_prefers_the_start_of_an_items_name_to_scenery)
{
    assert_contains(play(state, "script", "Ford", "bearer", "inspect water\n"), "Water skin");
    assert_contains(play(state, "script", "Ford", "tester", "inspect water\n"), "Shallow water");
}

TEST(a_creature_is_found_by_its_status)
{
    assert_contains(play(state, "--text", "Snakery", "charmer", "skill charm\ninspect charmed\n"),
                    "> Snake\n");
}

TEST(an_aim_that_would_hurt_you_is_asked_about_but_not_in_a_script)
{
    const char *out = play(state, "--text", "Ambush", "potter", "use fire pot\nno\n");
    assert_contains(out, "You would take 2 to 3 damage.");
    assert_contains(out, "Do it anyway?");
    assert_null(strstr(out, "You use the fire pot."));
    assert_contains(play(state, "--text", "Ambush", "potter", "use fire pot\nyes\n"),
                    "You use the fire pot.");
    assert_contains(play(state, "script", "Ambush", "potter", "use fire pot\n"),
                    "You use the fire pot.");
}

TEST(a_stumble_that_goes_nowhere_is_still_foretold)
{
    assert_contains(play(state, "--text", "Ambush", "tester", "preview roll e\n"),
                    "You would stumble, and end up here.");
}

TEST(the_prompt_says_while_a_weapon_reloads)
{
    const char *out = play(state, "--text", "Ambush", "tester", "fire\nwait\n");
    assert_contains(out, ", reloading> The brute bites");
    assert_null(strstr(strstr(out, "The brute bites"), "reloading"));
}

TEST(a_message_that_a_turn_repeats_is_told_once_with_its_count)
{
    const char *out = play(state, "--text", "Gallery", "tester", "wait\n");
    assert_contains(out, "> 5 times: The dummy notices you.\nThe spitter notices you.\nEnemy");
}

TEST(look_tells_the_ground_on_the_way_and_each_thing_of_a_kind)
{
    const char *out = play(state, "--text", "Ford", "tester", "look\ninspect water 2\n");
    assert_contains(out, "A drop: south-west.\n");
    assert_contains(out, "East: 4 steps, shallow water at 2, floor at 4, then wall.\n");
    assert_contains(out, "trinket, 1 south 2 east and 1 south 4 east");
    assert_contains(out, "Place: 3 east.\n");
}

TEST(offers_are_read_on_arriving_and_not_on_each_turn_there)
{
    const char *out = play(state, "--text", "Ford", "tester", "w\nwait\nwait\n");
    assert_contains(out, "trinket, for 20 seconds");
    assert_null(strstr(strstr(out, "for 20 seconds") + 1, "for 20 seconds"));
}

TEST(no_way_is_called_open_while_you_cannot_walk)
{
    const char *out = play(state, "--text", "Hall", "stuck", "");
    assert_contains(out, "You are held fast.");
    assert_null(strstr(out, "Open"));
}

TEST(lines_from_a_pipe_are_all_played_and_colon_q_quits_at_any_prompt)
{
    const char *out =
        play(state, "--text", "Corner", "tester", "wait\nwait\nwait\nwait\nstatus\n:Q\nhelp\n");
    assert_contains(out, "Turn 4.");
    assert_null(strstr(out, "Actions:"));
    assert_contains(out, "Your run is saved");
    assert_null(strstr(play(state, "--text", "Hall", "tester", "give-up\n:q\nhelp\n"), "Actions:"));
    assert_null(strstr(child_run(*state, "--text --new", ":Q\n").out, "no such mode"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_skill_is_aimed_at_the_nearest_enemy_that_it_affects),
        FOLDER_TEST(an_ally_is_never_the_default_target_or_in_its_way),
        FOLDER_TEST(with_no_valid_enemy_the_game_says_what_is_wrong),
        FOLDER_TEST(a_pile_offers_a_choice_and_a_full_pack_a_swap),
        FOLDER_TEST(a_script_takes_one_thing_by_name),
        FOLDER_TEST(text_mode_will_not_explore_beside_an_enemy_but_a_script_takes_its_step),
        FOLDER_TEST(a_preview_says_who_dies_who_falls_and_what_hits_back),
        FOLDER_TEST(fire_is_told_beside_you_and_underfoot_before_any_enemy),
        FOLDER_TEST(look_lists_pillars_and_marked_cells),
        FOLDER_TEST(remembered_scenery_is_found_by_a_whole_word_and_travel_ends_beside_it),
        FOLDER_TEST(inspect_prefers_the_start_of_an_items_name_to_scenery),
        FOLDER_TEST(a_creature_is_found_by_its_status),
        FOLDER_TEST(an_aim_that_would_hurt_you_is_asked_about_but_not_in_a_script),
        FOLDER_TEST(a_stumble_that_goes_nowhere_is_still_foretold),
        FOLDER_TEST(the_prompt_says_while_a_weapon_reloads),
        FOLDER_TEST(a_message_that_a_turn_repeats_is_told_once_with_its_count),
        FOLDER_TEST(look_tells_the_ground_on_the_way_and_each_thing_of_a_kind),
        FOLDER_TEST(offers_are_read_on_arriving_and_not_on_each_turn_there),
        FOLDER_TEST(no_way_is_called_open_while_you_cannot_walk),
        FOLDER_TEST(lines_from_a_pipe_are_all_played_and_colon_q_quits_at_any_prompt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
