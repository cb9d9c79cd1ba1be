#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void *or_abort(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

void *sg_alloc(size_t count, size_t size)
{
    return or_abort(calloc(count ? count : 1, size ? size : 1));
}

void *sg_resize(void *memory, size_t size)
{
    return or_abort(realloc(memory, size ? size : 1));
}

void *sg_copy(const void *memory, size_t size)
{
    void *copy = sg_resize(NULL, size);
    return size ? memcpy(copy, memory, size) : copy;
}

char *sg_copy_string(const char *string)
{
    return sg_copy(string, strlen(string) + 1);
}
