/* The top of the sidebar: the floor, the hourglass, health, energy and the way to the stairs. */
#ifndef SG_TUI_SCENE_GAUGES_H
#define SG_TUI_SCENE_GAUGES_H

#include "tui/scene/scene.h"

/* Returns the rows that it took. */
int gauges_draw(const struct scene *scene, struct canvas *canvas, struct rect area);

/* How many of `width` columns a value fills. Any at all fills one. */
int gauges_filled(int value, int most, int width);

#endif
