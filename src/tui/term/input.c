#include "tui/term/input.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>
#include <wctype.h>

#include <curses.h>

#include "os/clock.h"
#include "os/signals.h"
#include "tui/term/background.h"
#include "tui/term/key_codes.h"
#include "tui/term/terminfo.h"

enum {
    ESC = 27,
    SEQUENCE_MS = 50, /* an Esc with nothing after it for this long is the Esc key */
    LATE_MS = 1000,   /* how long a slow link may hold up the rest of a sequence or a paste */
    ANSWER_MS = 3000, /* by when a terminal has answered, if it ever will */
    PASTE_LIMIT = 4096,
    LAST_OLD_MOUSE_COLUMN = 221, /* the old mouse protocol gives all later columns one number */
};

struct keyboard input_start(void)
{
    raw();
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    mouseinterval(0);
    if (!getenv("ESCDELAY"))
        set_escdelay(SEQUENCE_MS);
    key_codes_define();
    return (struct keyboard){.answer_due = clock_ms() + ANSWER_MS};
}

void input_take_clicks(bool wanted)
{
    /* Ask for every event: after an unwanted one, getch() blocks even with no delay set. */
    mousemask(wanted ? ALL_MOUSE_EVENTS | REPORT_MOUSE_POSITION : 0, NULL);
}

/* What poll() says of the terminal within this time. */
static short events_within(int ms)
{
    struct pollfd terminal = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&terminal, 1, ms) > 0 ? terminal.revents : 0;
}

/* The next code, or ERR if none comes in time. A resize does not cut the wait short. */
static int code_within(int ms)
{
    int code;
    for (int64_t end = clock_ms() + ms, left; (code = getch()) == ERR;)
        if ((left = end - clock_ms()) <= 0 || signals_leave() || events_within((int)left) & ~POLLIN)
            break;
    return code;
}

static void put_back(int code)
{
    if (code != ERR)
        ungetch(code);
}

/* Reads the rest of a sequence that starts ESC [ or ESC O, and that curses has given up on because
 * it is unknown or was slow to come. If it is a key after all, that key is read next. */
static void read_sequence(int kind)
{
    char bytes[16] = {ESC, (char)kind};
    int code, length = 2;
    do {
        code = code_within(LATE_MS);
        if (length + 1 < (int)sizeof bytes)
            bytes[length++] = (char)code;
    } while (code >= ' ' && code < '@');
    /* Two sequences go on after their final byte: an old mouse report, and a Linux console key. */
    int extra = strcmp(bytes, "\033[M") == 0 ? 3 : strcmp(bytes, "\033[[") == 0;
    int known = key_defined(bytes);
    if (known > 0 && known != KEY_MOUSE)
        put_back(known);
    while (extra--)
        code_within(LATE_MS);
}

/* Reads on in a report, which is a string that the terminal sends. If the answer about the
 * background pauses halfway, `keyboard` keeps the place for however long it takes. */
static enum key read_report(struct keyboard *keyboard)
{
    size_t length = strlen(keyboard->report);
    int code;
    while ((code = code_within(SEQUENCE_MS)) >= ' ')
        if (length + 1 < sizeof keyboard->report)
            keyboard->report[length++] = (char)code;
    if (code == ERR) {
        keyboard->state = background_may_be_answer(keyboard->report) ? IN_REPORT : BETWEEN_KEYS;
        return K_NONE;
    }
    keyboard->state = code == ESC ? AT_END_OF_REPORT : BETWEEN_KEYS;
    return background_is_light(keyboard->report) ? K_LIGHT : K_NONE;
}

static bool continues_report(const struct keyboard *keyboard, int code)
{
    char *longer = sg_format("%s%c", keyboard->report, code);
    bool continues =
        code == '\a' || code == ESC || (code <= '~' && background_may_be_answer(longer));
    free(longer);
    return continues;
}

/* Reads what an ESC begins, given the code after it. */
static enum key read_after_escape(struct keyboard *keyboard, int code)
{
    if (code == '[' || code == 'O') {
        read_sequence(code);
        return K_NONE;
    }
    if (code == ']' || code == 'P' || code == '_') {
        memset(keyboard->report, 0, sizeof keyboard->report);
        return read_report(keyboard);
    }
    put_back(code);
    if (code == ERR)
        keyboard->state = AFTER_LONE_ESCAPE;
    return K_ESCAPE;
}

/* After an Esc that was taken for a key: whether this code shows that it began a sequence. If a
 * person had typed it, the next byte would not be waiting already. */
static bool is_late_sequence(int code)
{
    if (code != '[' && code != 'O')
        return code == ']';
    int next = getch();
    put_back(next);
    return next >= '0' && next <= '~';
}

/* A character beyond ASCII: one byte in a locale such as KOI8-R, and otherwise UTF-8. */
static enum key read_character(int first)
{
    if (MB_CUR_MAX == 1 && iswprint(btowc(first)))
        return (enum key)btowc(first);
    struct utf8 bytes = {{(char)first}};
    for (int i = 1; i < utf8_length((unsigned char)first); i++) {
        int code = code_within(SEQUENCE_MS);
        if (code < 0x80 || code > 0xbf) {
            put_back(code);
            return K_NONE;
        }
        bytes.text[i] = (char)code;
    }
    return keys_parse(bytes.text);
}

static void read_paste(struct text *pasted)
{
    for (int code; (code = code_within(LATE_MS)) != ERR && code != CODE_PASTE_END;)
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
    const char *prefix = terminfo_string("kmous");
    if (event.x < 0 || (event.x > LAST_OLD_MOUSE_COLUMN && prefix && !strchr(prefix, '<')))
        return (struct press){0};
    return (struct press){K_CLICK, {event.x, event.y}};
}

static enum key read_key(struct keyboard *keyboard, int code)
{
    enum keyboard_state state = keyboard->state;
    keyboard->state = BETWEEN_KEYS;
    if (state == IN_REPORT && continues_report(keyboard, code)) {
        put_back(code);
        return read_report(keyboard);
    }
    if (state == AT_END_OF_REPORT && code == '\\')
        return K_NONE;
    if (state == AFTER_LONE_ESCAPE && is_late_sequence(code))
        return read_after_escape(keyboard, code);
    /* An ESC that comes before any key is probably the start of the terminal's answer: wait longer.
     */
    if (code == ESC)
        return read_after_escape(keyboard,
                                 code_within(clock_ms() < keyboard->answer_due ? LATE_MS / 2 : 0));
    return code >= 0x80 && code <= 0xff ? read_character(code) : key_codes_meaning(code);
}

struct press input_read(struct keyboard *keyboard, struct text *pasted)
{
    struct press press = {.key = keyboard->held};
    keyboard->held = K_NONE;
    for (int code; !press.key && (code = getch()) != ERR;) {
        if (code == CODE_PASTE_START)
            read_paste(pasted);
        else if (code == KEY_MOUSE)
            press = read_click();
        else
            press.key = read_key(keyboard, code);
        keyboard->answer_due = 0;
    }
    return press;
}

bool input_wait(int timeout_ms)
{
    return signals_wait(STDIN_FILENO, timeout_ms);
}

bool input_hung_up(void)
{
    return events_within(0) & ~POLLIN;
}

void input_drop(struct keyboard *keyboard)
{
    /* Key by key, so that no sequence is cut in two, and Ctrl-C and the like still count. */
    enum key key;
    do
        key = input_read(keyboard, NULL).key;
    while (key && key <= K_CLICK);
    keyboard->held = key;
}
