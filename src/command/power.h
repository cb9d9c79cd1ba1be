/* What a front end says of the powers of the glass, and when it brings them up unasked. */
#ifndef SG_COMMAND_POWER_H
#define SG_COMMAND_POWER_H

#include <sandglass/view.h>

/* The index of a power that could undo the last actions, if the next blow could kill; else -1. */
int power_to_offer(const struct sg_view *view);

/* Its price, rounded up. */
int power_seconds(const struct sg_power *power);

/* What the player knows of the cell behind the last that a power would dig. */
enum breach { BREACH_OPEN, BREACH_UNSEEN, BREACH_WALL, BREACHES };
enum breach power_breach(const struct sg_view *view, enum sg_direction way, int digs);

/* "Reaches known ground" and so on. */
const char *power_breach_words(enum breach breach);

#endif
