/* How many are watching a player. Each spectator holds a read lock on one byte of a file in the
 * player's folder, so one who crashes is no longer counted. */
#ifndef SG_STORE_WATCHERS_H
#define SG_STORE_WATCHERS_H

/* Counts this process until the descriptor is closed. -1 if that cannot be done. */
int watchers_join(const char *root, const char *name);

/* Never call it for a player whom this process is watching. */
int watchers_count(const char *root, const char *name);

#endif
