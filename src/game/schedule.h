/* Who acts when. */
#ifndef SG_GAME_SCHEDULE_H
#define SG_GAME_SCHEDULE_H

#include "world/world.h"

/* Lets everyone act in order of when they are due, until the player is due or dead. At one moment
 * the turn itself goes first, then the player, then the rest by age. Returns the turns that
 * passed. */
int sg_schedule_run(struct world *world);

/* Has the monsters near the player settle on what they will do next. */
void sg_schedule_think(struct world *world);

#endif
