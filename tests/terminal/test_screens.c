/* Each screen, driven as a player would drive it. */
#include <stdlib.h>

#include "terminal/table.h"

#define USUAL ((struct pty_setup){0})

static void assert_cursor_on(struct pty *pty, const char *text)
{
    assert_true(sg_same_point(pty_cursor(pty), pty_find(pty, text)));
}

static char glyph_at(const struct table *table, int right, int down)
{
    return (char)pty_cell(table->pty, table_place(table, right, down)).chars[0];
}

static void open_title(struct table *table)
{
    pty_expect(table_run(table, USUAL, WORDS("--blueprints", "tests/terminal/floors.xml")),
               "Daily run");
}

AT_TABLE(one_key_plays_the_last_character_again)
{
    open_title(table);
    assert_cursor_on(table->pty, "> p  Play");
    table_press(table, "ca", "Might 2, Agility 2, Spirit 2");
    table_press(table, "sa", "1 to spend");
    table_press(table, "\rsd", "Might 1, Agility 3, Spirit 2");
    table_press(table, "d\r%", "Might 1, Agility 4, Spirit 1");
    table_escape(table, "Might");
    table_press(table, ":giveup\rd\r", "Retry");
    open_title(table);
    pty_expect(table->pty, "tester 1/4/1");
    table_press(table, "\r", "peashooter");
}

AT_TABLE(a_mode_and_a_seed_can_be_chosen)
{
    open_title(table);
    table_press(table, "h", "No run has ended yet.");
    table_press(table, "\rl", "Nobody is playing");
    table_press(table, "qmsss\r", "wander");
    table_press(table, "e12x\r", "Sorry");
    table_press(table, "\r\b\033[200~34\033[201~", "word: 1234");
    table_press(table, "\r", "no clock");
    table_press(table, ":giveup\rd\r", "Seed   1234 ");
    pty_send(table->pty, "s\r");
    pty_expect_gone(table->pty, "Retry");
    table_press(table, ":giveup\rd\r", "Seed   1234");
    table_press(table, "\r:giveup\rd\r", "Retry");
    pty_expect_gone(table->pty, "Seed   1234 ");
    table_press(table, "\033", "Daily run");
    table_press(table, "d", "Energy");
    pty_send(table->pty, ":Q\r");
    assert_int_equal(pty_wait(table->pty), 0);
}

AT_TABLE(a_shot_is_shown_before_it_is_taken)
{
    struct pty *pty = table_floor(table, USUAL, "Range");
    pty_expect(pty, "D dummy 9");
    table_press(table, "f", "The dummy: 3 damage of 9.");
    assert_cursor_on(pty, "D..");
    assert_true(glyph_at(table, 1, 0) == 'x' && glyph_at(table, 2, 0) == 'x');
    table_press(table, "f", "D dummy 6");
    table_press(table, ". ", "Stuffed with straw.");
    pty_click(pty, table_place(table, 2, 2));
    pty_expect_gone(pty, "straw");
    assert_true(sg_same_point(pty_find(pty, "@"), table->start));
    pty_click(pty, table_place(table, 3, 0));
    pty_expect(pty, "D dummy 3");
}

AT_TABLE(a_skill_says_what_it_would_do)
{
    struct pty *pty = table_floor(table, USUAL, "Range");
    table_press(table, "va", "moved 2");
    assert_int_equal(glyph_at(table, 5, 0), 'o');
    table_escape(table, "moved 2");
    pty_send(pty, "\033OP\033OP");
    pty_expect(pty, "@....D");
    table_press(table, "\033OQ", "no skill in that slot");
}

AT_TABLE(a_roll_shows_its_landings)
{
    struct pty *pty = table_floor(table, USUAL, "Range");
    table_press(table, "r", "A landing marked !");
    assert_int_equal(glyph_at(table, 0, 3), 's');
    assert_int_equal(glyph_at(table, 2, 0), '!');
    pty_click(pty, table_place(table, 3, 3));
    table_expect_player(table, 3, 3);
    pty_send(pty, "rw");
    table_expect_player(table, 3, 1);
}

AT_TABLE(a_question_starts_on_no_and_no_letter_answers_it)
{
    struct pty *pty = table_floor(table, USUAL, "Range");
    table_press(table, "w", "dart plate?");
    assert_cursor_on(pty, "> No");
    pty_send(pty, "y\r");
    table_expect_player(table, 0, 0);
    table_press(table, "wd", "> Yes");
    pty_send(pty, "\r");
    table_expect_player(table, 0, -1);
}

AT_TABLE(travel_shows_its_cost_and_then_goes)
{
    struct pty *pty = table_floor(table, USUAL, "Hall");
    pty_click(pty, table_place(table, 4, -2));
    pty_expect(pty, "4 steps. Costs 2.0 s.");
    pty_click(pty, table_place(table, 4, -2));
    table_expect_player(table, 4, -2);
    table_press(table, "tssa", "Costs 1.0 s.");
    pty_send(pty, "t");
    table_expect_player(table, 3, 0);
    pty_send(pty, "A");
    table_expect_player(table, -10, 0);
    pty_send(pty, "xw");
    table_expect_player(table, -10, -4);
}

AT_TABLE(a_journey_says_why_it_stops)
{
    table_floor(table, USUAL, "Passage");
    table_press(table, "o", "dummy in sight");
    table_expect_player(table, 5, 0);
    table_floor(table, USUAL, "Hall");
    table_press(table, "o.", "Stopped by a key.");
}

AT_TABLE(the_pack_and_a_shop_are_menus)
{
    struct pty *pty = table_floor(table, USUAL, "Range");
    table_press(table, "i", "in hand");
    assert_cursor_on(pty, "> a  peashooter");
    table_press(table, "x", "g: pick it up");
    table_press(table, "i", "Your pack is empty.");
    table_press(table, "f", "no ranged weapon");
    table_press(table, "g", "loaded");
    table_press(table, "a", "g: see what is offered");
    table_press(table, "g", "of sand");
    table_press(table, "b", "2:");
    pty_expect_gone(pty, "2:5");
}

AT_TABLE(danger_is_told_without_colour)
{
    table_write_settings(table, "<settings><option name='bell' value='true'/></settings>");
    struct pty_setup plain = {.term = "vt100"};
    struct pty *pty = table_floor(table, plain, "Gallery");
    pty_expect(pty, "+6 D dummy");
    table_press(table, "..", "MARKED: MOVE");
    pty_expect(pty, "XXX");

    pty = table_floor(table, plain, "Ambush");
    table_press(table, "..", "17/24");
    assert_null(strchr(pty->output.bytes, '\a'));
    table_press(table, "..", "NEXT BLOW COULD KILL");
    pty_expect(pty, "(x3)");
    assert_non_null(strchr(pty->output.bytes, '\a'));
    table_press(table, ".", "You die");
    table_press(table, "p", "2:59  The brute bites you for 7. (x4)");
}

AT_TABLE(the_maps_show_only_what_is_known)
{
    struct pty *pty = table_floor(table, USUAL, "Passage");
    pty_expect(pty, "O'''''\n");
    pty_send(pty, "M");
    pty_expect_gone(pty, "O'");
    table_press(table, "m", " Map ");
    assert_cursor_on(pty, "@.....\n");
    table_press(table, "mFm", "@.........");
}

AT_TABLE(a_won_run_has_an_ending_a_score_and_a_replay)
{
    struct pty *pty = table_floor(table, USUAL, "Range");
    table_press(table, "qw", "You have escaped");
    pty_expect(pty, "Score  2:59.0");
    table_press(table, "sss\r", "escaped with 2:59.0");
    table_press(table, "\r", ": escaped with 2:59.0");
    table_press(table, "a", "turn 1: paused");
    table_press(table, "1", "turn 0: paused");
    table_press(table, "+ ", ": escaped");
    table_press(table, "q", " Scores ");
}

AT_TABLE(settings_changed_in_the_game_are_kept)
{
    struct pty *pty = table_floor(table, USUAL, "Hall");
    table_press(table, "=\r\r.", "\"wait\". Take it from there?");
    table_press(table, "d\r", "w k 8 Up .");
    table_escape(table, "north");
    table_press(table, "s\rs\r99\r", "99");
    table_escape(table, "venom");
    table_escape(table, "Settings");
    pty_send(pty, ":q\r");
    assert_int_equal(pty_wait(pty), 0);
    pty = table_play(table, USUAL, WORDS(NULL));
    pty_send(pty, ".");
    table_expect_player(table, 0, -1);
    assert_int_equal(pty_cell(pty, table->start).fg.indexed.idx, 99);
}

AT_TABLE(the_tutorial_teaches_with_the_live_keys)
{
    table_write_settings(table, "<settings><keys name='inspect' value='F8'/></settings>");
    open_title(table);
    table_press(table, "t", "w/a/s/d move you");
    table_press(table, "ddd", "Walk into a vase");
    table_press(table, "dddddddddd", "2:5");
    for (int i = 0; i < 20 && pty_find(table->pty, "Press F8 to inspect").x < 0; i++) {
        pty_send(table->pty, "d");
        pty_read(table->pty, 200);
    }
    pty_expect(table->pty, "Press F8 to inspect");
}

AT_TABLE(the_wall_clock_can_end_a_run_in_a_menu)
{
    table_play(table, USUAL,
               WORDS("--blueprints", "tests/terminal/floors.xml", "--mode", "blink", "--preset",
                     "tester"));
    table_press(table, "=\r", "Cause  out of time");
    table_press(table, "\r", "0:01");
}

AT_TABLE(a_live_game_is_watched_at_another_size)
{
    struct pty *player = table_floor(table, USUAL, "Hall");
    struct pty *watcher =
        pty_play((struct pty_setup){.home = table->home->path, .columns = 120, .rows = 40},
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
        table_test(the_wall_clock_can_end_a_run_in_a_menu),
        table_test(a_live_game_is_watched_at_another_size),
        table_test(one_key_plays_the_last_character_again),
        table_test(a_mode_and_a_seed_can_be_chosen),
        table_test(a_shot_is_shown_before_it_is_taken),
        table_test(a_skill_says_what_it_would_do),
        table_test(a_roll_shows_its_landings),
        table_test(a_question_starts_on_no_and_no_letter_answers_it),
        table_test(travel_shows_its_cost_and_then_goes),
        table_test(a_journey_says_why_it_stops),
        table_test(the_pack_and_a_shop_are_menus),
        table_test(danger_is_told_without_colour),
        table_test(the_maps_show_only_what_is_known),
        table_test(a_won_run_has_an_ending_a_score_and_a_replay),
        table_test(settings_changed_in_the_game_are_kept),
        table_test(the_tutorial_teaches_with_the_live_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
