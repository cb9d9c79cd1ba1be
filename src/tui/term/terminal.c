#include "tui/term/terminal.h"

#include <errno.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <curses.h>

#include "base/faults.h"
#include "base/number.h"
#include "os/signals.h"
#include "tui/term/background.h"
#include "tui/term/painter.h"
#include "tui/term/terminfo.h"

#define PASTE_MARKS_ON "\033[?2004h"
#define PASTE_MARKS_OFF "\033[?2004l"

/* Curses keeps the modes and decodes the keys. It draws nothing, so it is always told 2 by 2:
 * it would allocate three screens of whatever size the window claims. */
struct terminal {
    SCREEN *screen;
    struct termios modes_before;
    struct terminal_options options;
    struct sg_point size;
    bool asked_background, said_light;
    struct keyboard keyboard;
    struct palette palette;
    struct painter painter;
    struct output output;
};

bool terminal_check(struct sg_faults *faults)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        sg_fault(faults, NO_ORIGIN,
                 "not a terminal; over SSH use ssh -t, or else try sandglass --text or "
                 "sandglass script");
        return false;
    }
    struct terminfo_entry entry = terminfo_find();
    if (!entry.name)
        sg_fault(faults, NO_ORIGIN,
                 "terminfo knows neither this terminal nor " COMMON_TERMINAL
                 "; try sandglass --text");
    else if (!entry.moves_cursor)
        sg_fault(faults, NO_ORIGIN,
                 "a terminal of type \"%s\" cannot move its cursor; try sandglass --text",
                 entry.name);
    return entry.moves_cursor;
}

static int count_colors(enum color_depth color)
{
    static const int asked[] = {[COLOR_NEVER] = 0, [COLOR_16] = 16, [COLOR_256] = 256};
    if (color != COLOR_AUTO)
        return asked[color];
    const char *refusal = getenv("NO_COLOR");
    int colors = (refusal && *refusal) || !terminfo_string("setaf") ? 0 : tigetnum("colors");
    return colors >= 256 ? 256 : colors >= 16 ? 16 : colors >= 8 ? 8 : 0;
}

/* The capability ncv has a bit for each, in the order of terminfo(5). */
static unsigned effects_without_color(void)
{
    static const unsigned effects[] = {[1] = UNDERLINE, [2] = REVERSE, [4] = DIM, [5] = BOLD};
    unsigned found = 0;
    for (int bit = 0, ncv = sg_max(0, tigetnum("ncv")); bit < COUNT_OF(effects); bit++)
        found |= ncv & 1 << bit ? effects[bit] : 0;
    return found;
}

/* A serial line has no size, and gets the usual one. */
static struct sg_point window_size(void)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return (struct sg_point){size.ws_col ? size.ws_col : 80, size.ws_row ? size.ws_row : 24};
}

/* A request to leave ends the wait for a terminal that is not reading; see os/signals.h. */
static void send_bytes(struct output *output)
{
    for (size_t sent = 0; sent < output->bytes.length;) {
        ssize_t count =
            write(STDOUT_FILENO, output->bytes.bytes + sent, output->bytes.length - sent);
        if (count < 0 && errno != EINTR)
            break;
        sent += count > 0 ? (size_t)count : 0;
    }
    sg_text_clear(&output->bytes);
}

/* Leaves the screen blank and plain, as curses believes it to be. */
static void blank_screen(struct terminal *terminal)
{
    output_set_pen(&terminal->output, PLAIN_PEN);
    output_add(&terminal->output, PASTE_MARKS_OFF);
    send_bytes(&terminal->output);
    clearok(curscr, TRUE);
    refresh();
    painter_forget(&terminal->painter);
    terminal->output.cursor = NOWHERE;
}

void terminal_clear(struct terminal *terminal)
{
    blank_screen(terminal);
    struct sg_point window = window_size();
    terminal->size = (struct sg_point){sg_min(window.x, MOST_COLUMNS), sg_min(window.y, MOST_ROWS)};
    /* Curses limits scrolling to the rows that it knows of. */
    const char *scroll_region = terminfo_string("csr");
    if (scroll_region)
        output_add(&terminal->output, tiparm(scroll_region, 0, window.y - 1));
    output_add(&terminal->output, PASTE_MARKS_ON);
}

void terminal_configure(struct terminal *terminal, struct terminal_options options)
{
    bool asks = options.background == BACKGROUND_AUTO;
    terminal->options = options;
    terminal->palette = (struct palette){
        .colors = count_colors(options.color),
        .dims = terminal->output.dim,
        .light = asks ? terminal->said_light : options.background == BACKGROUND_LIGHT,
        .hues = options.hues,
        .not_colored = effects_without_color(),
        .cannot_underline = !terminal->output.underline,
        .look = options.look,
    };
    input_take_clicks(options.mouse);
    terminal_clear(terminal);
    if (asks && terminal->palette.colors == 256 && !terminal->asked_background) {
        output_add(&terminal->output, BACKGROUND_QUESTION);
        terminal->asked_background = true;
    }
}

struct terminal *terminal_open(struct text *notice, struct sg_faults *faults)
{
    struct terminfo_entry entry = terminfo_find();
    struct termios modes;
    tcgetattr(STDIN_FILENO, &modes);
    signals_watch_terminal();
    setenv("COLUMNS", "2", true);
    setenv("LINES", "2", true);
    SCREEN *screen = newterm(entry.name, stdout, stdin);
    if (!screen) {
        sg_fault(faults, NO_ORIGIN, "curses cannot start on this terminal");
        return NULL;
    }
    const char *type = getenv("TERM");
    if (entry.is_stand_in)
        sg_text_add(notice, "Terminal \"%.24s\" is not known here; playing as %s.",
                    type ? type : "", entry.name);
    struct terminal *terminal = sg_alloc(1, sizeof *terminal);
    *terminal = (struct terminal){
        .screen = screen, .modes_before = modes, .keyboard = input_start(), .output = output_new()};
    return terminal;
}

void terminal_close(struct terminal *terminal)
{
    blank_screen(terminal);
    endwin();
    /* Curses restores the modes through the output, which may have been given up as stuck. */
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal->modes_before);
    delscreen(terminal->screen);
    sg_text_free(&terminal->output.bytes);
    free(terminal);
}

struct sg_point terminal_size(const struct terminal *terminal)
{
    return terminal->size;
}

struct medium terminal_medium(const struct terminal *terminal)
{
    return palette_medium(&terminal->palette);
}

struct keyboard *terminal_keyboard(struct terminal *terminal)
{
    return &terminal->keyboard;
}

void terminal_show(struct terminal *terminal, const struct canvas *canvas)
{
    painter_paint(&terminal->painter, canvas, &terminal->palette, &terminal->output);
    send_bytes(&terminal->output);
}

void terminal_ring(struct terminal *terminal)
{
    output_add(&terminal->output, terminfo_string("bel"));
}

void terminal_note_light(struct terminal *terminal)
{
    terminal->said_light = true;
    terminal_configure(terminal, terminal->options);
}

void terminal_suspend(struct terminal *terminal)
{
    blank_screen(terminal);
    kill(0, SIGTSTP); /* curses catches it, and puts the modes back before and after */
    terminal_clear(terminal);
}

void terminal_resume(struct terminal *terminal)
{
    endwin(); /* after this, the next refresh sets every mode again */
    terminal_clear(terminal);
}
