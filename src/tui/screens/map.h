/* The screen that shows the whole floor. */
#ifndef SG_TUI_SCREENS_MAP_H
#define SG_TUI_SCREENS_MAP_H

#include "tui/widgets/ui.h"

/* Shows the floor of `ui->scene`. Returns the cell that was clicked, or NOWHERE. */
struct sg_point map_screen(struct ui *ui);

/* The piece of `part` around `*centre` that fits in `area` unscaled. If that piece meets an edge,
 * `*centre` is moved back to its middle. */
struct rect map_crop(struct rect part, struct rect area, struct sg_point *centre);

/* Zooms or scrolls a map by a key. */
void map_steer(struct input input, struct sg_point *centre, bool *zoomed);

#endif
