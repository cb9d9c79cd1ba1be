/* Random streams (SplitMix64): the same numbers on every compiler and CPU. */
#ifndef SG_BASE_RANDOM_H
#define SG_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

struct random {
    uint64_t state;
};

/* Streams that differ in seed, purpose or number are unrelated. */
struct random sg_random_stream(uint64_t seed, const char *purpose, int number);

uint64_t sg_random_next(struct random *random);

/* From 0 to `bound` - 1; `bound` is at least 1. */
int sg_random_below(struct random *random, int bound);

/* Both ends included; `least` if the range is empty. */
int sg_random_between(struct random *random, int least, int most);

bool sg_random_chance(struct random *random, int percent);

#endif
