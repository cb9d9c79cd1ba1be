/* Taking the terminal, showing a canvas on it, and giving it back. */
#ifndef SG_TUI_TERM_TERMINAL_H
#define SG_TUI_TERM_TERMINAL_H

#include "tui/settings/settings.h"
#include "tui/term/canvas.h"
#include "tui/tui.h"

struct terminal;

/* Whether there is a terminal that can be played on. If not, the fault says what to do. */
bool terminal_check(struct sg_faults *faults);

/* The settings must outlive it. NULL, with a fault, on a failure. */
struct terminal *terminal_open(enum tui_color color, const struct settings *settings,
                               struct sg_faults *faults);
void terminal_close(struct terminal *terminal);

/* Columns and rows. */
struct sg_point terminal_size(void);

/* In one write, or none if nothing changed. */
void terminal_show(struct terminal *terminal, const struct canvas *canvas);

/* Rings with the next frame. */
void terminal_ring(struct terminal *terminal);

/* Starts again from a blank screen, with the size and the settings as they are now. */
void terminal_wipe(struct terminal *terminal);

/* The answer to terminal_open()'s question about the background was "light". */
void terminal_note_light(struct terminal *terminal);

/* Returns when the shell brings the game back. */
void terminal_suspend(struct terminal *terminal);

/* Whether the process has been stopped and continued since the last call. */
bool terminal_was_stopped(void);

#endif
