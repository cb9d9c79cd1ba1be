/* The rich and the lean look, on a terminal. */
#include "terminal/fixture.h"

static int count_grounds(const struct pty *pty)
{
    int count = 0;
    for (int i = 0; i < 24 * 80; i++) {
        VTermScreenCell cell = pty_cell(pty, (struct sg_point){i % 80, i / 80});
        count += !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg);
    }
    return count;
}

FIXTURE_TEST(the_look_is_rich_unless_the_settings_or_the_flag_say_lean)
{
    const struct pty_setup usual = {0};
    assert_true(count_grounds(fixture_play(fixture, usual, WORDS("--preset", "scout"))) > 0);
    assert_int_equal(count_grounds(fixture_play(fixture, usual, WORDS("--look", "lean"))), 0);
    fixture_write_settings(fixture, "<settings><option name='look' value='lean'/></settings>");
    assert_int_equal(count_grounds(fixture_play(fixture, usual, WORDS("--preset", "scout"))), 0);
    assert_true(count_grounds(fixture_play(fixture, usual, WORDS("--look", "RICH"))) > 0);
}

FIXTURE_TEST(a_locale_without_unicode_gets_only_ascii)
{
    struct pty *pty = fixture_run(fixture, (struct pty_setup){.environment = WORDS("LC_ALL=C")},
                                  WORDS("--seed", "1"));
    pty_expect(pty, "Daily run");
    fixture_press(fixture, "p", "Energy");
    fixture_press(fixture, "?", " Help ");
    for (size_t i = 0; i < pty->output.length; i++)
        assert_true((unsigned char)pty->output.bytes[i] < 0x80);
}

FIXTURE_TEST(a_question_leaves_the_player_and_the_plate_in_view)
{
    fixture_floor(fixture, (struct pty_setup){0}, "Range");
    fixture_press(fixture, "w", " Question ");
    assert_int_equal(pty_cell(fixture->pty, fixture->start).chars[0], '@');
    assert_int_equal(pty_cell(fixture->pty, fixture_place(fixture, 0, -1)).chars[0], '^');
}

FIXTURE_TEST(effects_end_by_themselves_and_then_nothing_is_sent)
{
    struct pty *pty = fixture_floor(fixture, (struct pty_setup){0}, "Range");
    fixture_press(fixture, "ff", "-3");
    pty_expect_gone(pty, "-3");
    assert_false(pty_read(pty, 300));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        fixture_test(the_look_is_rich_unless_the_settings_or_the_flag_say_lean),
        fixture_test(a_locale_without_unicode_gets_only_ascii),
        fixture_test(a_question_leaves_the_player_and_the_plate_in_view),
        fixture_test(effects_end_by_themselves_and_then_nothing_is_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
