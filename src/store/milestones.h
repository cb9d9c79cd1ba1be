/* A server's log of what is worth telling, for chat bots to follow: a record for each event. A
 * failure to write it is ignored. */
#ifndef SG_STORE_MILESTONES_H
#define SG_STORE_MILESTONES_H

#include "store/run_header.h"

void milestones_note_join(const char *root, const char *name);

/* Adds the milestones among the view's messages, and the end of the run. Of today's race it adds
 * only the end, and of an unscored run nothing. */
void milestones_note(const char *root, const struct run_header *run, const struct sg_view *view);

#endif
