/* Plays a journal's commands again from the seed, to see that they lead where it says. */
#ifndef SG_STORE_SESSION_VERIFY_H
#define SG_STORE_SESSION_VERIFY_H

#include <sandglass/blueprints.h>

/* Returns a line that confirms the result, for the caller to free; or NULL, with a fault that names
 * the first turn that differs. The run's blueprints are `current` if those match. Otherwise they
 * come from the state folder that the journal is in, or from `root`. Both may be NULL. */
char *verify_journal(const char *path, const char *root, const struct sg_blueprints *current,
                     struct sg_faults *faults);

#endif
