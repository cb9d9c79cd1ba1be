/* Counts a run's actions by who was in sight, and charges each fight to its guards or its boss. */
#ifndef SG_BOT_TALLY_H
#define SG_BOT_TALLY_H

#include "bot/run.h"

/* Who was in sight, and how things stood, before an action. */
struct company {
    int depth, deaths, hp, sand_ms;
    int enemies, awake; /* in sight */
    bool boss;
    const char *group; /* of the nearest guards or boss that are awake or close; or NULL */
};

struct company bot_company(const struct sg_game *game);

/* Adds the action that led from `before` to the game as it is now. */
void bot_tally(struct bot_run *run, const struct company *before, const struct sg_game *game);

#endif
