/* The terminal itself: its kinds, colours and sizes, and losing it. */
#include <signal.h>
#include <stdlib.h>
#include <termios.h>

#include "base/number.h"
#include "os/clock.h"
#include "os/file.h"
#include "terminal/fixture.h"

/* The keys that open each screen from the map, and a text that it shows. */
static const char *const screens[][2] = {
    {"", "Energy"},    {" ", " Inspect "}, {"f", " Shoot "},    {"r", " Roll "},
    {"x", " Run "},    {"t", " Travel "},  {"i", " Pack "},     {"v", " Skills "},
    {"%", "Esc back"}, {"p", "Messages"},  {"m", " Map "},      {"?", " Help "},
    {"R", "Question"}, {":", " Command "}, {"=", " Settings "}, {"=\r\r", "new key"},
};

static void assert_sane(struct pty *pty)
{
    struct termios modes;
    assert_int_equal(tcgetattr(pty->fd, &modes), 0);
    assert_int_equal(modes.c_lflag & (ECHO | ICANON | ISIG), ECHO | ICANON | ISIG);
    assert_null(strstr(pty_text(pty), "Energy"));
}

static void open_after_a_step(struct fixture *fixture, int screen)
{
    pty_send(fixture_floor(fixture, (struct pty_setup){0}, "Hall"), "d");
    fixture_expect_player(fixture, 1, 0);
    fixture_press(fixture, screens[screen][0], screens[screen][1]);
}

static void assert_resumes_after_the_step(struct fixture *fixture)
{
    struct sg_point place = fixture_place(fixture, 1, 0);
    fixture_play(fixture, (struct pty_setup){0}, WORDS(NULL));
    assert_true(sg_same_point(fixture->start, place));
}

FIXTURE_TEST(every_screen_saves_and_leaves_when_it_must)
{
    for (int i = 0; i < 4 * COUNT_OF(screens); i++) {
        open_after_a_step(fixture, i / 4);
        if (i % 4 == 0)
            pty_hang_up(fixture->pty);
        else if (i % 4 == 1)
            pty_send(fixture->pty, "\003");
        else
            kill(fixture->pty->pid, i % 4 == 2 ? SIGHUP : SIGTERM);
        assert_int_equal(pty_wait(fixture->pty), 0);
        if (i % 4)
            assert_sane(fixture->pty);
        assert_resumes_after_the_step(fixture);
    }
}

FIXTURE_TEST(colon_and_a_capital_q_save_and_quit_at_once_on_every_screen)
{
    for (int i = 0; i < COUNT_OF(screens); i++) {
        open_after_a_step(fixture, i);
        pty_send(fixture->pty, strcmp(screens[i][0], ":") == 0 ? "Q" : i % 2 ? ":Q" : ":Q\r");
        assert_int_equal(pty_wait(fixture->pty), 0);
        assert_sane(fixture->pty);
        assert_resumes_after_the_step(fixture);
    }
}

FIXTURE_TEST(a_closed_terminal_is_noticed_without_a_signal)
{
    /* The shell leads the session and ignores the signal, so the game is never sent one. */
    struct pty *pty = fixture->pty = pty_start(
        (struct pty_setup){.home = fixture->home->path},
        WORDS("sh", "-c", "trap '' HUP; \"$SANDGLASS\" --preset scout; exit $(($? + 7))"));
    pty_expect(pty, "Energy");
    fixture_press(fixture, "?", " Help ");
    pty_hang_up(pty);
    assert_int_equal(pty_wait(pty), 7);
}

FIXTURE_TEST(every_screen_survives_any_size)
{
    static const struct sg_point sizes[] = {{1, 1}, {79, 2}, {3, 60}, {80, 23}, {400, 150}};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        open_after_a_step(fixture, i);
        struct pty *pty = fixture->pty;
        char *before = sg_copy_string(pty_text(pty));
        for (int j = 0; j < COUNT_OF(sizes); j++) {
            pty_resize(pty, sizes[j].x, sizes[j].y);
            pty_read(pty, 1000);
            while (pty_read(pty, 5))
                continue;
        }
        pty_resize(pty, 40, 10);
        pty_expect(pty, "this is 40x10");
        pty_resize(pty, 80, 24);
        pty_expect(pty, before);
        free(before);
    }
}

FIXTURE_TEST(what_is_painted_in_pieces_is_what_a_redraw_paints)
{
    static const char *const terms[] = {"xterm-256color", "linux", "vt100"};
    for (int t = 0; t < COUNT_OF(terms); t++) {
        struct pty *pty = fixture_floor(fixture, (struct pty_setup){.term = terms[t]}, "Hall");
        fixture_press(fixture, "ddce", "2:58");
        fixture_press(fixture, "i", " Pack ");
        fixture_escape(fixture, " Pack ");
        fixture_press(fixture, "aaqzww", "2:55");
        VTermScreenCell before[24 * 80];
        for (int i = 0; i < COUNT_OF(before); i++)
            before[i] = pty_cell(pty, (struct sg_point){i % 80, i / 80});
        vterm_input_write(pty->emulator, "\033[2J", 4);
        fixture_press(fixture, "\014", "2:55");
        fixture_expect_player(fixture, 0, -2);
        for (int i = 0; i < COUNT_OF(before); i++) {
            VTermScreenCell cell = pty_cell(pty, (struct sg_point){i % 80, i / 80});
            assert_int_equal(cell.chars[0] ? cell.chars[0] : ' ',
                             before[i].chars[0] ? before[i].chars[0] : ' ');
            if (cell.chars[0] > ' ')
                assert_true(vterm_color_is_equal(&cell.fg, &before[i].fg) &&
                            cell.attrs.bold == before[i].attrs.bold);
            assert_int_equal(cell.attrs.reverse, before[i].attrs.reverse);
            assert_true(vterm_color_is_equal(&cell.bg, &before[i].bg));
        }
    }
}

FIXTURE_TEST(a_suspended_game_gives_the_terminal_back)
{
    struct pty *pty = fixture->pty = pty_start(
        (struct pty_setup){.home = fixture->home->path, .environment = WORDS("PS1=ready> ")},
        WORDS("sh", "-i"));
    fixture_press(fixture, "\"$SANDGLASS\" --preset scout --mode wander\n", "Energy");
    pty_send(pty, "\032");
    pty_expect(pty, "Stopped");
    assert_sane(pty);
    fixture_press(fixture, "fg\n", "Energy");
    fixture_press(fixture, "?", " Help ");
    pty_send(pty, "\003");
    pty_expect(pty, "saved");
}

FIXTURE_TEST(damaged_settings_do_not_lock_a_guest_out)
{
    const char *path =
        folder_format(fixture->home, "%s/players/ann/config.xml", fixture->home->path);
    assert_true(file_replace(path, "<sett", 5));
    fixture_play(fixture, (struct pty_setup){0},
                 (const char *const[]){"--host", "--name", "ann", "--state-dir",
                                       fixture->home->path, "--preset", "scout", NULL});
    assert_non_null(folder_find(fixture->home, "players/ann/config.xml.damaged-1"));
}

FIXTURE_TEST(a_hosted_game_is_not_suspended)
{
    fixture_play(fixture, (struct pty_setup){0},
                 WORDS("--host", "--name", "guest", "--state-dir", fixture->home->path, "--preset",
                       "scout"));
    fixture_press(fixture, "\032?", " Help ");
    assert_null(strstr(fixture->pty->output.bytes, "\033[?1049l"));
}

/* The highest colour on the screen, or -1. Only the rich look sets a background. */
static int highest_color(struct pty *pty)
{
    int highest = -1;
    for (int i = 0; i < 24 * 80; i++) {
        VTermScreenCell cell = pty_cell(pty, (struct sg_point){i % 80, i / 80});
        assert_true(VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) || cell.bg.indexed.idx >= 16);
        if (!VTERM_COLOR_IS_DEFAULT_BG(&cell.bg))
            highest = sg_max(highest, cell.bg.indexed.idx);
        if (cell.chars[0] > ' ' && !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) &&
            cell.fg.indexed.idx > highest)
            highest = cell.fg.indexed.idx;
    }
    assert_null(strstr(pty->output.bytes, "\033]4;"));
    return highest;
}

FIXTURE_TEST(colours_follow_the_terminal_the_environment_and_the_flag)
{
    static const struct {
        const char *term, *variable, *flag;
        int least, most;
    } cases[] = {
        {"xterm-256color", "NO_COLOR=", "auto", 16, 255},
        {"xterm-direct", "A=", "auto", 16, 255},
        {"xterm-16color", "A=", "auto", 8, 15},
        {"xterm", "A=", "auto", 1, 7},
        {"vt100", "A=", "auto", -1, -1},
        {"xterm-256color", "A=", "never", -1, -1},
        {"xterm-256color", "NO_COLOR=1", "auto", -1, -1},
        {"xterm", "NO_COLOR=1", "256", 16, 255},
        {"xterm-256color", "A=", "16", 8, 15},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct pty_setup setup = {.term = cases[i].term, .environment = WORDS(cases[i].variable)};
        fixture_play(fixture, setup, WORDS("--preset", "scout", "--color", cases[i].flag));
        assert_between(highest_color(fixture->pty), cases[i].least, cases[i].most);
    }
}

FIXTURE_TEST(a_light_background_gets_darker_colours)
{
    struct pty *pty = fixture_floor(fixture, (struct pty_setup){0}, "Hall");
    assert_contains(pty->output.bytes, "\033]11;?");
    int on_dark = pty_cell(pty, fixture_place(fixture, 0, 1)).fg.indexed.idx;
    pty_send(pty, "\033]11;rgb:0000/1c1c/2b2b\033\\d");
    fixture_expect_player(fixture, 1, 0);
    assert_int_equal(pty_cell(pty, fixture_place(fixture, 0, 1)).fg.indexed.idx, on_dark);
    pty_send(pty, "\033]11;rgb:fdfd/f6f6/e3e3\033\\d");
    fixture_expect_player(fixture, 2, 0);
    assert_true(pty_cell(pty, fixture_place(fixture, 0, 1)).fg.indexed.idx < on_dark);
}

FIXTURE_TEST(an_accented_name_is_kept_in_any_locale)
{
    struct pty_setup ascii = {.environment = WORDS("LC_ALL=C")};
    fixture_play(fixture, ascii, WORDS("--name", "Zo\xc3\xab", "--preset", "scout"));
    fixture_press(fixture, ":giveup\r", "Yes");
    fixture_press(fixture, "d\r", "Retry");
    fixture_press(fixture, "sss\r", "Zo? (scout)");
    for (const char *byte = fixture->pty->output.bytes; *byte; byte++)
        assert_false(*byte & 0x80);
    pty_expect(fixture_run(fixture, (struct pty_setup){0}, WORDS(NULL)), "Daily run");
    fixture_press(fixture, "h", "Zo\xc3\xab (scout)");
}

FIXTURE_TEST(a_terminal_that_will_not_do_gets_advice)
{
    struct pty *pty = fixture_run(fixture, (struct pty_setup){.term = "dumb"}, WORDS(NULL));
    assert_int_equal(pty_wait(pty), 1);
    assert_contains(pty->output.bytes, "sandglass --text");
    assert_sane(pty);
    pty_free(fixture->pty);
    fixture->pty = pty_start((struct pty_setup){.home = fixture->home->path},
                             WORDS("sh", "-c", "\"$SANDGLASS\" </dev/null"));
    assert_int_equal(pty_wait(fixture->pty), 1);
    assert_contains(fixture->pty->output.bytes, "not a terminal");
}

FIXTURE_TEST(an_idle_game_sends_nothing_but_the_wall_clock)
{
    assert_false(pty_read(fixture_floor(fixture, (struct pty_setup){0}, "Hall"), 1200));
    struct pty *pty = fixture_play(fixture, (struct pty_setup){0},
                                   WORDS("--new", "--mode", "sprint", "--preset", "scout"));
    fixture_press(fixture, "r", " Roll ");
    pty_expect(pty, "2:59");
    kill(pty->pid, SIGSTOP);
    clock_sleep(1200);
    kill(pty->pid, SIGCONT);
    pty_expect_gone(pty, "2:59");
    pty_expect(pty, "Energy");
    assert_contains(pty_text(pty), "2:54");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        fixture_test(every_screen_saves_and_leaves_when_it_must),
        fixture_test(colon_and_a_capital_q_save_and_quit_at_once_on_every_screen),
        fixture_test(a_closed_terminal_is_noticed_without_a_signal),
        fixture_test(every_screen_survives_any_size),
        fixture_test(what_is_painted_in_pieces_is_what_a_redraw_paints),
        fixture_test(a_suspended_game_gives_the_terminal_back),
        fixture_test(damaged_settings_do_not_lock_a_guest_out),
        fixture_test(a_hosted_game_is_not_suspended),
        fixture_test(colours_follow_the_terminal_the_environment_and_the_flag),
        fixture_test(a_light_background_gets_darker_colours),
        fixture_test(an_accented_name_is_kept_in_any_locale),
        fixture_test(a_terminal_that_will_not_do_gets_advice),
        fixture_test(an_idle_game_sends_nothing_but_the_wall_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
