/* A running 64-bit hash that does not depend on byte order or the sign of char. It finds damage
 * and divergence, not forgery. Saves hold its values, so it can never change. */
#ifndef SG_BASE_HASH_H
#define SG_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0x53616e64676c6173)

static inline uint64_t sg_hash_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static inline uint64_t sg_hash_number(uint64_t hash, uint64_t number)
{
    hash = (hash ^ number) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    return hash ^ hash >> 29;
}

uint64_t sg_hash_bytes(uint64_t hash, const void *bytes, size_t size);

/* NULL hashes like "". */
uint64_t sg_hash_string(uint64_t hash, const char *string);

#endif
