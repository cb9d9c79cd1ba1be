/* Allocation. Running out of memory aborts, which loses nothing: every turn is in the journal. */
#ifndef SG_BASE_MEMORY_H
#define SG_BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* Zeroed, and never NULL. */
void *sg_alloc(size_t count, size_t size) __attribute__((returns_nonnull, malloc));
void *sg_resize(void *memory, size_t size) __attribute__((returns_nonnull));
void *sg_copy(const void *memory, size_t size) __attribute__((returns_nonnull));
char *sg_copy_string(const char *string) __attribute__((returns_nonnull));

#endif
