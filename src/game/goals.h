/* The places that the player knows of, and the best guess at the way to them through the dark. */
#ifndef SG_GAME_GOALS_H
#define SG_GAME_GOALS_H

#include "game/state.h"

/* Tells the player the goals of a new floor, if the mode does that. */
void sg_goals_learn(struct sg_game *game);

/* Follows crystals that move or are taken, and crosses off marks that are seen. */
void sg_goals_update(struct sg_game *game);

/* NULL if no goal that is still open lies there. */
const struct goal *sg_goal_at(const struct sg_game *game, struct sg_point at);

/* Finds the ways that keep off `avoid`, for the two functions below. */
void sg_survey(struct sg_game *game, unsigned avoid);

struct guess_of_way {
    struct sg_point via; /* the goal, or the unknown cell to make for; NOWHERE if there is no way */
    int steps;           /* all the way to the goal */
};

struct guess_of_way sg_guess_way(const struct sg_game *game, struct sg_point goal);

/* The one that the player chose; or else the nearest crystal while one is needed, and then the
 * stairs. NULL if there is none. */
const struct goal *sg_goal_in_hand(const struct sg_game *game);

#endif
