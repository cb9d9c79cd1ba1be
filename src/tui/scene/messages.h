/* The game's messages, under the map. Those of one turn run on in one paragraph. */
#ifndef SG_TUI_SCENE_MESSAGES_H
#define SG_TUI_SCENE_MESSAGES_H

#include "tui/scene/scene.h"

void messages_draw_latest(const struct scene *scene, struct canvas *canvas, struct rect area);

/* Writes one message, with its keys filled in and its count of repeats. */
void messages_flow(struct flow *flow, const struct scene *scene, const struct past_message *remark,
                   style look);

style messages_look(enum sg_tone tone);

#endif
