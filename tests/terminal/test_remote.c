/* The terminals that come in over SSH: unknown, huge, slow, stopped, or set to another script. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>

#include "os/clock.h"
#include "os/file.h"
#include "terminal/fixture.h"
#include "tui/scene/sidebar.h"
#include "tui/term/terminal.h"

#define USUAL ((struct pty_setup){0})
#define GUEST "--host", "--name", "ann", "--state-dir", fixture->home->path

FIXTURE_TEST(an_unknown_terminal_plays_as_a_common_one_and_says_so)
{
    static const char *const types[] = {"xterm-unheard-of", "unknown", "", "../x", "\033[2Jx"};
    for (int i = 0; i < COUNT_OF(types); i++) {
        struct pty *pty = fixture_floor(fixture, (struct pty_setup){.term = types[i]}, "Hall");
        pty_expect(pty, "is not known here; playing as xterm-256color.");
        pty_send(pty, "\033OC");
        fixture_expect_player(fixture, 1, 0);
        pty_expect_gone(pty, "not known");
    }
    struct pty_setup unknown = {.term = "foot-unheard-of"};
    pty_expect(fixture_run(fixture, unknown, WORDS(GUEST)), "\"foot-unheard-of\" is not known");
    pty_expect(fixture_run(fixture, unknown, WORDS("watch")), "Live games");
    assert_null(strstr(pty_text(fixture_floor(fixture, USUAL, "Hall")), "not known"));
}

/* Gives up a run under this name, and looks for `shown` among the scores. */
static void expect_name(struct fixture *fixture, const char *locale, bool hosted, const char *name,
                        const char *shown)
{
    struct pty_setup setup = {.environment = WORDS("LC_ALL=", "LC_CTYPE=", "LANG=", locale)};
    struct folder *state = folder_new();
    fixture_play(fixture, setup,
                 WORDS("--name", name, "--state-dir", state->path, "--preset", "scout",
                       hosted ? "--host" : NULL));
    fixture_press(fixture, ".", "Energy"); /* a guest's run without a turn is not scored */
    fixture_press(fixture, ":giveup\rd\r", "Retry");
    fixture_press(fixture, "sss\r", "(scout)");
    assert_contains(pty_text(fixture->pty), folder_format(state, " %s (scout)", shown));
    folder_remove(state);
}

FIXTURE_TEST(a_name_is_utf8_if_the_locale_says_so_or_the_player_is_a_guest)
{
    expect_name(fixture, "LANG=xx_XX.UTF-8", false, "Zoë", "Zoë");
    expect_name(fixture, "LC_ALL=xx_XX.utf8@euro", false, "Zoë", "Zoë");
    expect_name(fixture, "LC_CTYPE=UTF-8", false, "Zoë", "Zoë");
    expect_name(fixture, "LANG=", true, "Zoë", "Zoë");
    expect_name(fixture, "LANG=", false, "Zoë", "Zo?");
    expect_name(fixture, "LANG=xx_XX.ISO-8859-2", true, "Zoë", "Zo?");
}

FIXTURE_TEST(combining_marks_are_shown_as_typed)
{
    static const char *const names[] = {"Rene\u0301e", "कृष्ण", "น้ำผึ้ง", "砂\u3099"};
    for (int i = 0; i < COUNT_OF(names); i++)
        expect_name(fixture, "LANG=C.UTF-8", false, names[i], names[i]);
    fixture_floor(fixture, USUAL, "Hall");
    fixture_press(fixture, ":e", ":e");
    fixture_press(fixture, "\u0301", ":e\u0301");
    fixture_press(fixture, "\bx", ":ex");
}

/* Sets the size that the program sees. The emulator keeps its own, and so its small appetite. */
static void claim_size(const struct pty *pty, int columns, int rows)
{
    assert_int_equal(ioctl(pty->fd, TIOCSWINSZ, &(struct winsize){rows, columns, 0, 0}), 0);
}

static void await_bytes(struct pty *pty, const char *bytes)
{
    while (!strstr(sg_text_string(&pty->output), bytes))
        assert_true(pty_read(pty, 10000));
}

/* The most memory that a game takes which starts in a window of this size and is resized twice. */
static long peak_kilobytes(struct fixture *fixture, int columns, int rows)
{
    const char *line = folder_format(
        fixture->home, "stty cols %d rows %d; exec \"$SANDGLASS\" --preset scout", columns, rows);
    struct pty *pty =
        pty_start((struct pty_setup){.home = fixture->home->path}, WORDS("sh", "-c", line));
    for (int i = 0; i < 3; i++) {
        await_bytes(pty, "\033[?2004h"); /* which comes with the first frame at each size */
        while (pty_read(pty, 10))
            continue;
        sg_text_clear(&pty->output);
        pty->shown = 0;
        claim_size(pty, columns + i + 1, rows);
    }
    pty_send(pty, ":Q");
    await_bytes(pty, "saved");
    struct rusage usage;
    int status;
    assert_int_equal(wait4(pty->pid, &status, 0, &usage), pty->pid);
    assert_int_equal(status, 0);
    pty->pid = 0;
    pty_free(pty);
    return usage.ru_maxrss;
}

FIXTURE_TEST(a_huge_window_is_used_only_in_part)
{
    /* As a difference, so that it holds under a sanitizer too, which keeps what was freed. */
    long usual = peak_kilobytes(fixture, 80, 24);
    long largest = peak_kilobytes(fixture, MOST_COLUMNS, MOST_ROWS);
    assert_true(peak_kilobytes(fixture, 2000, 2000) < largest + usual / 2);
    assert_true(peak_kilobytes(fixture, 32768, 65000) < largest + usual / 2);
    assert_true(2 * sizeof(struct tile) * MOST_COLUMNS * MOST_ROWS < 5 << 20);

    struct pty *pty =
        fixture_floor(fixture, (struct pty_setup){.columns = 700, .rows = 170}, "Hall");
    assert_int_equal(pty_find(pty, "Hall").x, MOST_COLUMNS - sidebar_width(MOST_COLUMNS));
    fixture_press(fixture, "i", "Esc back");
    assert_int_equal(pty_find(pty, "Esc back").y, MOST_ROWS - 1);
}

static void send_in_two(struct pty *pty, const char *bytes, int first, int pause_ms)
{
    char *start = sg_format("%.*s", first, bytes);
    pty_send(pty, start);
    clock_sleep(pause_ms);
    pty_send(pty, bytes + first);
    free(start);
}

FIXTURE_TEST(an_answer_in_two_parts_is_never_taken_for_keys)
{
    static const char answer[] = "\033]11;rgb:fdfd/f6f6/e3e3\033\\";
    static const int cuts[] = {1, 2, 3, 7, 12, 23, 24};
    for (int i = 0; i < COUNT_OF(cuts); i++) {
        struct pty *pty = fixture_floor(fixture, USUAL, "Hall");
        int on_dark = pty_cell(pty, fixture_place(fixture, 0, 1)).fg.indexed.idx;
        send_in_two(pty, answer, cuts[i], 120);
        fixture_press(fixture, "w", "3:00");
        fixture_expect_player(fixture, 0, -1);
        assert_true(pty_cell(pty, fixture->start).fg.indexed.idx < on_dark);
        fixture_press(fixture, ".", "2:59");
    }
}

FIXTURE_TEST(a_key_or_a_paste_in_two_parts_is_still_one)
{
    struct pty *pty = fixture_floor(fixture, USUAL, "Hall");
    pty_send(pty, ".");
    send_in_two(pty, "\033[C", 1, 120);
    send_in_two(pty, "\033[C", 2, 120);
    send_in_two(pty, "\033[6~", 3, 120);
    send_in_two(pty, "\033[200~wwww\033[201~", 4, 120);
    send_in_two(pty, "\033]11;rgb:1111/2222/3333\a", 1, 120);
    pty_send(pty, "\033]"); /* Alt-], which must not eat the next key */
    clock_sleep(120);
    pty_send(pty, "s");
    fixture_expect_player(fixture, 3, 2);
}

FIXTURE_TEST(a_stopped_game_takes_the_terminal_again)
{
    struct pty *pty = fixture_floor(fixture, USUAL, "Hall");
    kill(pty->pid, SIGSTOP);
    assert_int_equal(waitpid(pty->pid, NULL, WUNTRACED), pty->pid);
    /* What a shell does when its job stops. */
    struct termios modes;
    assert_int_equal(tcgetattr(pty->fd, &modes), 0);
    modes.c_lflag |= ECHO | ICANON | ISIG;
    assert_int_equal(tcsetattr(pty->fd, TCSANOW, &modes), 0);
    static const char reset[] = "\033[?1000l\033[2J";
    vterm_input_write(pty->emulator, reset, strlen(reset));

    kill(pty->pid, SIGCONT);
    pty_expect(pty, "Energy");
    assert_int_equal(tcgetattr(pty->fd, &modes), 0);
    assert_int_equal(modes.c_lflag & (ECHO | ICANON | ISIG), 0);
    pty_send(pty, "d");
    pty_click(pty, fixture_place(fixture, 2, 1));
    fixture_expect_player(fixture, 2, 1);
}

/* Makes every write to the terminal block, as a full line does. */
static void stop_output(const struct pty *pty)
{
    int fd = file_open(ptsname(pty->fd), O_RDWR | O_NOCTTY);
    assert_int_equal(tcflow(fd, TCOOFF), 0);
    file_close(fd);
}

FIXTURE_TEST(a_terminal_that_stops_reading_holds_nobody_up)
{
    static const struct {
        const char *name, *option, *keys;
        int signal;
    } cases[] = {
        {"a", NULL, ".\014", SIGTERM},
        {"b", NULL, ".", SIGHUP},
        {"c", NULL, ".\014", 0},
        {"d", NULL, ".:Q", SIGTERM},
        {"e", "--text", "wait\r", SIGTERM},
        {"f", "--text", "wait\r", SIGHUP},
        {"g", "--text", "wait\r", 0},
    };
    const char *root = fixture->home->path;
    struct pty *games[COUNT_OF(cases)];
    for (int i = 0; i < COUNT_OF(cases); i++) {
        games[i] = pty_play(USUAL, WORDS("--host", "--name", cases[i].name, "--state-dir", root,
                                         "--preset", "scout", "--idle", cases[i].signal ? "0" : "1",
                                         cases[i].option));
        pty_expect(games[i], "Energy");
        stop_output(games[i]);
        pty_send(games[i], cases[i].keys);
    }
    clock_sleep(200);
    for (int i = 0; i < COUNT_OF(cases); i++)
        kill(games[i]->pid, cases[i].signal);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(pty_wait(games[i]), 0);
        struct termios modes;
        assert_int_equal(tcgetattr(games[i]->fd, &modes), 0);
        assert_true(modes.c_lflag & ICANON);
        const char *save = folder_format(fixture->home, "players/%s/save.xml", cases[i].name);
        assert_contains(folder_read(fixture->home, folder_find(fixture->home, save)),
                        "entry=\"1\"");
        pty_free(games[i]);
    }
}

FIXTURE_TEST(a_spectator_who_stops_reading_can_be_told_to_leave)
{
    fixture_play(fixture, USUAL, WORDS(GUEST, "--preset", "scout"));
    const char *root = fixture->home->path;
    struct pty *watchers[] = {
        pty_play(USUAL, WORDS("watch", "ann", "--state-dir", root)),
        pty_play(USUAL, WORDS("watch", "ann", "--state-dir", root, "--text"))};
    for (int i = 0; i < COUNT_OF(watchers); i++) {
        pty_expect(watchers[i], "Energy");
        stop_output(watchers[i]);
    }
    fixture_press(fixture, ":giveup\rd\r", "Retry");
    clock_sleep(250);
    for (int i = 0; i < COUNT_OF(watchers); i++)
        kill(watchers[i]->pid, SIGTERM);
    for (int i = 0; i < COUNT_OF(watchers); i++) {
        assert_int_equal(pty_wait(watchers[i]), 0);
        pty_free(watchers[i]);
    }
}

FIXTURE_TEST(any_character_can_be_bound_and_an_unbound_one_gets_a_hint)
{
    pty_expect(fixture_run(fixture, USUAL, WORDS(NULL)), "Daily run");
    fixture_press(fixture, "з", "з does nothing. Switch to a Latin layout");
    fixture_write_settings(fixture, "<settings><keys name='east' value='в 砂'/></settings>");
    struct pty *pty = fixture_floor(fixture, USUAL, "Hall");
    pty_send(pty, "в砂");
    fixture_expect_player(fixture, 2, 0);
    fixture_press(fixture, "ц", "ц does nothing. Switch to a Latin layout");
    fixture_press(fixture, "=\r\rц", "w k 8 Up ц");
    fixture_escape(fixture, "north");
    fixture_escape(fixture, "Settings");
    pty = fixture_floor(fixture, (struct pty_setup){.environment = WORDS("LC_ALL=C")}, "Hall");
    pty_send(pty, "\xd1w\xffц\xc0\xaf"); /* broken bytes cost no key */
    fixture_expect_player(fixture, 0, -2);
}

static bool has_color(const struct pty *pty)
{
    for (int i = 0; i < 24 * 80; i++) {
        VTermScreenCell cell = pty_cell(pty, (struct sg_point){i % 80, i / 80});
        if (cell.chars[0] > ' ' && !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg))
            return true;
    }
    return false;
}

FIXTURE_TEST(a_guest_can_turn_colour_off_for_good)
{
    assert_true(has_color(fixture_play(fixture, USUAL, WORDS(GUEST, "--preset", "scout"))));
    fixture_press(fixture, "=ss\r", "never");
    fixture_escape(fixture, "Settings");
    assert_false(has_color(fixture->pty));
    assert_false(has_color(fixture_play(fixture, USUAL, WORDS(GUEST))));
    assert_true(has_color(fixture_play(fixture, USUAL, WORDS(GUEST, "--color", "16"))));
}

/* What the output has turned on so far. The emulator does not keep track of faint text. */
struct rendition {
    bool colored, dim, reverse, bold;
};

static void apply(struct rendition *now, int code)
{
    if (!code)
        *now = (struct rendition){0};
    now->bold |= code == 1;
    now->dim |= code == 2;
    now->reverse |= code == 7;
    now->colored |= (code >= 30 && code <= 37) || (code >= 90 && code <= 97);
}

struct uses {
    int dim_colors, reverse_colors, moves_with_effects, reverses;
};

static struct uses uses_on(struct fixture *fixture, const char *type)
{
    fixture_floor(fixture, (struct pty_setup){.term = type}, "Range");
    fixture_press(fixture, "sssdddddd", "2:56");
    fixture_press(fixture, "i", "in hand");
    struct uses uses = {0};
    struct rendition now = {0};
    for (char *code = fixture->pty->output.bytes; (code = strstr(code, "\033["));) {
        code += 2;
        char final = code[strspn(code, "0123456789;?")];
        for (code--; final == 'm' && *code != 'm';)
            apply(&now, (int)strtol(code + 1, &code, 10));
        uses.dim_colors += now.dim && now.colored;
        uses.reverse_colors += now.reverse && now.colored;
        uses.reverses += now.reverse;
        uses.moves_with_effects += strchr("ABCDH", final) && (now.reverse || now.bold);
    }
    return uses;
}

FIXTURE_TEST(what_terminfo_forbids_is_not_sent)
{
    struct uses xterm = uses_on(fixture, "xterm"), console = uses_on(fixture, "linux");
    assert_true(xterm.dim_colors && xterm.reverse_colors && xterm.moves_with_effects);
    assert_true(!console.dim_colors && console.reverse_colors);
    struct uses putty = uses_on(fixture, "putty");
    assert_true(!putty.dim_colors && !putty.reverse_colors && putty.reverses);
    struct uses mach = uses_on(fixture, "mach-color"); /* which lacks msgr */
    assert_true(!mach.moves_with_effects && mach.reverses);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        fixture_test(an_unknown_terminal_plays_as_a_common_one_and_says_so),
        fixture_test(a_name_is_utf8_if_the_locale_says_so_or_the_player_is_a_guest),
        fixture_test(combining_marks_are_shown_as_typed),
        fixture_test(a_huge_window_is_used_only_in_part),
        fixture_test(an_answer_in_two_parts_is_never_taken_for_keys),
        fixture_test(a_key_or_a_paste_in_two_parts_is_still_one),
        fixture_test(a_stopped_game_takes_the_terminal_again),
        fixture_test(a_terminal_that_stops_reading_holds_nobody_up),
        fixture_test(a_spectator_who_stops_reading_can_be_told_to_leave),
        fixture_test(any_character_can_be_bound_and_an_unbound_one_gets_a_hint),
        fixture_test(a_guest_can_turn_colour_off_for_good),
        fixture_test(what_terminfo_forbids_is_not_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
