/* Targets, piles, previews and refusals on the full screen, and keys typed ahead. */
#include "os/file.h"
#include "terminal/fixture.h"

#define FLOORS "--blueprints", "tests/terminal/floors.xml", "--new", "--seed", "1"

static struct pty *play(struct fixture *fixture, const char *floor, const char *preset)
{
    return fixture_play(fixture, (struct pty_setup){.environment = WORDS("NO_COLOR=1")},
                        WORDS(FLOORS, "--preset", preset, "--floor", floor));
}

FIXTURE_TEST(a_skill_starts_on_an_enemy_that_it_affects_and_f_confirms_it)
{
    struct pty *pty = play(fixture, "Snakery", "charmer");
    assert_false(pty_cell(pty, fixture_place(fixture, 3, 0)).attrs.underline);
    fixture_press(fixture, "vb", "The snake: charmed.");
    fixture_press(fixture, "f", " ally\n");
    pty_expect(pty, "│   charmed ");
    assert_true(pty_cell(pty, fixture_place(fixture, 3, 0)).attrs.underline);
    assert_false(pty_cell(pty, fixture_place(fixture, 0, -1)).attrs.underline);
}

FIXTURE_TEST(aiming_at_yourself_keeps_the_cursor_out)
{
    play(fixture, "Ambush", "tester");
    fixture_press(fixture, "fa", "Aim away from yourself.");
    fixture_press(fixture, "fd", "The brute: 3 damage of 99.");
}

FIXTURE_TEST(firing_twice_never_shoots_an_ally)
{
    static const char *const cases[][2] = {{"Snakepit", "No enemy is in sight."},
                                           {"Queue", "An ally is in the way."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        play(fixture, cases[i][0], "charmer");
        fixture_press(fixture, "vbf", " ally\n");
        fixture_press(fixture, "f", cases[i][1]);
        fixture_press(fixture, "f\t", "Your snake: 3 damage of 9.");
        pty_expect(fixture->pty, "loaded");
    }
}

FIXTURE_TEST(a_pile_is_a_menu_and_one_key_swaps_into_a_full_pack)
{
    struct pty *pty = play(fixture, "Storeroom", "hoarder");
    fixture_press(fixture, "d", "g: swap something for it");
    fixture_press(fixture, "g", "Lying here");
    bool mace_is_first = pty_find(pty, "a  mace").x >= 0;
    fixture_press(fixture, mace_is_first ? "b" : "a", "leave what for the bow?");
    fixture_press(fixture, "b", "You take the bow");
    fixture_press(fixture, "i", "f  bow");
    assert_int_equal(pty_find(pty, "b  figs").x, -1);
    fixture_press(fixture, "x", "g: choose what to pick up");
    fixture_press(fixture, ",", "Lying here");
    fixture_press(fixture,
                  pty_find(pty, "a  mace").x >= 0   ? "a"
                  : pty_find(pty, "b  mace").x >= 0 ? "b"
                                                    : "c",
                  "You take the mace");
}

FIXTURE_TEST(exploring_is_refused_with_an_enemy_in_sight)
{
    play(fixture, "Passage", "tester");
    fixture_press(fixture, "o", "You stop: dummy in sight");
    fixture_press(fixture, "o", "You cannot explore with the dummy in sight.");
    fixture_expect_player(fixture, 5, 0);
}

FIXTURE_TEST(keys_typed_ahead_are_dropped_at_the_first_wound)
{
    play(fixture, "Corner", "tester");
    fixture_press(fixture, "..................................................", "23/24");
    fixture_press(fixture, "?", " Help ");
    fixture_press(fixture, "?", "23/24");
}

FIXTURE_TEST(lines_typed_ahead_are_dropped_at_the_first_wound)
{
    pty_expect(fixture_run(fixture, (struct pty_setup){0},
                           WORDS(FLOORS, "--text", "--preset", "tester", "--floor", "Corner")),
               "health 24, energy");
    fixture_press(fixture, "wait\rwait\rwait\rwait\rwait\rwait\rwait\rwait\r",
                  "typed ahead is dropped");
    fixture_press(fixture, "status\r", "Health 23 of 24.");
}

FIXTURE_TEST(aiming_says_who_dies_who_falls_and_what_is_risked)
{
    play(fixture, "Brink", "tester");
    fixture_press(fixture, "fwww", "The weakling: 3 damage, which will kill it.");
    fixture_escape(fixture, " Shoot ");
    fixture_press(fixture, "va", "The dummy: into the pit, which will kill it.");
    play(fixture, "Ambush", "tester");
    fixture_press(fixture, "..", "17/24");
    fixture_press(fixture, "f", "You risk 7 damage this turn.");
    fixture_press(fixture, "f", "10/24");
    fixture_press(fixture, ".", "3/24");
    fixture_press(fixture, "va", "YOU COULD DIE.");
}

FIXTURE_TEST(the_title_screen_tells_a_guest_that_their_run_was_set_aside)
{
    const char *root = fixture->home->path;
    assert_true(
        file_replace(folder_format(fixture->home, "%s/players/ann/save.xml", root), "<sa", 3));
    fixture_run(fixture, (struct pty_setup){0},
                WORDS("--host", "--name", "ann", "--state-dir", root));
    pty_expect(fixture->pty, "Daily run");
    pty_expect(fixture->pty, "set aside");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        fixture_test(a_skill_starts_on_an_enemy_that_it_affects_and_f_confirms_it),
        fixture_test(aiming_at_yourself_keeps_the_cursor_out),
        fixture_test(firing_twice_never_shoots_an_ally),
        fixture_test(a_pile_is_a_menu_and_one_key_swaps_into_a_full_pack),
        fixture_test(exploring_is_refused_with_an_enemy_in_sight),
        fixture_test(keys_typed_ahead_are_dropped_at_the_first_wound),
        fixture_test(lines_typed_ahead_are_dropped_at_the_first_wound),
        fixture_test(aiming_says_who_dies_who_falls_and_what_is_risked),
        fixture_test(the_title_screen_tells_a_guest_that_their_run_was_set_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
