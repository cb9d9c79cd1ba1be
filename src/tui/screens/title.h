#ifndef SG_TUI_SCREENS_TITLE_H
#define SG_TUI_SCREENS_TITLE_H

#include "tui/widgets/ui.h"

/* True once a run has begun in the session; false if the player leaves. */
bool title_screen(struct ui *ui, struct session *session);

#endif
