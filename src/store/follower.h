/* A spectator's hold on a player: their live run, and then the next that they begin. */
#ifndef SG_STORE_FOLLOWER_H
#define SG_STORE_FOLLOWER_H

#include "store/journal/recording.h"
#include "store/live.h"

struct follower {
    const char *root, *viewer;
    const struct live_game *game; /* as first listed */
    struct recording *recording;
    int counted; /* from watchers_join() */
};

enum following {
    FOLLOW_SAME,   /* there is no other run yet */
    FOLLOW_NEXT,   /* `recording` is now the player's new run, at its start */
    FOLLOW_SEALED, /* their new run is today's race, which this viewer may not see */
    FOLLOW_LEFT,
};

/* Starts at the latest frame. The strings and the game must outlive the follower. False, with a
 * fault, if the viewer cannot or may not watch. */
bool follower_start(struct follower *follower, const char *root, const char *viewer,
                    const struct live_game *game, struct sg_faults *faults);

/* Looks at what the player is doing now. Call it when the recording has no more frames. */
enum following follower_check(struct follower *follower);

void follower_stop(struct follower *follower);

#endif
