/* One process a player. The kernel holds the lock, so it dies with the process. The lock file also
 * tells spectators what is being played. */
#ifndef SG_STORE_LOCK_H
#define SG_STORE_LOCK_H

#include <stdbool.h>
#include <sys/types.h>
#include <time.h>

#include "base/text.h"

#define LOCK_FILE "lock"
struct lock {
    char *path;
    int fd;                /* -1 while it is not held */
    struct timespec taken; /* when it was last taken by anyone, as of lock_new() */
};

/* Takes the path. */
struct lock lock_new(char *path);
void lock_free(struct lock *lock);

/* False, with errno, which is EBUSY if another process holds it. */
bool lock_take(struct lock *lock);

/* The same, but first makes the holder save and leave. */
bool lock_take_over(struct lock *lock);

/* For one who played on without the lock, as the folder could not be written. Fails with EBUSY if
 * another has held it meanwhile, and so may have played the same run. */
bool lock_take_late(struct lock *lock);

/* Replaces what the file says. A failure only hides the game from spectators. */
void lock_announce(const struct lock *lock, const char *line);

/* Whether another process holds the lock at this path, and if `line` is given, what it announced.
 * Never ask this of a lock that you hold: closing the file would let it go. */
bool lock_is_held(const char *path, struct text *line);

/* False if it was never taken, or if its file has been removed. It can then be taken late, unless
 * another process has made the file again. */
bool lock_still_held(struct lock *lock);

#endif
