/* Plays a journal's commands again from the seed, to see that they lead where it says. */
#ifndef SG_STORE_SESSION_VERIFY_H
#define SG_STORE_SESSION_VERIFY_H

#include <sandglass/blueprints.h>

/* The run's blueprints are `current` if they match, or else come from the state folder that the
 * journal is in, or from `root` (which may be NULL). A line that confirms the result, for the
 * caller to free; or NULL, with a fault that names the first turn that differs. */
char *verify_journal(const char *path, const char *root, const struct sg_blueprints *current,
                     struct sg_faults *faults);

#endif
