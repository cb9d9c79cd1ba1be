/* The commands that a game would carry out now, for script's `legal`. */
#ifndef SG_CLI_LEGAL_H
#define SG_CLI_LEGAL_H

#include <sandglass/game.h>

#include "base/text.h"

/* Adds the member `legal` to an open JSON object: an array of lines that a script could send. Of
 * all the cells that can be travelled to, only the landmarks are listed. The game is not changed.
 */
void json_add_legal(struct text *out, struct sg_game *game);

#endif
