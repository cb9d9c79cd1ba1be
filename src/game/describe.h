#ifndef SG_GAME_DESCRIBE_H
#define SG_GAME_DESCRIBE_H

#include "world/world.h"

/* The character sheet, for the caller to free. */
char *sg_describe_character(const struct world *world, const char *title, int hp);

/* A fresh entity of a blueprint, in the same form. NULL if there is no such blueprint. */
char *sg_describe_blueprint(struct world *world, const char *name);

#endif
