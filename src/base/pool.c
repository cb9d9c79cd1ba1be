#include "base/pool.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

enum { BLOCK_UNITS = 512 };

struct pool_block {
    struct pool_block *older;
    size_t used, room; /* in units */
    max_align_t units[];
};

void *sg_pool_alloc(struct pool *pool, size_t count, size_t size)
{
    size_t units = (count * size + sizeof(max_align_t) - 1) / sizeof(max_align_t);
    struct pool_block *block = pool->block;
    if (!block || block->used + units > block->room) {
        size_t room = units > BLOCK_UNITS ? units : BLOCK_UNITS;
        block = sg_alloc(1, sizeof *block + room * sizeof(max_align_t));
        block->older = pool->block;
        block->room = room;
        pool->block = block;
    }
    block->used += units;
    return block->units + block->used - units;
}

void *sg_pool_copy(struct pool *pool, const void *memory, size_t size)
{
    void *copy = sg_pool_alloc(pool, 1, size);
    return size ? memcpy(copy, memory, size) : copy;
}

static const char **slot_for(const struct pool *pool, const char *bytes, size_t length)
{
    for (uint64_t hash = sg_hash_bytes(HASH_START, bytes, length);; hash++) {
        const char **slot = &pool->strings[hash & (pool->string_room - 1)];
        if (!*slot || (strncmp(*slot, bytes, length) == 0 && !(*slot)[length]))
            return slot;
    }
}

static void grow_strings(struct pool *pool)
{
    const char **old = pool->strings;
    size_t old_room = pool->string_room;
    pool->string_room = old_room ? 2 * old_room : 64;
    pool->strings = sg_alloc(pool->string_room, sizeof *pool->strings);
    for (size_t i = 0; i < old_room; i++)
        if (old[i])
            *slot_for(pool, old[i], strlen(old[i])) = old[i];
    free(old);
}

const char *sg_pool_intern(struct pool *pool, const char *bytes, size_t length)
{
    if (2 * pool->string_count >= pool->string_room)
        grow_strings(pool);
    const char **slot = slot_for(pool, bytes, length);
    if (!*slot) {
        *slot = memcpy(sg_pool_alloc(pool, length + 1, 1), bytes, length);
        pool->string_count++;
    }
    return *slot;
}

void sg_pool_free(struct pool *pool)
{
    while (pool->block) {
        struct pool_block *older = pool->block->older;
        free(pool->block);
        pool->block = older;
    }
    free(pool->strings);
    *pool = (struct pool){0};
}
