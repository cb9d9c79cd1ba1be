/* When a front end should bring up the powers of the glass unasked. */
#ifndef SG_COMMAND_POWER_H
#define SG_COMMAND_POWER_H

#include <sandglass/view.h>

/* The index of a power that could undo the last actions, if the next blow could kill; else -1. */
int power_to_offer(const struct sg_view *view);

/* Its price, rounded up. */
int power_seconds(const struct sg_power *power);

#endif
