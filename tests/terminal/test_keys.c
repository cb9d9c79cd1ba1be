/* Keys as real terminals send them. */
#include "os/clock.h"
#include "terminal/fixture.h"

static const char *const terms[] = {"xterm", "xterm-256color", "tmux-256color", "screen",
                                    "linux", "putty",          "vt100"};

struct stride {
    const char *bytes;
    struct sg_point by;
};

static void walk_on_every_terminal(struct fixture *fixture, const struct stride *strides, int count)
{
    for (int t = 0; t < COUNT_OF(terms); t++) {
        struct pty *pty = fixture_floor(fixture, (struct pty_setup){.term = terms[t]}, "Hall");
        struct sg_point at = {0, 0};
        for (int i = 0; i < count; i++) {
            at = sg_point_add(at, strides[i].by);
            pty_send(pty, strides[i].bytes);
            fixture_expect_player(fixture, at.x, at.y);
        }
        pty_expect(pty, clock_sand(180000 - 500 * count).text);
    }
}

FIXTURE_TEST(the_keypad_moves_eight_ways_and_waits)
{
    static const struct stride strides[] = {
        {"\033Oq", {-1, 1}}, {"\033Or", {0, 1}}, {"\033Os", {1, 1}},   {"\033Ot", {-1, 0}},
        {"\033Ou", {0, 0}},  {"\033Ov", {1, 0}}, {"\033Ow", {-1, -1}}, {"\033Ox", {0, -1}},
        {"\033Oy", {1, -1}}, {"\033Ou", {0, 0}},
    };
    walk_on_every_terminal(fixture, strides, COUNT_OF(strides));
}

FIXTURE_TEST(every_spelling_of_a_key_is_one_step)
{
    static const struct stride strides[] = {
        {"\033[A", {0, -1}},   {"\033OA", {0, -1}},  {"\033[B", {0, 1}},    {"\033OB", {0, 1}},
        {"\033[H", {-1, -1}},  {"\033[F", {-1, 1}},  {"\033OH", {-1, -1}},  {"\033OF", {-1, 1}},
        {"\033[1~", {-1, -1}}, {"\033[4~", {-1, 1}}, {"\033[7~", {-1, -1}}, {"\033[8~", {-1, 1}},
        {"\033[5~", {1, -1}},  {"\033[6~", {1, 1}},  {"d", {1, 0}},         {"l", {1, 0}},
    };
    walk_on_every_terminal(fixture, strides, COUNT_OF(strides));
}

FIXTURE_TEST(an_unknown_sequence_or_a_paste_is_dropped_whole)
{
    /* Each is followed by a step, and is full of letters and digits that would move. */
    static const struct stride strides[] = {
        {"\033[1;9Dd", {1, 0}},
        {"\033[27;5;46~d", {1, 0}},
        {"\033O5zd", {1, 0}},
        {"\033[<65;22;12Md", {1, 0}},
        {"\033[Masdd", {1, 0}},
        {"\033]4;1;rgb:cccc/0/0\007d", {1, 0}},
        {"\033[200~was sad\033[A:q\r\033[201~d", {1, 0}},
        {"\023d", {1, 0}}, /* Ctrl-S freezes nothing */
    };
    walk_on_every_terminal(fixture, strides, COUNT_OF(strides));
}

FIXTURE_TEST(a_lone_escape_acts_and_a_split_arrow_is_one_move)
{
    fixture_floor(fixture, (struct pty_setup){0}, "Hall");
    fixture_press(fixture, "r", " Roll ");
    fixture_escape(fixture, " Roll ");
    /* A longer wait than the stock one, so that a busy machine cannot stretch the gap past it. */
    struct pty *pty =
        fixture_floor(fixture, (struct pty_setup){.environment = WORDS("ESCDELAY=1000")}, "Hall");
    pty_send(pty, "\033");
    clock_sleep(20);
    pty_send(pty, "OCs");
    fixture_expect_player(fixture, 1, 1);
}

FIXTURE_TEST(every_erase_key_erases)
{
    fixture_floor(fixture, (struct pty_setup){.term = "vt100"}, "Hall");
    fixture_press(fixture, ":abcd\xc3\xa9", ":abcd\xc3\xa9");
    fixture_press(fixture, "\b\x7f\bZ", ":abZ");
    fixture_floor(fixture, (struct pty_setup){0}, "Hall");
    fixture_press(fixture, ":abcd\b\x7fZ", ":abZ");
}

FIXTURE_TEST(moves_typed_ahead_are_dropped_when_a_monster_appears)
{
    struct pty *pty = fixture_floor(fixture, (struct pty_setup){0}, "Passage");
    fixture_press(fixture, "dddddddddddddddddddddddddddddddddddddddddddddddddd", "dummy");
    pty_send(pty, "a");
    fixture_expect_player(fixture, 4, 0);
}

FIXTURE_TEST(keys_can_be_rebound_and_help_follows)
{
    fixture_write_settings(fixture, "<settings><keys name='east' value='F9'/>"
                                    "<keys name='roll' value='d'/></settings>");
    struct pty *pty = fixture_floor(fixture, (struct pty_setup){0}, "Hall");
    pty_send(pty, "\033[20~");
    fixture_expect_player(fixture, 1, 0);
    fixture_press(fixture, "l", "l does nothing");
    fixture_press(fixture, "?", "d            roll");
}

FIXTURE_TEST(a_clash_of_keys_is_refused_before_the_screen_is_touched)
{
    fixture_write_settings(fixture, "<settings>\n<keys name='roll' value='d'/></settings>");
    struct pty *pty = fixture_run(fixture, (struct pty_setup){0}, WORDS("--preset", "scout"));
    assert_int_equal(pty_wait(pty), 1);
    assert_contains(pty->output.bytes, "config.xml:2: the key d is bound to both");
    assert_null(strchr(pty->output.bytes, '\033'));
}

FIXTURE_TEST(a_click_far_to_the_right_is_right_or_ignored)
{
    struct pty *pty = fixture_floor(fixture, (struct pty_setup){.columns = 560}, "Hall");
    assert_true(fixture->start.x > 230);
    pty_click(pty, fixture_place(fixture, 1, 1));
    fixture_expect_player(fixture, 1, 1);

    pty =
        fixture_floor(fixture, (struct pty_setup){.term = "tmux-256color", .columns = 512}, "Hall");
    assert_int_equal(fixture->start.x, 221);
    pty_click(pty, fixture_place(fixture, 9, 0)); /* which comes as the column after the player's */
    pty_click(pty, fixture_place(fixture, -1, 1));
    fixture_expect_player(fixture, -1, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        fixture_test(the_keypad_moves_eight_ways_and_waits),
        fixture_test(every_spelling_of_a_key_is_one_step),
        fixture_test(an_unknown_sequence_or_a_paste_is_dropped_whole),
        fixture_test(a_lone_escape_acts_and_a_split_arrow_is_one_move),
        fixture_test(every_erase_key_erases),
        fixture_test(moves_typed_ahead_are_dropped_when_a_monster_appears),
        fixture_test(keys_can_be_rebound_and_help_follows),
        fixture_test(a_clash_of_keys_is_refused_before_the_screen_is_touched),
        fixture_test(a_click_far_to_the_right_is_right_or_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
