/* What marks a screen as an occasion. */
#ifndef SG_TUI_WIDGETS_ORNAMENT_H
#define SG_TUI_WIDGETS_ORNAMENT_H

#include <sandglass/view.h>

#include "tui/widgets/ui.h"

enum { DOORWAY_ROWS = 4 };

/* As canvas_box(), on a screen cleared of the scene, and under a winged sun where there is room. */
struct rect ornament_box(struct ui *ui, int width, int height, const char *title);

/* A stretch of wall in a wing's colours, with stairs going down. It needs canvas_has_pixels(). */
void ornament_doorway(struct canvas *canvas, struct rect area, const struct sg_palette *palette,
                      bool lit);

#endif
