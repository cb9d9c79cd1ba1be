/* What is drawn on the map beside the floor itself: goals, and where enemies were last seen. */
#ifndef SG_TUI_SCENE_MARKS_H
#define SG_TUI_SCENE_MARKS_H

#include <sandglass/view.h>

#include "tui/term/canvas.h"

struct scene;

/* No stock blueprint uses one of these for anything else. */
enum mark {
    MARK_BLOW = 'X',
    MARK_LAST_SEEN = 'I',
    MARK_RUMOUR = '?',
    MARK_CRYSTAL = '*',
    MARK_STAIRS = '>',
};

/* The chosen one is in reverse. */
struct tile marks_goal_tile(const struct sg_goal *goal);

/* What lies beyond the window is named at its edge, with the way to it: *NE. */
void marks_draw(const struct scene *scene, struct canvas *canvas);

#endif
