/* Shares the rows beside the map among the gauges, the creatures, the panels and the minimap. */
#ifndef SG_TUI_SCENE_SIDEBAR_H
#define SG_TUI_SCENE_SIDEBAR_H

#include "tui/scene/scene.h"

/* The columns that it takes in a window of this width. A wide one gives it two columns of panels.
 */
int sidebar_width(int columns);

void sidebar_draw(const struct scene *scene, struct canvas *canvas, struct rect area);

#endif
