/* Where the sand came from and where it went. */
#ifndef SG_TUI_SCREENS_LEDGER_H
#define SG_TUI_SCREENS_LEDGER_H

#include "store/scores/debrief.h"
#include "tui/widgets/ui.h"

/* Every cause, and each floor's split beside par and the player's best. */
void ledger_screen(struct ui *ui, const struct session *session);

/* A heading, and under it a bar for each of as many causes as fit. */
void ledger_draw_bars(const struct sg_view *view, struct canvas *canvas, struct rect area,
                      enum period period, enum ledger_side side);

/* The rows that the longer side of the ledger takes, with its heading. */
int ledger_bar_rows(const struct sg_view *view, enum period period);

/* Green for a time that is no longer than its rival's, and else red. */
style ledger_look_against(int ms, int rival_ms);

#endif
