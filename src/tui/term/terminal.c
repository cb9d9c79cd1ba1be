#include "tui/term/terminal.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <unistd.h>

#include <curses.h>
#include <term.h>

#include "base/faults.h"
#include "os/signals.h"
#include "tui/term/input.h"
#include "tui/term/painter.h"

#define PASTE_MARKS_ON "\033[?2004h"
#define PASTE_MARKS_OFF "\033[?2004l"
#define ASK_BACKGROUND "\033]11;?\033\\"

/* Curses keeps the modes, the size and the keyboard. Its own picture of the screen stays blank. */
struct terminal {
    SCREEN *screen;
    const struct settings *settings;
    struct palette palette;
    bool said_light;
    struct painter painter;
    struct output output;
};

static volatile sig_atomic_t continued;

static void note_continued(int number)
{
    continued = number;
}

bool terminal_was_stopped(void)
{
    bool was = continued;
    if (was)
        continued = 0;
    return was;
}

bool terminal_check(struct sg_faults *faults)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        sg_fault(faults, NO_ORIGIN,
                 "not a terminal; over SSH use ssh -t, or else try sandglass --text or "
                 "sandglass script");
        return false;
    }
    const char *name = getenv("TERM");
    int status;
    if (!name || setupterm(name, STDOUT_FILENO, &status) != OK) {
        sg_fault(faults, NO_ORIGIN,
                 "unknown terminal type \"%s\"; try TERM=xterm-256color sandglass, or put the "
                 "same before ssh",
                 name ? name : "");
        return false;
    }
    bool addressable = output_capability("cup");
    del_curterm(cur_term);
    if (!addressable)
        sg_fault(faults, NO_ORIGIN,
                 "a terminal of type \"%s\" cannot move its cursor; try sandglass --text", name);
    return addressable;
}

static int count_colors(enum tui_color color)
{
    static const int asked[] = {[TUI_COLOR_NEVER] = 0, [TUI_COLOR_16] = 16, [TUI_COLOR_256] = 256};
    if (color != TUI_COLOR_AUTO)
        return asked[color];
    const char *refusal = getenv("NO_COLOR");
    int colors = (refusal && *refusal) || !output_capability("setaf") ? 0 : tigetnum("colors");
    return colors >= 256 ? 256 : colors >= 16 ? 16 : colors >= 8 ? 8 : 0;
}

/* A dead line may never take the bytes, so a request to leave ends the wait. */
static void send_bytes(struct output *output)
{
    for (size_t sent = 0; sent < output->bytes.length;) {
        ssize_t count =
            write(STDOUT_FILENO, output->bytes.bytes + sent, output->bytes.length - sent);
        sent += count > 0 ? (size_t)count : 0;
        if ((count < 0 && errno != EINTR) || signals_leave())
            break;
    }
    sg_text_clear(&output->bytes);
}

/* Leaves the screen as curses believes it to be. */
static void blank_screen(struct terminal *terminal)
{
    output_set_pen(&terminal->output, (struct pen){HUE_DEFAULT, 0});
    output_add(&terminal->output, PASTE_MARKS_OFF);
    send_bytes(&terminal->output);
    clearok(curscr, TRUE);
    refresh();
    painter_forget(&terminal->painter);
    terminal->output.cursor = NOWHERE;
}

void terminal_wipe(struct terminal *terminal)
{
    const int *options = terminal->settings->options;
    terminal->palette.light = options[SET_BACKGROUND] == BACKGROUND_AUTO
                                  ? terminal->said_light
                                  : options[SET_BACKGROUND] == BACKGROUND_LIGHT;
    input_take_clicks(options[SET_MOUSE]);
    blank_screen(terminal);
    output_add(&terminal->output, PASTE_MARKS_ON);
}

struct terminal *terminal_open(enum tui_color color, const struct settings *settings,
                               struct sg_faults *faults)
{
    setlocale(LC_CTYPE, "");
    SCREEN *screen = newterm(NULL, stdout, stdin);
    if (!screen) {
        sg_fault(faults, NO_ORIGIN, "curses cannot start on this terminal");
        return NULL;
    }
    sigaction(SIGCONT, &(struct sigaction){.sa_handler = note_continued}, NULL);
    input_start();
    struct terminal *terminal = sg_alloc(1, sizeof *terminal);
    *terminal = (struct terminal){.screen = screen, .settings = settings, .output = output_new()};
    terminal->palette = (struct palette){
        .colors = count_colors(color), .dims = terminal->output.dim, .hues = settings->hues};
    terminal_wipe(terminal);
    if (terminal->palette.colors == 256 && settings->options[SET_BACKGROUND] == BACKGROUND_AUTO)
        output_add(&terminal->output, ASK_BACKGROUND);
    return terminal;
}

void terminal_close(struct terminal *terminal)
{
    /* All is saved by now. If the line is dead, do not wait on it for ever. */
    if (signals_leave()) {
        signal(SIGALRM, SIG_DFL);
        alarm(2);
    }
    blank_screen(terminal);
    endwin();
    alarm(0);
    delscreen(terminal->screen);
    sg_text_free(&terminal->output.bytes);
    free(terminal);
}

struct sg_point terminal_size(void)
{
    return (struct sg_point){COLS, LINES};
}

void terminal_show(struct terminal *terminal, const struct canvas *canvas)
{
    painter_paint(&terminal->painter, canvas, &terminal->palette, &terminal->output);
    send_bytes(&terminal->output);
}

void terminal_ring(struct terminal *terminal)
{
    output_add(&terminal->output, bell);
}

void terminal_note_light(struct terminal *terminal)
{
    terminal->said_light = true;
    terminal_wipe(terminal);
}

void terminal_suspend(struct terminal *terminal)
{
    blank_screen(terminal);
    kill(0, SIGTSTP); /* curses catches it, and puts the modes back before and after */
    terminal_wipe(terminal);
}
