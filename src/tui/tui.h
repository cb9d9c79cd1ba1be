/* The curses front end. Each entry point takes the terminal, gives it back as it was, and returns
 * false with a fault if it could not start or had to stop. */
#ifndef SG_TUI_TUI_H
#define SG_TUI_TUI_H

#include <stdbool.h>

#include <sandglass/faults.h>

struct launch;

enum tui_color { TUI_COLOR_AUTO, TUI_COLOR_NEVER, TUI_COLOR_16, TUI_COLOR_256 };

/* Whether the type of terminal that TERM names can be drawn on. An unknown type can. */
bool tui_can_draw(void);

/* Resumes the player's run; or starts one, from the title screen unless a preset was chosen. */
bool tui_play(const struct launch *launch, enum tui_color color, struct sg_faults *faults);

/* Plays back a journal. */
bool tui_replay(const struct launch *launch, enum tui_color color, const char *file,
                struct sg_faults *faults);

/* Prints a journal as an asciicast (version 2) of 80x24. This alone needs no terminal. */
bool tui_cast(const struct launch *launch, const char *file, struct sg_faults *faults);

/* Follows a player's live game. With a NULL name, it offers a list of them. */
bool tui_watch(const struct launch *launch, enum tui_color color, const char *name,
               struct sg_faults *faults);

#endif
