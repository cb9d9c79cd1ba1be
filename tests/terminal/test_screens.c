/* Each screen, driven as a player would drive it. */
#include <stdlib.h>

#include "terminal/fixture.h"

#define USUAL ((struct pty_setup){0})

static void assert_cursor_on(struct pty *pty, const char *text)
{
    assert_true(sg_same_point(pty_cursor(pty), pty_find(pty, text)));
}

static wchar_t glyph_at(const struct fixture *fixture, int right, int down)
{
    return (wchar_t)pty_cell(fixture->pty, fixture_place(fixture, right, down)).chars[0];
}

static void open_title(struct fixture *fixture)
{
    pty_expect(fixture_run(fixture, USUAL, WORDS("--blueprints", "tests/terminal/floors.xml")),
               "Daily run");
}

FIXTURE_TEST(one_key_plays_the_last_character_again)
{
    open_title(fixture);
    assert_cursor_on(fixture->pty, "> p  Play");
    fixture_press(fixture, "ca", "Might 2, Agility 2, Spirit 2");
    fixture_press(fixture, "sa", "1 to spend");
    fixture_press(fixture, "\rsd", "Might 1, Agility 3, Spirit 2");
    fixture_press(fixture, "d\r%", "Might 1, Agility 4, Spirit 1");
    fixture_escape(fixture, "Might");
    fixture_press(fixture, ":giveup\rd\r", "Retry");
    open_title(fixture);
    pty_expect(fixture->pty, "tester 1/4/1");
    fixture_press(fixture, "\r", "peashooter");
}

FIXTURE_TEST(a_mode_and_a_seed_can_be_chosen)
{
    open_title(fixture);
    fixture_press(fixture, "h", "No run has ended yet.");
    fixture_press(fixture, "\rl", "Nobody is playing");
    fixture_press(fixture, "qmsss\r", "wander");
    fixture_press(fixture, "e12x\r", "Sorry");
    fixture_press(fixture, "\r\b\033[200~34\033[201~", "word: 1234");
    fixture_press(fixture, "\r", "no clock");
    fixture_press(fixture, ":giveup\rd\r", "Seed   1234 ");
    pty_send(fixture->pty, "s\r");
    pty_expect_gone(fixture->pty, "Retry");
    fixture_press(fixture, ":giveup\rd\r", "Seed   1234");
    fixture_press(fixture, "\r:giveup\rd\r", "Retry");
    pty_expect_gone(fixture->pty, "Seed   1234 ");
    fixture_press(fixture, "\033", "Daily run");
    fixture_press(fixture, "d", "Energy");
    pty_send(fixture->pty, ":Q\r");
    assert_int_equal(pty_wait(fixture->pty), 0);
}

FIXTURE_TEST(a_shot_is_shown_before_it_is_taken)
{
    struct pty *pty = fixture_floor(fixture, USUAL, "Range");
    pty_expect(pty, "D dummy 9");
    fixture_press(fixture, "f", "The dummy: 3 damage of 9.");
    assert_cursor_on(pty, "D..");
    assert_true(pty_cell(pty, fixture_place(fixture, 2, 0)).attrs.reverse);
    assert_false(pty_cell(pty, fixture_place(fixture, 2, 1)).attrs.reverse);
    assert_int_equal(glyph_at(fixture, 2, 0), '.');
    fixture_press(fixture, "f", "D dummy 6");
    fixture_press(fixture, ". ", "Stuffed with straw.");
    pty_click(pty, fixture_place(fixture, 2, 2));
    pty_expect_gone(pty, "straw");
    assert_true(sg_same_point(pty_find(pty, "@"), fixture->start));
    pty_click(pty, fixture_place(fixture, 3, 0));
    pty_expect(pty, "D dummy 3");
}

FIXTURE_TEST(a_skill_says_what_it_would_do)
{
    struct pty *pty = fixture_floor(fixture, USUAL, "Range");
    fixture_press(fixture, "va", "moved 2");
    assert_int_equal(glyph_at(fixture, 5, 0), 'D');
    fixture_escape(fixture, "moved 2");
    pty_send(pty, "\033OP\033OP");
    pty_expect(pty, "@....D");
    fixture_press(fixture, "\033OQ", "no skill in that slot");
}

FIXTURE_TEST(a_roll_shows_its_landings)
{
    struct pty *pty = fixture_floor(fixture, USUAL, "Range");
    fixture_press(fixture, "r", "A landing marked !");
    assert_int_equal(glyph_at(fixture, 0, 3), L'↓');
    assert_int_equal(glyph_at(fixture, 2, 0), '!');
    pty_click(pty, fixture_place(fixture, 3, 3));
    fixture_expect_player(fixture, 3, 3);
    pty_send(pty, "rw");
    fixture_expect_player(fixture, 3, 1);
}

FIXTURE_TEST(a_question_starts_on_no_and_no_letter_answers_it)
{
    struct pty *pty = fixture_floor(fixture, USUAL, "Range");
    fixture_press(fixture, "w", "dart plate?");
    assert_cursor_on(pty, "> No");
    pty_send(pty, "y\r");
    fixture_expect_player(fixture, 0, 0);
    fixture_press(fixture, "wd", "> Yes");
    pty_send(pty, "\r");
    fixture_expect_player(fixture, 0, -1);
}

FIXTURE_TEST(travel_shows_its_cost_and_then_goes)
{
    struct pty *pty = fixture_floor(fixture, USUAL, "Hall");
    pty_click(pty, fixture_place(fixture, 4, -2));
    pty_expect(pty, "4 steps. Costs 2.0 s.");
    pty_click(pty, fixture_place(fixture, 4, -2));
    fixture_expect_player(fixture, 4, -2);
    fixture_press(fixture, "tssa", "Costs 1.0 s.");
    pty_send(pty, "t");
    fixture_expect_player(fixture, 3, 0);
    pty_send(pty, "A");
    fixture_expect_player(fixture, -10, 0);
    pty_send(pty, "xw");
    fixture_expect_player(fixture, -10, -4);
}

FIXTURE_TEST(a_journey_says_why_it_stops)
{
    fixture_floor(fixture, USUAL, "Passage");
    fixture_press(fixture, "o", "dummy in sight");
    fixture_expect_player(fixture, 5, 0);
    fixture_floor(fixture, USUAL, "Hall");
    fixture_press(fixture, "o.", "Stopped by a key.");
}

FIXTURE_TEST(the_pack_and_a_shop_are_menus)
{
    struct pty *pty = fixture_floor(fixture, USUAL, "Range");
    fixture_press(fixture, "i", "in hand");
    assert_cursor_on(pty, "> a  peashooter");
    fixture_press(fixture, "x", "g: pick it up");
    fixture_press(fixture, "i", "Your pack is empty.");
    fixture_press(fixture, "f", "no ranged weapon");
    fixture_press(fixture, "g", "loaded");
    fixture_press(fixture, "a", "g: see what is offered");
    fixture_press(fixture, "g", "trinket");
    fixture_press(fixture, "a", "2:39");
    pty_expect_gone(pty, "2:5");
}

FIXTURE_TEST(danger_is_told_without_colour)
{
    fixture_write_settings(fixture, "<settings><option name='bell' value='true'/></settings>");
    struct pty_setup plain = {.term = "vt100"};
    struct pty *pty = fixture_floor(fixture, plain, "Gallery");
    pty_expect(pty, "D dummy 9 2↓4→");
    fixture_press(fixture, "..", "MARKED: MOVE");
    pty_expect(pty, "XXX");

    pty = fixture_floor(fixture, plain, "Ambush");
    fixture_press(fixture, "..", "17/24");
    assert_null(strchr(pty->output.bytes, '\a'));
    fixture_press(fixture, ".", "10/24");
    fixture_press(fixture, ".", "NEXT BLOW COULD KILL");
    pty_expect(pty, "(x3)");
    assert_non_null(strchr(pty->output.bytes, '\a'));
    fixture_press(fixture, ".", "You die");
    pty_send(pty, "\033");
    pty_expect_gone(pty, "Esc back");
    fixture_press(fixture, "p", "2:59  The brute bites you for 7. (x4)");
}

FIXTURE_TEST(the_maps_show_only_what_is_known)
{
    struct pty *pty = fixture_floor(fixture, (struct pty_setup){.term = "vt100"}, "Passage");
    pty_expect(pty, "O.....\n");
    pty_send(pty, "M");
    pty_expect_gone(pty, "O.");
    fixture_press(fixture, "m", " Map ");
    assert_cursor_on(pty, "@.....\n");
    fixture_press(fixture, "mFm", "@.........");
}

FIXTURE_TEST(a_won_run_has_an_ending_a_score_and_a_replay)
{
    struct pty *pty = fixture_floor(fixture, USUAL, "Range");
    fixture_press(fixture, "qw", "You have escaped");
    pty_expect(pty, "Score  2:59.0");
    fixture_press(fixture, "sss\r", "escaped with 2:59.0");
    fixture_press(fixture, "\r", ": escaped with 2:59.0");
    fixture_press(fixture, "a", "turn 1: paused");
    fixture_press(fixture, "1", "turn 0: paused");
    fixture_press(fixture, "+ ", ": escaped");
    fixture_press(fixture, "q", " Scores ");
}

FIXTURE_TEST(settings_changed_in_the_game_are_kept)
{
    struct pty *pty = fixture_floor(fixture, USUAL, "Hall");
    fixture_press(fixture, "=\r\r.", "\"wait\". Take it from there?");
    fixture_press(fixture, "d\r", "w k 8 Up .");
    fixture_escape(fixture, "north");
    fixture_press(fixture, "s\rs\r99\r", "99");
    fixture_escape(fixture, "venom");
    fixture_escape(fixture, "Settings");
    pty_send(pty, ":q\r");
    assert_int_equal(pty_wait(pty), 0);
    pty = fixture_play(fixture, USUAL, WORDS(NULL));
    pty_send(pty, ".");
    fixture_expect_player(fixture, 0, -1);
    assert_int_equal(pty_cell(pty, fixture->start).fg.indexed.idx, 99);
}

FIXTURE_TEST(the_tutorial_teaches_with_the_live_keys)
{
    fixture_write_settings(fixture, "<settings><keys name='inspect' value='F8'/></settings>");
    open_title(fixture);
    fixture_press(fixture, "t", "w/a/s/d move you");
    fixture_press(fixture, "ddd", "Walk into a vase");
    fixture_press(fixture, "dddddddddd", "2:5");
    for (int i = 0; i < 20 && pty_find(fixture->pty, "Press F8 to inspect").x < 0; i++) {
        pty_send(fixture->pty, "d");
        pty_read(fixture->pty, 200);
    }
    pty_expect(fixture->pty, "Press F8 to inspect");
}

FIXTURE_TEST(the_wall_clock_can_end_a_run_in_a_menu)
{
    fixture_play(fixture, USUAL,
                 WORDS("--blueprints", "tests/terminal/floors.xml", "--mode", "blink", "--preset",
                       "tester"));
    fixture_press(fixture, "=\r", "Cause  out of time");
    fixture_press(fixture, "\r", "0:01");
}

FIXTURE_TEST(a_live_game_is_watched_at_another_size)
{
    struct pty *player = fixture_floor(fixture, USUAL, "Hall");
    struct pty *watcher =
        pty_play((struct pty_setup){.home = fixture->home->path, .columns = 120, .rows = 40},
                 WORDS("--name", "other"));
    pty_expect(watcher, "Daily run");
    pty_send(watcher, "l");
    pty_expect(watcher, "tester, floor 1");
    pty_send(watcher, "\r");
    pty_expect(watcher, "turn 0");
    pty_send(player, "dd");
    pty_expect(watcher, "turn 2");
    assert_cursor_on(watcher, "@");
    assert_int_equal(pty_find(watcher, " Watching ").y, 39);
    pty_send(player, ":q\r");
    pty_expect(watcher, "has left");
    pty_free(watcher);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        fixture_test(the_wall_clock_can_end_a_run_in_a_menu),
        fixture_test(a_live_game_is_watched_at_another_size),
        fixture_test(one_key_plays_the_last_character_again),
        fixture_test(a_mode_and_a_seed_can_be_chosen),
        fixture_test(a_shot_is_shown_before_it_is_taken),
        fixture_test(a_skill_says_what_it_would_do),
        fixture_test(a_roll_shows_its_landings),
        fixture_test(a_question_starts_on_no_and_no_letter_answers_it),
        fixture_test(travel_shows_its_cost_and_then_goes),
        fixture_test(a_journey_says_why_it_stops),
        fixture_test(the_pack_and_a_shop_are_menus),
        fixture_test(danger_is_told_without_colour),
        fixture_test(the_maps_show_only_what_is_known),
        fixture_test(a_won_run_has_an_ending_a_score_and_a_replay),
        fixture_test(settings_changed_in_the_game_are_kept),
        fixture_test(the_tutorial_teaches_with_the_live_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
