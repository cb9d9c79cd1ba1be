#include "base/pool.h"

#include <stdalign.h>
#include <stdbool.h>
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

struct interned {
    const void *bytes;
    uint32_t size, hash; /* the low bits of each; the hash is odd for a string */
};

static void grow_interned(struct pool *pool)
{
    struct interned *old = pool->interned;
    size_t old_room = pool->interned_room;
    pool->interned_room = old_room ? 2 * old_room : 64;
    pool->interned = sg_alloc(pool->interned_room, sizeof *old);
    for (size_t i = 0, mask = pool->interned_room - 1; i < old_room; i++) {
        if (!old[i].bytes)
            continue;
        size_t place = old[i].hash / 2;
        while (pool->interned[place & mask].bytes)
            place++;
        pool->interned[place & mask] = old[i];
    }
    free(old);
}

/* If the slot has no bytes yet, the caller must give it their copy. */
static struct interned *slot_for(struct pool *pool, const void *bytes, size_t size, bool is_string)
{
    if (3 * pool->interned_count >= 2 * pool->interned_room)
        grow_interned(pool);
    uint32_t hash = (uint32_t)sg_hash_bytes(HASH_START, bytes, size) << 1 | is_string;
    for (size_t place = hash / 2;; place++) {
        struct interned *slot = &pool->interned[place & (pool->interned_room - 1)];
        if (!slot->bytes) {
            *slot = (struct interned){NULL, (uint32_t)size, hash};
            pool->interned_count++;
            return slot;
        }
        if (slot->hash == hash && slot->size == size &&
            (!size || memcmp(slot->bytes, bytes, size) == 0))
            return slot;
    }
}

const void *sg_pool_share(struct pool *pool, const void *memory, size_t size)
{
    struct interned *slot = slot_for(pool, memory, size, false);
    if (!slot->bytes)
        slot->bytes = sg_pool_copy(pool, memory, size);
    return slot->bytes;
}

const char *sg_pool_intern(struct pool *pool, const char *bytes, size_t length)
{
    struct interned *slot = slot_for(pool, bytes, length, true);
    if (!slot->bytes) {
        struct pool_block *block = block_with_room(pool, length + 1);
        block->end -= length + 1;
        slot->bytes = memcpy(block->bytes + block->end, bytes, length);
    }
    return slot->bytes;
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
    free(pool->interned);
    *pool = (struct pool){.block = pool->block};
}

void sg_pool_free(struct pool *pool)
{
    while (pool->block) {
        struct pool_block *older = pool->block->older;
        free(pool->block);
        pool->block = older;
    }
    free(pool->interned);
    *pool = (struct pool){0};
}
