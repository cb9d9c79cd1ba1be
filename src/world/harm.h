/* Dying and breaking. */
#ifndef SG_WORLD_HARM_H
#define SG_WORLD_HARM_H

#include "world/world.h"

/* Unless a part saves it, the victim drops all that it does not wear and is destroyed. The player
 * is only reported dead: the game resets the floor. */
void sg_kill(struct world *world, struct entity *victim, const struct hurt_event *blow);

/* Destroys a thing without a word, but never a crystal or key that it holds. */
void sg_dissolve(struct world *world, struct entity *thing);

#endif
