/* Memory that is freed all at once, and interned strings and arrays that live in it. */
#ifndef SG_BASE_POOL_H
#define SG_BASE_POOL_H

#include <stddef.h>

/* All zeroes are an empty pool. */
struct pool {
    struct pool_block *block;
    struct interned *interned; /* a hash set */
    size_t interned_count, interned_room;
};

/* Zeroed, aligned for any type, and never NULL. */
void *sg_pool_alloc(struct pool *pool, size_t count, size_t size) __attribute__((returns_nonnull));
void *sg_pool_copy(struct pool *pool, const void *memory, size_t size)
    __attribute__((returns_nonnull));

/* The pool's one copy of these `length` bytes, as a string. */
const char *sg_pool_intern(struct pool *pool, const char *bytes, size_t length)
    __attribute__((returns_nonnull));

/* The same for a whole string. sg_pool_adopt() also frees the one that it is given. */
const char *sg_pool_string(struct pool *pool, const char *string) __attribute__((returns_nonnull));
const char *sg_pool_adopt(struct pool *pool, char *string) __attribute__((returns_nonnull));

/* The pool's one copy of an array, aligned for any type. Its items must have no padding. */
const void *sg_pool_share(struct pool *pool, const void *memory, size_t size)
    __attribute__((returns_nonnull));

/* Frees the table that finds those copies, for a pool that will get no more. They stay. */
void sg_pool_stop_interning(struct pool *pool);

void sg_pool_free(struct pool *pool);

#endif
