/* The games that are being played now. */
#ifndef SG_STORE_LIVE_H
#define SG_STORE_LIVE_H

#include "store/lock.h"
#include "store/run_header.h"

struct live_game {
    const char *name, *mode, *preset;
    const char *journal; /* for recording_open() */
    int depth;
    int idle_seconds;
};

/* By name. All zeroes are an empty list. */
struct live_games {
    VEC(struct live_game) list;
    struct pool pool;
};

/* A process with an open session must give that session's name as `own`, and others NULL: to look
 * at a lock of one's own would let it go. */
void live_list(struct live_games *games, const char *root, const char *own);
void live_free(struct live_games *games);

/* Whether the player of a listed game is still at it. */
bool live_goes_on(const char *root, const struct live_game *game);

/* Lists the run of whoever holds the lock. */
void live_announce(const struct lock *lock, const struct run_header *run,
                   const struct sg_view *view);

#endif
