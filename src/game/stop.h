/* Why exploring, travelling or running should not go on. */
#ifndef SG_GAME_STOP_H
#define SG_GAME_STOP_H

#include "game/state.h"

/* How things stood before a step. */
struct before {
    int sand_ms, deaths, monsters, awake;
    int goal_seconds, crystals;
    struct sg_point at;
    unsigned flanks;
    bool could_descend, had_chosen_goal;
};

struct before sg_before_step(const struct sg_game *game, const struct sg_command *command);

/* The reason, in the order's text; "" if it is plain to see; NULL to go on. */
const char *sg_stop_reason(const struct sg_game *game, struct order *order, struct before before);

#endif
