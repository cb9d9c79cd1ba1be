/* The blueprints that runs began with. Each set is stored once, under its hash, for all the players
 * of a state folder, so a run outlives an upgrade or the removal of a mod. */
#ifndef SG_STORE_SHELF_H
#define SG_STORE_SHELF_H

#include <stdint.h>

#include <sandglass/blueprints.h>

uint64_t shelf_hash(const struct sg_blueprints *blueprints);

/* Writes only if they are missing or damaged. False, with errno, on a failure. */
bool shelf_put(const char *root, const struct sg_blueprints *blueprints);

/* For the caller to free. NULL, with a fault, if they are missing or damaged. */
struct sg_blueprints *shelf_get(const char *root, uint64_t hash, struct sg_faults *faults);

#endif
