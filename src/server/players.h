/* What an administrator does to a player. Each of these first makes the player's game save and
 * leave. False comes with a fault. */
#ifndef SG_SERVER_PLAYERS_H
#define SG_SERVER_PLAYERS_H

#include <stdbool.h>

#include <sandglass/faults.h>

/* The reason may be "". With NULL, the ban is lifted. */
bool players_ban(const char *root, const char *name, const char *reason, struct sg_faults *faults);

/* Their keys, runs and scores all go to the new name. */
bool players_rename(const char *root, const char *name, const char *new_name,
                    struct sg_faults *faults);

/* Deletes their keys, runs and scores. */
bool players_remove(const char *root, const char *name, struct sg_faults *faults);

#endif
