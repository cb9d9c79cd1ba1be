/* Taking the terminal, showing a canvas on it, and giving it back. */
#ifndef SG_TUI_TERM_TERMINAL_H
#define SG_TUI_TERM_TERMINAL_H

#include <sandglass/faults.h>

#include "tui/term/canvas.h"
#include "tui/term/input.h"

/* No more of a window than this is used, so that its size cannot claim much memory. */
enum { MOST_COLUMNS = 560, MOST_ROWS = 160 };

enum color_depth { COLOR_AUTO, COLOR_NEVER, COLOR_16, COLOR_256 };
enum background { BACKGROUND_AUTO, BACKGROUND_DARK, BACKGROUND_LIGHT };

struct terminal_options {
    enum color_depth color;
    enum background background;
    enum look look;
    bool mouse;
    const int *hues; /* for each ink; they must outlive the terminal */
};

struct terminal;

/* Whether there is a terminal that can be played on. If not, the fault says what to do. */
bool terminal_check(struct sg_faults *faults);

/* Call terminal_configure() next. Adds to `notice` if the terminal's type is unknown. NULL, with a
 * fault, on a failure. */
struct terminal *terminal_open(struct text *notice, struct sg_faults *faults);
void terminal_close(struct terminal *terminal);

/* Also clears the screen. */
void terminal_configure(struct terminal *terminal, struct terminal_options options);

/* Starts again from a blank screen, at the size that the window has now. */
void terminal_clear(struct terminal *terminal);

/* Columns and rows, as of the last clearing. */
struct sg_point terminal_size(const struct terminal *terminal);

struct medium terminal_medium(const struct terminal *terminal);

struct keyboard *terminal_keyboard(struct terminal *terminal);

/* Sends what changed in one write. */
void terminal_show(struct terminal *terminal, const struct canvas *canvas);

/* Rings the bell with the next frame. */
void terminal_ring(struct terminal *terminal);

/* Call it for K_LIGHT. */
void terminal_note_light(struct terminal *terminal);

/* Returns when the shell brings the game back. */
void terminal_suspend(struct terminal *terminal);

/* Takes the terminal again after the process was stopped: a shell resets it meanwhile. */
void terminal_resume(struct terminal *terminal);

#endif
