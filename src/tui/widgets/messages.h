/* What the game has said. The messages of one turn run on in one paragraph. */
#ifndef SG_TUI_WIDGETS_MESSAGES_H
#define SG_TUI_WIDGETS_MESSAGES_H

#include "tui/play/scene.h"
#include "tui/widgets/ui.h"

void messages_draw_latest(const struct scene *scene, struct canvas *canvas, struct rect area);

/* All of them, for the ui's scene. */
void messages_screen(struct ui *ui);

#endif
