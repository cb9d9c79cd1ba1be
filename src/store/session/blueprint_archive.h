/* The blueprints that runs began with. Each set is stored once, under its hash, for all the players
 * of a state folder, so a run outlives an upgrade or the removal of a mod. */
#ifndef SG_STORE_SESSION_BLUEPRINT_ARCHIVE_H
#define SG_STORE_SESSION_BLUEPRINT_ARCHIVE_H

#include "store/run_header.h"

uint64_t blueprint_archive_hash(const struct sg_blueprints *blueprints);

/* Writes only if they are missing or damaged. False, with errno, on a failure. */
bool blueprint_archive_put(const char *root, const struct sg_blueprints *blueprints);

/* The run's blueprints, for the caller to free. Stock ones are found even without their file. NULL
 * comes with a fault, and sets `*lost` to whether the file is gone or damaged, as opposed to
 * unreadable just now. */
struct sg_blueprints *blueprint_archive_get(const char *root, const struct run_header *run,
                                            bool *lost, struct sg_faults *faults);

#endif
