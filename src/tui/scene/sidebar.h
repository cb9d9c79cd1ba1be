/* The hourglass, the character, the monsters in sight and the minimap. */
#ifndef SG_TUI_SCENE_SIDEBAR_H
#define SG_TUI_SCENE_SIDEBAR_H

#include "tui/scene/scene.h"

enum { SIDEBAR_WIDTH = 24 };

void sidebar_draw(const struct scene *scene, struct canvas *canvas, struct rect area);

#endif
