/* A server's daily race: its secret seed, each player's one attempt, and who may see what. A day's
 * seed is drawn at random when it is first needed, so no past seed says anything of another. */
#ifndef SG_STORE_DAILY_H
#define SG_STORE_DAILY_H

#include "store/seed.h"

/* Today's seed. False, with a fault, if it can be neither read nor made. */
bool daily_draw(const char *root, struct seed *seed, struct sg_faults *faults);

/* Fills in the number of a secret seed that was read without it. False if its file cannot be read.
 */
bool daily_look_up(const char *root, struct seed *seed);

/* The seed with its number for all to see, if its day is over; else the seed as it is. */
struct seed daily_told(const char *root, struct seed seed);

enum attempt { ATTEMPT_NONE, ATTEMPT_BEGUN, ATTEMPT_ENDED };

enum attempt daily_attempt(const char *root, const char *name, int day);

/* Notes, on the disk, that this run is the player's attempt; or with a NULL id, that they have made
 * none. False, with errno, on a failure. */
bool daily_note_attempt(const char *root, const char *name, int day, const char *id);

/* Whether a run whose seed has this `day` may be shown: always, unless it is of today's race and
 * the viewer, who may be NULL, has not ended their own attempt. Then this adds a fault, if it can.
 */
bool daily_may_see(const char *root, const char *viewer, int day, struct sg_faults *faults);

#endif
