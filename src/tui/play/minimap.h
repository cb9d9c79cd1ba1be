/* The floor as a whole: the minimap, and the screen of the whole map. */
#ifndef SG_TUI_PLAY_MINIMAP_H
#define SG_TUI_PLAY_MINIMAP_H

#include <sandglass/view.h>

#include "tui/widgets/ui.h"

void chart_draw_small(const struct sg_view *view, struct canvas *canvas, struct rect area);

/* Of the ui's scene. Returns the cell that was clicked, or NOWHERE. */
struct sg_point chart_screen(struct ui *ui);

#endif
