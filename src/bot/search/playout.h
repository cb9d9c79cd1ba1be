/* Playing on in a copy by a simple habit, to see where a position leads. */
#ifndef SG_BOT_SEARCH_PLAYOUT_H
#define SG_BOT_SEARCH_PLAYOUT_H

#include <sandglass/practice.h>

#include "bot/search/route.h"

enum habit {
    HABIT_FIGHT, /* leave marked cells, strike, shoot or close in; with no foe near, walk on */
    HABIT_WALK,  /* follow the route, and strike only what blocks it */
    HABIT_FLEE,  /* step away from the foes, and fight only when cornered */
};

enum { NO_SKILL = -1 };

struct playout {
    struct sg_game *game; /* a copy of a known copy or of a practice copy */
    struct sg_glance glance;
    const struct route *route; /* to the goal, or NULL */
    int skill;                 /* one to use whenever it can be, or NO_SKILL */
    int actions;
    struct sg_command first, last;
};

/* Takes over `game`, which playout_free() frees. */
struct playout playout_new(struct sg_game *game, const struct route *route);
struct playout playout_copy(const struct playout *playout);
void playout_free(struct playout *playout);

/* Answers yes to any question. False, with nothing changed, if the command is refused. */
bool playout_do(struct playout *playout, struct sg_command command);

/* Takes one action. False if the habit has nothing left to do. */
bool playout_act(struct playout *playout, enum habit habit);

#endif
