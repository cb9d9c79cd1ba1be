/* What an aimed command points at when the player names no target. All front ends ask here. */
#ifndef SG_COMMAND_TARGET_H
#define SG_COMMAND_TARGET_H

#include <sandglass/game.h>

#include "base/vec.h"

struct targets {
    VEC(struct sg_point) places;
};

static inline bool target_is_ally(struct sg_cell cell)
{
    return (cell.flags & (SG_CREATURE | SG_HOSTILE)) == SG_CREATURE;
}

/* Aims the command at the nearest enemy that its preview would affect without hurting an ally.
 * Failing that, it takes the nearest enemy that is safe to try, so that the game's refusal says
 * what is wrong. Returns NULL, or else a sentence that says why there is no target. */
const char *target_default(struct sg_game *game, struct sg_command *command);

/* Every enemy, from the best target for the command to the worst. The caller frees `places`. */
struct targets target_list(struct sg_game *game, struct sg_command command);

#endif
