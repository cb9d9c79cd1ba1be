#include "base/random.h"

#include <assert.h>

#include "base/hash.h"

struct random sg_random_stream(uint64_t seed, const char *purpose, int number)
{
    uint64_t hash = sg_hash_string(sg_hash_number(HASH_START, seed), purpose);
    return (struct random){sg_hash_number(hash, (uint64_t)number)};
}

uint64_t sg_random_next(struct random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return sg_hash_mix(random->state);
}

int sg_random_below(struct random *random, int bound)
{
    assert(bound > 0);
    return (int)((sg_random_next(random) >> 32) * (uint64_t)bound >> 32);
}

int sg_random_between(struct random *random, int least, int most)
{
    return most > least ? least + sg_random_below(random, most - least + 1) : least;
}

bool sg_random_chance(struct random *random, int percent)
{
    return sg_random_below(random, 100) < percent;
}
