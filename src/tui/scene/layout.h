/* Draws the main screen: the map, the warnings under it, the sidebar and the messages. */
#ifndef SG_TUI_SCENE_LAYOUT_H
#define SG_TUI_SCENE_LAYOUT_H

#include "tui/scene/scene.h"

/* Also scrolls the map, and records in the scene where it was drawn. */
void layout_draw(struct scene *scene, struct canvas *canvas);

#endif
