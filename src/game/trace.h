#ifndef SG_GAME_TRACE_H
#define SG_GAME_TRACE_H

#include <sandglass/game.h>

#include "base/text.h"

/* From now on, every event of every command is added to `sink`. NULL ends that. */
void sg_game_trace(struct sg_game *game, struct text *sink);

#endif
