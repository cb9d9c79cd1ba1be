#include "base/pool.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

/* Blocks grow, so that a large pool lies in few, and freeing it frees whole pages. The largest
 * leaves room in its last page for the headers. */
enum { FIRST_BLOCK = 4096, LARGEST_BLOCK = 262144 - 128 };

/* Objects are taken from the start of a block, and strings, which need no padding, from its end. */
struct pool_block {
    struct pool_block *older;
    size_t size, start, end; /* in bytes; those from `start` to `end` are free */
    alignas(max_align_t) char bytes[];
};

static struct pool_block *block_with_room(struct pool *pool, size_t room)
{
    struct pool_block *last = pool->block;
    if (last && last->end - last->start >= room)
        return last;
    size_t size = !last                            ? FIRST_BLOCK
                  : last->size < LARGEST_BLOCK / 2 ? 2 * last->size
                                                   : LARGEST_BLOCK;
    size = size > room ? size : room;
    pool->block = sg_alloc(1, sizeof *last + size);
    *pool->block = (struct pool_block){last, size, 0, size};
    return pool->block;
}

void *sg_pool_alloc(struct pool *pool, size_t count, size_t size)
{
    size_t padded = (count * size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    struct pool_block *block = block_with_room(pool, padded);
    block->start += padded;
    return block->bytes + block->start - padded;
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
        struct pool_block *block = block_with_room(pool, length + 1);
        block->end -= length + 1;
        *slot = memcpy(block->bytes + block->end, bytes, length);
        pool->string_count++;
    }
    return *slot;
}

const char *sg_pool_string(struct pool *pool, const char *string)
{
    return sg_pool_intern(pool, string, strlen(string));
}

const char *sg_pool_adopt(struct pool *pool, char *string)
{
    const char *kept = sg_pool_string(pool, string);
    free(string);
    return kept;
}

void sg_pool_stop_interning(struct pool *pool)
{
    free(pool->strings);
    *pool = (struct pool){.block = pool->block};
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
