/* Which part of the floor the window shows. Every move repaints the whole map, so it moves seldom
 * and far. */
#ifndef SG_TUI_SCENE_CAMERA_H
#define SG_TUI_SCENE_CAMERA_H

#include "tui/scene/scene.h"

/* Sets the scene's window and corner, so that its focus and all that is in sight show. */
void camera_follow(struct scene *scene, struct rect window);

#endif
