/* The screen that shows the whole floor. */
#ifndef SG_TUI_SCREENS_MAP_H
#define SG_TUI_SCREENS_MAP_H

#include "tui/widgets/ui.h"

/* Shows the floor of `ui->scene`. Returns the cell that was clicked, or NOWHERE. */
struct sg_point map_screen(struct ui *ui);

#endif
