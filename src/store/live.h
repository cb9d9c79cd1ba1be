/* The games that are being played now. So that a list need not try every player's lock, a server
 * keeps a link in the folder `live` to each player who may have one. */
#ifndef SG_STORE_LIVE_H
#define SG_STORE_LIVE_H

#include "store/lock.h"
#include "store/run_header.h"

struct live_game {
    const char *id, *name, *mode, *preset;
    const char *journal, *lock; /* paths */
    int depth;
    int day;          /* as in struct seed */
    int idle_seconds; /* since the player's last key */
};

/* Sorted by name. All zeroes are an empty list. */
struct live_games {
    VEC(struct live_game) list;
    struct pool pool;
};

/* A process with an open session must give its player's name as `own`, so that its lock is left
 * alone (see lock_probe()); others give NULL. If a folder cannot be read, this adds one fault and
 * returns false, but still lists the games that it can see. */
bool live_list(struct live_games *games, const char *root, const char *own,
               struct sg_faults *faults);

/* Puts that player's game in an empty list and returns it; or NULL, with a fault. Never give the
 * name of this process's own session. */
const struct live_game *live_find(struct live_games *games, const char *root, const char *name,
                                  struct sg_faults *faults);

void live_free(struct live_games *games);

/* Whether the player of a listed game is still there. */
bool live_goes_on(const struct live_game *game);

/* Makes the run of the lock's holder appear in these lists. */
void live_announce(const char *root, const struct lock *lock, const struct run_header *run,
                   const struct sg_view *view);

/* Takes the player off them. */
void live_withdraw(const char *root, const struct lock *lock, const char *name);

/* Makes a server's folder of links, with the games that are going on. */
void live_start_index(const char *root);

#endif
