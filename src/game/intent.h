/* What the player is told of the action that a monster has stored. */
#ifndef SG_GAME_INTENT_H
#define SG_GAME_INTENT_H

#include "world/world.h"

/* The action in a word or two. The pool owns the string. */
const char *sg_intent_word(const struct world *world, const struct entity *monster,
                           struct pool *words);

#endif
