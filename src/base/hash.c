#include "base/hash.h"

#include <string.h>

static uint64_t little_endian(const unsigned char *b)
{
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

uint64_t sg_hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const unsigned char *next = bytes;
    hash = sg_hash_number(hash, size);
    for (; size >= 8; size -= 8, next += 8)
        hash = sg_hash_number(hash, little_endian(next));
    uint64_t tail = 0;
    for (size_t i = 0; i < size; i++)
        tail = tail << 8 | next[i];
    return sg_hash_number(hash, tail);
}

uint64_t sg_hash_string(uint64_t hash, const char *string)
{
    return sg_hash_bytes(hash, string, string ? strlen(string) : 0);
}
