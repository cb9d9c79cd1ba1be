/* The JSON that `sandglass script` prints. Each of these adds members to an open object. */
#ifndef SG_CLI_GAME_JSON_H
#define SG_CLI_GAME_JSON_H

#include <sandglass/game.h>

#include "base/text.h"

/* What every answer has. Messages and events are left empty unless a command has just been played.
 */
void json_add_state(struct text *out, const struct sg_view *view, bool just_played);

/* The rest of the view. */
void json_add_view(struct text *out, const struct sg_view *view);

void json_add_preview(struct text *out, const struct sg_preview *preview);

/* Frees the description. */
void json_add_description(struct text *out, char *description);

#endif
