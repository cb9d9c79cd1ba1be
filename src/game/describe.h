#ifndef SG_GAME_DESCRIBE_H
#define SG_GAME_DESCRIBE_H

#include "world/world.h"

/* The character sheet, for the caller to free. */
char *sg_describe_character(const struct world *world, const char *title, int hp);

#endif
