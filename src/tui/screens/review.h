/* The whole last floor of a run that is over, with the way taken and the best way. */
#ifndef SG_TUI_SCREENS_REVIEW_H
#define SG_TUI_SCREENS_REVIEW_H

#include "tui/widgets/ui.h"

void review_screen(struct ui *ui);

#endif
