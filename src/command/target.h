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

/* The ranged weapon in hand, or NULL. */
const struct sg_item *target_ranged_weapon(const struct sg_view *view);

/* All of the view's things are, but for the hunter. */
bool target_is_in_sight(const struct sg_view *view, const struct sg_thing *thing);

/* The thing at a cell, and of several the one with health; NULL if there is none. */
const struct sg_thing *target_at(const struct sg_view *view, struct sg_point cell);

/* The thing that one of a preview's hits falls on; NULL for the player. */
const struct sg_thing *target_of_hit(const struct sg_view *view, const struct sg_preview *preview,
                                     const struct sg_hit *hit);

/* Aims the command at the nearest enemy that its preview would affect without hurting an ally.
 * Failing that, it takes the nearest enemy that is safe to try, so that the game's refusal says
 * what is wrong. Returns NULL, or else a sentence that says why there is no target. */
const char *target_default(struct sg_game *game, struct sg_command *command);

/* Every enemy in sight, from the best target for the command to the worst. The caller frees
 * `places`. */
struct targets target_list(struct sg_game *game, struct sg_command command);

#endif
