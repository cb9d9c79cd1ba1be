#include "tui/term/input.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <curses.h>

#include "base/memory.h"
#include "os/signals.h"
#include "tui/term/output.h"

#define CONTROL(letter) ((letter)&0x1f)

enum {
    ESC = 27,
    SEQUENCE_MS = 50, /* the longest pause within one key's sequence */
    PASTE_MS = 1000,
    PASTE_LIMIT = 4096,
    LAST_OLD_MOUSE_COLUMN = 221, /* the old protocol has one number for all that lie beyond */
    CODE_PASTE_START = KEY_MAX + 1000,
    CODE_PASTE_END,
};

/* Terminals send these whatever their terminfo entries say. */
static const struct spelling {
    const char *bytes;
    int code;
} spellings[] = {
    {"\033[A", KEY_UP},
    {"\033OA", KEY_UP},
    {"\033[B", KEY_DOWN},
    {"\033OB", KEY_DOWN},
    {"\033[C", KEY_RIGHT},
    {"\033OC", KEY_RIGHT},
    {"\033[D", KEY_LEFT},
    {"\033OD", KEY_LEFT},
    {"\033[H", KEY_HOME},
    {"\033OH", KEY_HOME},
    {"\033[1~", KEY_HOME},
    {"\033[7~", KEY_HOME},
    {"\033[F", KEY_END},
    {"\033OF", KEY_END},
    {"\033[4~", KEY_END},
    {"\033[8~", KEY_END},
    {"\033[5~", KEY_PPAGE},
    {"\033[6~", KEY_NPAGE},
    {"\033OP", KEY_F(1)},
    {"\033[11~", KEY_F(1)},
    {"\033OQ", KEY_F(2)},
    {"\033[12~", KEY_F(2)},
    {"\033OR", KEY_F(3)},
    {"\033[13~", KEY_F(3)},
    {"\033OS", KEY_F(4)},
    {"\033[14~", KEY_F(4)},
    {"\033[1;2A", KEY_SR},
    {"\033[1;2B", KEY_SF},
    {"\033[1;2C", KEY_SRIGHT},
    {"\033[1;2D", KEY_SLEFT},
    {"\033Op", '0'},
    {"\033Oq", '1'},
    {"\033Or", '2'},
    {"\033Os", '3'},
    {"\033Ot", '4'},
    {"\033Ou", '5'},
    {"\033Ov", '6'},
    {"\033Ow", '7'},
    {"\033Ox", '8'},
    {"\033Oy", '9'},
    {"\033On", '.'},
    {"\033OM", '\r'},
    {"\033[E", '5'},
    {"\033OE", '5'},
    {"\033[G", '5'},
    {"\033[200~", CODE_PASTE_START},
    {"\033[201~", CODE_PASTE_END},
};

static const struct meaning {
    int code;
    enum key key;
} meanings[] = {
    {'\r', K_ENTER},
    {'\n', K_ENTER},
    {KEY_ENTER, K_ENTER},
    {'\t', K_TAB},
    {KEY_BTAB, K_BACKTAB},
    {'\b', K_ERASE},
    {0x7f, K_ERASE},
    {KEY_BACKSPACE, K_ERASE},
    {KEY_DC, K_DELETE},
    {KEY_IC, K_INSERT},
    {KEY_UP, K_UP},
    {KEY_DOWN, K_DOWN},
    {KEY_LEFT, K_LEFT},
    {KEY_RIGHT, K_RIGHT},
    {KEY_SR, K_SHIFT_UP},
    {KEY_SF, K_SHIFT_DOWN},
    {KEY_SLEFT, K_SHIFT_LEFT},
    {KEY_SRIGHT, K_SHIFT_RIGHT},
    {KEY_HOME, K_HOME},
    {KEY_END, K_END},
    {KEY_PPAGE, K_PAGE_UP},
    {KEY_NPAGE, K_PAGE_DOWN},
    {KEY_RESIZE, K_REDRAW},
    {CONTROL('L'), K_REDRAW},
    {CONTROL('Z'), K_SUSPEND},
    {CONTROL('C'), K_LEAVE},
};

void input_start(void)
{
    raw();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    mouseinterval(0);
    if (!getenv("ESCDELAY"))
        set_escdelay(SEQUENCE_MS);
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        define_key(spellings[i].bytes, 0);
        define_key(spellings[i].bytes, spellings[i].code);
    }
}

void input_take_clicks(bool wanted)
{
    /* Given an event that was not asked for, getch() waits for another, even with no delay set. */
    mousemask(wanted ? ALL_MOUSE_EVENTS | REPORT_MOUSE_POSITION : 0, NULL);
}

static int code_within(int ms)
{
    timeout(ms);
    int code = getch();
    timeout(0);
    return code;
}

static void skip_control_sequence(void)
{
    int code = code_within(SEQUENCE_MS);
    /* Two sequences go on after their final byte: an old mouse report, and a Linux console key. */
    int extra = code == 'M' ? 3 : code == '[' ? 1 : 0;
    while (code >= ' ' && code < '@')
        code = code_within(SEQUENCE_MS);
    while (extra--)
        code_within(SEQUENCE_MS);
}

/* The one report that matters is the background's colour, "11;rgb:RRRR/GGGG/BBBB". */
static enum key read_report(void)
{
    char report[64] = "";
    int code;
    for (size_t length = 0; (code = code_within(SEQUENCE_MS)) >= ' ';)
        if (length + 1 < sizeof report)
            report[length++] = (char)code;
    if (code == ESC)
        code_within(SEQUENCE_MS);
    const char *green = strchr(report, '/');
    return !strncmp(report, "11;rgb", 6) && green && green[1] >= '8' ? K_LIGHT : K_NONE;
}

/* Curses has waited for the rest of any sequence that it knows, and this is not one. */
static enum key read_after_escape(void)
{
    int code = getch();
    if (code == '[') {
        skip_control_sequence();
    } else if (code == 'O') {
        do
            code = code_within(SEQUENCE_MS);
        while (code >= '0' && code <= ';');
    } else if (code == ']' || code == 'P' || code == '_') {
        return read_report();
    } else {
        if (code != ERR)
            ungetch(code);
        return K_ESCAPE;
    }
    return K_NONE;
}

static void read_paste(struct text *pasted)
{
    for (int code; (code = code_within(PASTE_MS)) != ERR && code != CODE_PASTE_END;)
        if (pasted && pasted->length < PASTE_LIMIT && code >= ' ' && code <= 0xff)
            sg_text_add(pasted, "%c", code);
}

static struct press read_click(void)
{
    /* A press and a release that arrive together come as one key, and may be merged. */
    const mmask_t presses = BUTTON1_PRESSED | BUTTON1_CLICKED | BUTTON1_DOUBLE_CLICKED;
    MEVENT event = {.x = -1};
    for (MEVENT next; getmouse(&next) == OK;)
        if (next.bstate & presses)
            event = next;
    const char *prefix = output_capability("kmous");
    if (event.x < 0 || (event.x > LAST_OLD_MOUSE_COLUMN && prefix && !strchr(prefix, '<')))
        return (struct press){0};
    return (struct press){K_CLICK, {event.x, event.y}};
}

static enum key key_of(int code)
{
    for (int i = 0; i < COUNT_OF(meanings); i++)
        if (meanings[i].code == code)
            return meanings[i].key;
    if (code >= KEY_F(1) && code <= KEY_F(12))
        return (enum key)(K_F1 + code - KEY_F(1));
    return code >= ' ' && code <= 0xff ? (enum key)code : K_NONE;
}

struct press input_read(struct text *pasted)
{
    struct press press = {0};
    for (int code; !press.key && (code = getch()) != ERR;) {
        if (code == CODE_PASTE_START)
            read_paste(pasted);
        else if (code == KEY_MOUSE)
            press = read_click();
        else
            press.key = code == ESC ? read_after_escape() : key_of(code);
    }
    return press;
}

static short events_now(void)
{
    struct pollfd terminal = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&terminal, 1, 0) > 0 ? terminal.revents : 0;
}

bool input_wait(int timeout_ms)
{
    return !signals_wait(STDIN_FILENO, timeout_ms) || !(events_now() & ~POLLIN);
}

bool input_pending(void)
{
    return events_now() == POLLIN;
}

void input_drop(void)
{
    /* Key by key, so that no sequence is cut in two, and a resize or Ctrl-C still counts. */
    enum key key;
    do
        key = input_read(NULL).key;
    while (key && key <= K_CLICK);
    for (int i = 0; i < COUNT_OF(meanings); i++) {
        if (meanings[i].key == key) {
            ungetch(meanings[i].code);
            break;
        }
    }
}
