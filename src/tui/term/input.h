/* Keys, clicks and pastes from the terminal. */
#ifndef SG_TUI_TERM_INPUT_H
#define SG_TUI_TERM_INPUT_H

#include <sandglass/basics.h>

#include "base/text.h"
#include "tui/term/keys.h"

struct press {
    enum key key;
    struct sg_point at; /* of a K_CLICK, on the screen */
};

enum keyboard_state { BETWEEN_KEYS, AFTER_LONE_ESCAPE, IN_REPORT, AT_END_OF_REPORT };

/* What has to be remembered from one read to the next, since a slow link can split anything. */
struct keyboard {
    enum keyboard_state state;
    char report[64];    /* so far, of a string that the terminal is sending */
    int64_t answer_due; /* until when the first input may be the terminal's answer, by clock_ms() */
    enum key held;      /* that input_drop() spared */
};

/* Call it once curses has started. */
struct keyboard input_start(void);

void input_take_clicks(bool wanted);

/* The next key that has already come, or K_NONE. An unknown sequence is dropped whole. So is a
 * paste, unless there is a `pasted` text to add it to. */
struct press input_read(struct keyboard *keyboard, struct text *pasted);

/* Sleeps until there may be a key (true), or for so long. */
bool input_wait(int timeout_ms);

/* Ask it when input_wait() was true, and yet no key had come. */
bool input_hung_up(void);

/* Forgets what has been typed ahead. */
void input_drop(struct keyboard *keyboard);

#endif
