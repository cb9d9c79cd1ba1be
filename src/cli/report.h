/* The JSON that `sandglass script` prints. report_state() opens an object, the others add members
 * to it, and the caller closes it. */
#ifndef SG_CLI_REPORT_H
#define SG_CLI_REPORT_H

#include <sandglass/game.h>

#include "base/text.h"

/* `error` is NULL if all went well. The view's messages go in only if they are `fresh`. */
void report_state(struct text *out, const struct sg_game *game, const char *error, bool fresh);

void report_string(struct text *out, const char *key, const char *value);
void report_view(struct text *out, const struct sg_view *view);
void report_preview(struct text *out, const struct sg_preview *preview);

/* Frees the description. */
void report_description(struct text *out, char *description);

#endif
