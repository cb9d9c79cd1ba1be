#ifndef SG_TESTS_PLAN_HASH_H
#define SG_TESTS_PLAN_HASH_H

#include "mapgen/plan.h"

/* Covers all that a plan holds. */
uint64_t plan_hash(uint64_t hash, const struct plan *plan);

/* Makes the golden floors, and names those whose hash has moved; NULL if none has. The caller
 * frees the message. */
char *golden_floors_complaint(void);

#endif
