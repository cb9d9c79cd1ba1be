/* Where a run's seed comes from. */
#ifndef SG_STORE_SEED_H
#define SG_STORE_SEED_H

#include <stdbool.h>
#include <stdint.h>

#include <sandglass/faults.h>

enum seed_source { SEED_RANDOM, SEED_CHOSEN, SEED_DAILY };

/* A number from 0 to 2^64-1, or a word in any letter case. False, with a fault, if it is neither.
 */
bool seed_parse(const char *typed, uint64_t *seed, struct sg_faults *faults);

/* Today's date in UTC, as the number YYYYMMDD. */
uint64_t seed_daily(void);

uint64_t seed_random(void);

#endif
