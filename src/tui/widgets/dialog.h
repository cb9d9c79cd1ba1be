/* Small screens that tell or ask one thing. */
#ifndef SG_TUI_WIDGETS_DIALOG_H
#define SG_TUI_WIDGETS_DIALOG_H

#include "tui/widgets/ui.h"

/* A menu of No and Yes that starts on No. No letter answers it, since letters are movement. */
bool dialog_confirm(struct ui *ui, const char *question);

/* A text that scrolls if it is long. */
void dialog_tell(struct ui *ui, const char *title, const char *text);

/* Shows the faults, if there are any, and frees the list. Returns whether there were none. */
bool dialog_faults(struct ui *ui, struct sg_faults *faults);

/* Lets the player type a line. `name` and `keys` are for ui_bar(). False if it was cancelled. */
bool dialog_ask(struct ui *ui, const char *name, const char *keys, const char *prompt,
                struct text *line);

/* Scrolls `*top` by the key, in a text of `rows` of which `shown` fit. False if the key closes. */
bool dialog_scroll(struct input input, int *top, int rows, int shown);

/* Cuts one of the game's descriptions after its title, and returns the rest. */
const char *dialog_split(char *description);

#endif
