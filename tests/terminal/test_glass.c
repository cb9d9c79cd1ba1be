/* Goals, powers, the stairs and the ending, on the full screen. tests/front/test_glass.c plays the
 * same floors in words. */
#include <termios.h>

#include "terminal/fixture.h"

#define TO_THE_STAIRS "ddddddddddddddd"

static struct pty *start(struct fixture *fixture, const char *mode)
{
    return fixture_play(fixture, (struct pty_setup){0},
                        WORDS("--blueprints", "tests/front/glass.xml", "--new", "--seed", "1",
                              "--preset", "runner", "--mode", mode));
}

/* A key at a time, since a wound or a new enemy drops what was typed ahead. */
static void press_until(struct fixture *fixture, const char *key, const char *text)
{
    for (int i = 0; i < 20 && pty_find(fixture->pty, text).x < 0; i++) {
        pty_send(fixture->pty, key);
        assert_true(pty_read(fixture->pty, 10000));
        while (pty_read(fixture->pty, 150))
            continue;
    }
    pty_expect(fixture->pty, text);
}

FIXTURE_TEST(a_goal_is_chosen_from_a_list_and_explored_for)
{
    start(fixture, "race");
    pty_expect(fixture->pty, "o: set out");
    fixture_press(fixture, "G", "You need 1 more crystal.");
    pty_expect(fixture->pty, "* unguarded");
    fixture_press(fixture, "a", "o now heads for the stairs, about 10 s away.");
    fixture_press(fixture, "t", "To the stairs. Through the dark, at a guess.");
    fixture_escape(fixture, "Through the dark");
    fixture_press(fixture, "Gso", "You find: power crystal.");
    fixture_expect_player(fixture, 2, 0);
}

FIXTURE_TEST(turning_back_is_shown_before_it_is_paid_for)
{
    struct pty *pty = start(fixture, "race");
    fixture_press(fixture, "T", "nothing to undo");
    fixture_press(fixture, "ddddT", "T or Enter: pay 8 s");
    assert_int_equal(pty_cell(pty, fixture_place(fixture, 1, 0)).chars[0], 'O');
    fixture_escape(fixture, "pay 8 s");
    pty_expect(pty, "1:38");
    fixture_press(fixture, "TT", "1:30");
    fixture_expect_player(fixture, 1, 0);
}

FIXTURE_TEST(a_directed_power_marks_the_ways_in_which_it_would_work)
{
    struct pty *pty = start(fixture, "race");
    fixture_press(fixture, "ddX", "which way?");
    assert_int_equal(pty_cell(pty, fixture_place(fixture, 2, 1)).chars[0], 's');
    assert_int_equal(pty_cell(pty, fixture_place(fixture, 2, -1)).chars[0], '#');
    pty_expect(pty, "Reaches known ground: z. Ends in the unknown: c s.");
    fixture_press(fixture, "s", "The wall crumbles through.");
    fixture_press(fixture, "ssddX", "Reaches known ground: w e");
}

FIXTURE_TEST(a_mods_powers_have_a_key_or_a_row_and_a_players_key_beats_a_new_default)
{
    fixture_write_settings(fixture, "<settings><keys name='wait' value='T'/></settings>");
    start(fixture, "gifted");
    fixture_press(fixture, "TT", "1:39");
    fixture_press(fixture, "\033[15~", "F5 or Enter: pay 8 s");
    fixture_escape(fixture, "pay 8 s");
    fixture_press(fixture, "\033[19~\r", "It flashes.");
    fixture_press(fixture, "Ve\r", "It sparks.");
}

FIXTURE_TEST(a_loan_is_pointed_out_and_then_owed)
{
    start(fixture, "race");
    fixture_press(fixture, "ddddddddddddddXs", "crumbles");
    fixture_press(fixture, "ss", "or borrow sand");
    fixture_press(fixture, "g", "lends 20 s");
    fixture_press(fixture, "a", "You now owe");
    fixture_press(fixture, "$", "and you owe 0:25");
}

FIXTURE_TEST(the_stairs_show_the_wings_and_the_split_beside_par_and_the_best)
{
    struct pty *pty = start(fixture, "race");
    fixture_press(fixture, "...." TO_THE_STAIRS ">", "This floor 0:10    Par 0:15 5 s under");
    pty_expect(pty, "The Ogre's Den             +1:30  an ogre            bones");
    pty_expect(pty, "lingering   0:02");
    fixture_press(fixture, "ss", "Its rule: it stinks here.");
    assert_null(strstr(pty_text(pty), "Your best"));
    fixture_escape(fixture, "The way down");
    fixture_press(fixture, ">s>", "Floor 2: The Cellar.");
    fixture_press(fixture, "ddd", "You have escaped");
    fixture_press(fixture, "s\r", "Go.");
    fixture_press(fixture, TO_THE_STAIRS ">", "Your best 0:10 2 s under");
    fixture_press(fixture, "b", "Floor 2: The Ogre's Den.");
}

FIXTURE_TEST(a_stray_enter_or_stairs_key_takes_no_wing)
{
    start(fixture, "race");
    fixture_press(fixture, TO_THE_STAIRS ">\r\r>", "Which way?");
    fixture_press(fixture, "ss\r", "Floor 2: The Ogre's Den.");
}

FIXTURE_TEST(a_shop_that_was_found_stays_among_the_goals)
{
    start(fixture, "race");
    fixture_press(fixture, "ddddddddddddddXs", "crumbles");
    fixture_press(fixture, "sswwG", "_ bank");
    fixture_press(fixture, "c", "To the bank. 2 steps.");
    fixture_press(fixture, "\r", "or borrow sand");
}

FIXTURE_TEST(the_help_tells_all_that_a_death_costs)
{
    start(fixture, "race");
    fixture_press(fixture, "?\t", "That costs a minute, and any sand that you");
}

FIXTURE_TEST(turning_back_is_offered_in_peril_and_the_ending_says_so_too)
{
    start(fixture, "race");
    fixture_press(fixture, TO_THE_STAIRS ">b", "Floor 2: The Ogre's Den.");
    press_until(fixture, "d", "COULD KILL");
    pty_expect(fixture->pty, "T: see where Rewind leads (8 s)");
    press_until(fixture, ".", "The run is over");
    pty_expect(fixture->pty, "You died on your last life");
    pty_expect(fixture->pty, "Where the sand went");
    fixture_press(fixture, "m", "x the best way, 15 steps");
    pty_expect(fixture->pty, "xxxxxxxx*#");
    fixture_press(fixture, "\r$", "The ledger of the run");
}

static void survive_tiny_windows(struct fixture *fixture, const char *keys, const char *text)
{
    fixture_press(fixture, keys, text);
    static const struct sg_point sizes[] = {{3, 2}, {44, 3}, {20, 8}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        pty_resize(fixture->pty, sizes[i].x, sizes[i].y);
        pty_expect(fixture->pty, sizes[i].x > 3 ? "too small" : "Win");
    }
    pty_resize(fixture->pty, 80, 23);
    pty_expect(fixture->pty, text);
}

FIXTURE_TEST(each_screen_survives_a_window_that_is_too_small)
{
    start(fixture, "race");
    survive_tiny_windows(fixture, "G", "the nearest that is needed");
    survive_tiny_windows(fixture, "n" TO_THE_STAIRS "T", "pay 8 s");
    survive_tiny_windows(fixture, ".$", "Splits");
    survive_tiny_windows(fixture, "$>", "The way down");
    survive_tiny_windows(fixture, "a", "Floor 2: The Cellar.");
    survive_tiny_windows(fixture, "ddd", "Retry this seed");
    survive_tiny_windows(fixture, "m", "the best way");
}

FIXTURE_TEST(retry_keeps_the_rules_of_a_resumed_run)
{
    fixture_play(fixture, (struct pty_setup){0}, WORDS("--rules", "1", "--preset", "scout"));
    fixture_press(fixture, ":Q", "saved");
    assert_int_equal(pty_wait(fixture->pty), 0);
    fixture_play(fixture, (struct pty_setup){0}, WORDS(NULL));
    fixture_press(fixture, ":giveup\rd\r", "Retry");
    fixture_press(fixture, "s\rV", "The glass has no powers");
}

static cc_t line_end_of(const struct pty *pty)
{
    struct termios modes;
    assert_int_equal(tcgetattr(pty->fd, &modes), 0);
    return modes.c_cc[VEOL];
}

FIXTURE_TEST(text_mode_quits_at_colon_q_without_enter_and_leaves_the_terminal_as_it_was)
{
    struct pty *pty =
        fixture_run(fixture, (struct pty_setup){0}, WORDS("--text", "--preset", "scout"));
    pty_expect(pty, "energy");
    fixture_press(fixture, "inspect Quail\r", "You know of no \"quail\"");
    assert_int_equal(line_end_of(pty), 'Q');
    fixture_press(fixture, ":Q", "Your run is saved");
    assert_int_not_equal(line_end_of(pty), 'Q');
    assert_int_equal(pty_wait(pty), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        fixture_test(a_goal_is_chosen_from_a_list_and_explored_for),
        fixture_test(turning_back_is_shown_before_it_is_paid_for),
        fixture_test(a_directed_power_marks_the_ways_in_which_it_would_work),
        fixture_test(a_mods_powers_have_a_key_or_a_row_and_a_players_key_beats_a_new_default),
        fixture_test(a_stray_enter_or_stairs_key_takes_no_wing),
        fixture_test(a_shop_that_was_found_stays_among_the_goals),
        fixture_test(the_help_tells_all_that_a_death_costs),
        fixture_test(a_loan_is_pointed_out_and_then_owed),
        fixture_test(retry_keeps_the_rules_of_a_resumed_run),
        fixture_test(each_screen_survives_a_window_that_is_too_small),
        fixture_test(the_stairs_show_the_wings_and_the_split_beside_par_and_the_best),
        fixture_test(turning_back_is_offered_in_peril_and_the_ending_says_so_too),
        fixture_test(text_mode_quits_at_colon_q_without_enter_and_leaves_the_terminal_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
