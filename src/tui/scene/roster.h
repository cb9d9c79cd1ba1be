/* The sidebar's list of creatures. */
#ifndef SG_TUI_SCENE_ROSTER_H
#define SG_TUI_SCENE_ROSTER_H

#include "tui/scene/scene.h"

/* The hunter, enemies in sight, allies, and then enemies that were last seen. Returns the rows that
 * it took. */
int roster_draw(const struct scene *scene, struct canvas *canvas, struct rect area);

#endif
