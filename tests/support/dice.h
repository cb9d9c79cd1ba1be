/* Seeded play for property tests: it explores and fights, with a random command now and then. */
#ifndef SG_TESTS_DICE_H
#define SG_TESTS_DICE_H

#include <sandglass/game.h>

#include "base/random.h"

struct sg_command dice_command(const struct sg_view *view, struct random *random);

/* Fails the test on a fault. */
struct sg_game *game_or_fail(const struct sg_blueprints *blueprints, struct sg_setup setup);

#endif
