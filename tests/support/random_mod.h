/* Seeded mods, for property tests. */
#ifndef SG_TESTS_RANDOM_MOD_H
#define SG_TESTS_RANDOM_MOD_H

#include "base/random.h"

/* XML for the caller to free. The preset "laden" wears `rules` random rules and knows four random
 * skills, and every stock monster has two random rules. */
char *random_mod(struct random *random, int rules);

#endif
