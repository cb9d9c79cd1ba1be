/* What the last command did, shown for a moment over a map that is already up to date. No effect
 * hides the glyph of a creature, and any key ends them all. */
#ifndef SG_TUI_SCENE_EFFECTS_H
#define SG_TUI_SCENE_EFFECTS_H

#include "tui/scene/scene.h"

/* How many frames they take; 0 if there is nothing to show. */
int effects_length(const struct sg_view *view, struct medium medium);

/* The next frame that looks different. Each one that is drawn costs a busy server half a key. */
int effects_next_frame(const struct sg_view *view, struct medium medium, int frame);

int effects_frame_ms(struct medium medium);

/* Draws the scene's frame of them. */
void effects_draw(const struct scene *scene, struct canvas *canvas);

#endif
