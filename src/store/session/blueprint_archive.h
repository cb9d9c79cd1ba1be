/* The blueprints that runs began with. Each set is stored once, under its hash, for all the players
 * of a state folder, so a run outlives an upgrade or the removal of a mod. */
#ifndef SG_STORE_SESSION_BLUEPRINT_ARCHIVE_H
#define SG_STORE_SESSION_BLUEPRINT_ARCHIVE_H

#include <stdint.h>

#include <sandglass/blueprints.h>

uint64_t blueprint_archive_hash(const struct sg_blueprints *blueprints);

/* Writes only if they are missing or damaged. False, with errno, on a failure. */
bool blueprint_archive_put(const char *root, const struct sg_blueprints *blueprints);

/* For the caller to free. NULL, with a fault, if they are missing or damaged. */
struct sg_blueprints *blueprint_archive_get(const char *root, uint64_t hash,
                                            struct sg_faults *faults);

#endif
