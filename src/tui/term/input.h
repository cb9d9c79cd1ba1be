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

/* Call it once curses has started. */
void input_start(void);

void input_take_clicks(bool wanted);

/* The next key that has already come, or K_NONE. An unknown sequence is dropped whole. So is a
 * paste, unless there is a `pasted` text to add it to. */
struct press input_read(struct text *pasted);

/* Sleeps until there may be a key, or for so long. False if the terminal has hung up. */
bool input_wait(int timeout_ms);

/* Whether more has been typed than has been read. */
bool input_pending(void);

/* Forgets what has been typed ahead. */
void input_drop(void);

#endif
