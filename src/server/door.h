/* What every guest of a server passes first. A function that returns false has added a fault. */
#ifndef SG_SERVER_DOOR_H
#define SG_SERVER_DOOR_H

#include "store/limits.h"

/* Makes the state folder a server's, if it is not yet and can be written. */
void door_prepare(const char *root);

/* Reads the limits, and takes one of the server's seats until this process ends. */
bool door_enter(const char *root, struct limits *limits, struct sg_faults *faults);

/* Whether the player is not banned. */
bool door_admits(const char *root, const char *name, struct sg_faults *faults);

#endif
