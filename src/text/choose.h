/* The questions before a run: its mode, its character and their points. */
#ifndef SG_TEXT_CHOOSE_H
#define SG_TEXT_CHOOSE_H

#include "text/dialogue.h"

/* Asks for what the setup leaves open, and starts that run. A setup that leaves nothing open, after
 * another run, is a retry under that run's rules. False if the player left instead. */
bool choose_run(struct dialogue *dialogue, struct sg_setup setup, struct seed seed);

#endif
