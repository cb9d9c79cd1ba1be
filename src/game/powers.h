/* The powers of the glass: their prices, and the verb that uses them. */
#ifndef SG_GAME_POWERS_H
#define SG_GAME_POWERS_H

#include "game/state.h"

/* On this floor. Turning back does not lower it, but a death does. */
int sg_power_uses(const struct world *world, const struct entity_spec *power);
void sg_set_power_uses(struct world *world, const struct entity_spec *power, int uses);

bool sg_mode_turns_back(const struct world *world, const struct mode_spec *mode);

/* How many cells a power would dig, by what the player knows and taking the rest for rock. */
int sg_power_digs(const struct sg_game *game, const struct sg_command *command);

void sg_powers_fill(struct sg_game *game);

#endif
