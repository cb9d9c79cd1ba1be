/* The lock that gives each player one process at a time. It is an fcntl(2) lock, so it ends with
 * the process. The file's text tells spectators what is being played, and its modification time is
 * that of the player's last key. */
#ifndef SG_STORE_LOCK_H
#define SG_STORE_LOCK_H

#include <stdbool.h>
#include <sys/types.h>
#include <time.h>

#include "base/text.h"

#define LOCK_FILE "lock"

struct lock {
    char *path;
    int fd;                   /* -1 while it is not held */
    ino_t inode;              /* of that file */
    struct timespec modified; /* the file's time when lock_new() was called */
};

/* The lock owns the path. */
struct lock lock_new(char *path);
void lock_free(struct lock *lock);

/* False, with errno, which is EBUSY if another process holds it. */
bool lock_take(struct lock *lock);

/* The same, but first makes the holder save and leave. */
bool lock_take_over(struct lock *lock);

/* For a session that has been playing without the lock, as the folder could not be written. Fails
 * with EBUSY if another process has held it meanwhile, and so may have played the same run. */
bool lock_take_late(struct lock *lock);

/* False if it was never taken, or if its file has been removed. */
bool lock_still_held(struct lock *lock);

/* Replaces the file's text. A failure only hides the game from spectators. */
void lock_announce(const struct lock *lock, const char *line);

enum lock_state { LOCK_FREE, LOCK_HELD, LOCK_UNREADABLE /* errno says why */ };

/* Of another process's lock. If it is held and `line` is not NULL, adds the file's text to that.
 * Never probe a lock that this process holds: closing any descriptor of the file releases it. */
enum lock_state lock_probe(const char *path, struct text *line);

#endif
