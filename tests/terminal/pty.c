#include "terminal/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/vec.h"
#include "support/test.h"

enum { PATIENCE_MS = 10000, SLICE_MS = 10 };

static void become(struct pty_setup setup, const char *const *command)
{
    static const char *const unwanted[] = {"LINES",        "COLUMNS",        "ESCDELAY",
                                           "NO_COLOR",     "XDG_STATE_HOME", "XDG_CONFIG_HOME",
                                           "XDG_DATA_HOME"};
    for (int i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    setenv("TERM", setup.term ? setup.term : "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("HOME", setup.home ? setup.home : "/nonexistent", 1);
    for (const char *const *entry = setup.environment; entry && *entry; entry++)
        putenv(sg_copy_string(*entry));
    signal(SIGTSTP, SIG_DFL); /* whatever runs the tests may be ignoring it */
    execvp(command[0], (char *const *)command);
    perror(command[0]);
    _exit(127);
}

static void answer(const char *bytes, size_t size, void *user)
{
    const struct pty *pty = user;
    if (pty->fd >= 0 && write(pty->fd, bytes, size) < 0)
        print_message("the terminal's answer was not taken\n");
}

struct pty *pty_start(struct pty_setup setup, const char *const *command)
{
    struct winsize size = {.ws_row = setup.rows ? setup.rows : 24,
                           .ws_col = setup.columns ? setup.columns : 80};
    struct pty *pty = sg_alloc(1, sizeof *pty);
    pty->pid = forkpty(&pty->fd, NULL, NULL, &size);
    assert_true(pty->pid >= 0);
    if (!pty->pid)
        become(setup, command);
    fcntl(pty->fd, F_SETFD, FD_CLOEXEC);
    pty->emulator = vterm_new(size.ws_row, size.ws_col);
    vterm_set_utf8(pty->emulator, true);
    vterm_output_set_callback(pty->emulator, answer, pty);
    pty->screen = vterm_obtain_screen(pty->emulator);
    vterm_screen_enable_altscreen(pty->screen, true);
    vterm_screen_reset(pty->screen, true);
    return pty;
}

struct pty *pty_play(struct pty_setup setup, const char *const *arguments)
{
    VEC(const char *) command = {0};
    const char *game = getenv("SANDGLASS");
    VEC_PUSH(command, game ? game : "build/sandglass");
    do
        VEC_PUSH(command, *arguments);
    while (*arguments++);
    struct pty *pty = pty_start(setup, command.items);
    VEC_FREE(command);
    return pty;
}

void pty_hang_up(struct pty *pty)
{
    if (pty->fd >= 0)
        close(pty->fd);
    pty->fd = -1;
}

void pty_free(struct pty *pty)
{
    if (pty->pid) {
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, NULL, 0);
    }
    pty_hang_up(pty);
    vterm_free(pty->emulator);
    sg_text_free(&pty->output);
    sg_text_free(&pty->text);
    free(pty);
}

void pty_send(struct pty *pty, const char *bytes)
{
    assert_int_equal(write(pty->fd, bytes, strlen(bytes)), strlen(bytes));
}

void pty_click(struct pty *pty, struct sg_point at)
{
    vterm_mouse_move(pty->emulator, at.y, at.x, VTERM_MOD_NONE);
    vterm_mouse_button(pty->emulator, 1, true, VTERM_MOD_NONE);
    vterm_mouse_button(pty->emulator, 1, false, VTERM_MOD_NONE);
}

void pty_resize(struct pty *pty, int columns, int rows)
{
    vterm_set_size(pty->emulator, rows, columns);
    assert_int_equal(ioctl(pty->fd, TIOCSWINSZ, &(struct winsize){rows, columns, 0, 0}), 0);
}

bool pty_read(struct pty *pty, int timeout_ms)
{
    char bytes[1 << 14];
    struct pollfd ready = {.fd = pty->fd, .events = POLLIN};
    if (poll(&ready, 1, timeout_ms) <= 0)
        return false;
    ssize_t count = read(pty->fd, bytes, sizeof bytes);
    if (count <= 0) {
        poll(NULL, 0, timeout_ms); /* the program has gone, and poll would not wait */
        return false;
    }
    sg_text_add_bytes(&pty->output, bytes, (size_t)count);
    /* The emulator garbles a character that comes in two pieces. */
    size_t whole = pty->output.length;
    while (whole > pty->shown && pty->output.bytes[whole - 1] & 0x80)
        whole--;
    vterm_input_write(pty->emulator, pty->output.bytes + pty->shown, whole - pty->shown);
    pty->shown = whole;
    return true;
}

const char *pty_text(struct pty *pty)
{
    int rows, columns;
    vterm_get_size(pty->emulator, &rows, &columns);
    sg_text_clear(&pty->text);
    for (int y = 0; y < rows; y++) {
        char row[4096];
        size_t length =
            vterm_screen_get_text(pty->screen, row, sizeof row, (VTermRect){y, y + 1, 0, columns});
        while (length && row[length - 1] == ' ')
            length--;
        sg_text_add(&pty->text, "%.*s\n", (int)length, row);
    }
    return sg_text_string(&pty->text);
}

static void expect(struct pty *pty, const char *text, bool wanted)
{
    for (int waited = 0; (strstr(pty_text(pty), text) != NULL) != wanted;) {
        waited += pty_read(pty, SLICE_MS) ? 1 : SLICE_MS;
        if (waited > PATIENCE_MS) {
            fputs(pty_text(pty), stderr);
            fail_msg("\"%s\" %s that screen", text, wanted ? "never came to" : "never left");
        }
    }
    while (pty_read(pty, 2))
        continue;
}

void pty_expect(struct pty *pty, const char *text)
{
    expect(pty, text, true);
}

void pty_expect_gone(struct pty *pty, const char *text)
{
    expect(pty, text, false);
}

int pty_wait(struct pty *pty)
{
    int status = 0;
    for (int waited = 0; !waitpid(pty->pid, &status, WNOHANG); waited += SLICE_MS) {
        pty_read(pty, SLICE_MS);
        if (waited > PATIENCE_MS) {
            fputs(pty_text(pty), stderr);
            fail_msg("the program with that screen did not end");
        }
    }
    pty->pid = 0;
    while (pty_read(pty, 0))
        continue;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

struct sg_point pty_find(struct pty *pty, const char *text)
{
    const char *screen = pty_text(pty), *found = strstr(screen, text);
    struct sg_point at = {found ? 0 : -1, 0};
    for (; found && screen < found; screen++)
        at = *screen == '\n' ? (struct sg_point){0, at.y + 1}
                             : (struct sg_point){at.x + ((*screen & 0xc0) != 0x80), at.y};
    return at;
}

struct sg_point pty_cursor(const struct pty *pty)
{
    VTermPos at;
    vterm_state_get_cursorpos(vterm_obtain_state(pty->emulator), &at);
    return (struct sg_point){at.col, at.row};
}

VTermScreenCell pty_cell(const struct pty *pty, struct sg_point at)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(pty->screen, (VTermPos){at.y, at.x}, &cell);
    return cell;
}
