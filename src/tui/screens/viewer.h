/* Replaying a finished run, and watching a live one. */
#ifndef SG_TUI_SCREENS_VIEWER_H
#define SG_TUI_SCREENS_VIEWER_H

#include <stdbool.h>

#include "store/journal/recording.h"
#include "store/live.h"
#include "tui/widgets/ui.h"

void viewer_replay(struct ui *ui, struct recording *recording);
void viewer_watch(struct ui *ui, const struct live_game *game);

/* Lists the live games and watches those chosen. `own` is as for live_list(). */
void viewer_list(struct ui *ui, const char *own);

#endif
