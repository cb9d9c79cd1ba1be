/* Showing a preview: on the map, and in words. */
#ifndef SG_TUI_SCENE_PREVIEW_H
#define SG_TUI_SCENE_PREVIEW_H

#include <sandglass/command.h>

#include "tui/scene/scene.h"

void preview_draw(const struct scene *scene, struct canvas *canvas,
                  const struct sg_preview *preview);

/* Adds the cost in sand and energy, or why the command cannot be done. */
void preview_tell_cost(const struct sg_preview *preview, struct text *out);

/* The same, and what would come of it: "Costs 0.5 s. The asp: 3-5 damage, which may kill it." */
void preview_tell(const struct sg_view *view, const struct sg_preview *preview, struct text *out);

/* What the player calls the thing or the landmark at a cell; NULL if there is none. */
const char *preview_label(const struct sg_view *view, struct sg_point cell);

/* Puts words in place of the messages, above the bar. */
void preview_write(struct canvas *canvas, style look, const char *words);

#endif
