/* Who else is there: a ghost, and spectators. */
#ifndef SG_TUI_SCENE_COMPANY_H
#define SG_TUI_SCENE_COMPANY_H

#include "tui/scene/scene.h"

void company_draw_ghost(const struct scene *scene, struct canvas *canvas);

/* The ghost's lead and the number of spectators, at the right of a line. Returns what is left of
 * its width. */
int company_draw_notes(const struct scene *scene, struct canvas *canvas, struct rect line);

#endif
