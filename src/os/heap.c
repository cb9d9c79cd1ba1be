#include "os/heap.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

/* What loading the stock blueprints takes at its peak. */
enum { LOADING_BYTES = 2700 * 1024 };

void heap_reserve(void)
{
#if defined(__GLIBC__) && defined(MADV_POPULATE_WRITE)
    mallopt(M_MMAP_THRESHOLD, 2 * LOADING_BYTES);
    mallopt(M_TRIM_THRESHOLD, 2 * LOADING_BYTES);
    void *pages = aligned_alloc((size_t)sysconf(_SC_PAGESIZE), LOADING_BYTES);
    madvise(pages, LOADING_BYTES, MADV_POPULATE_WRITE);
    free(pages);
#endif
}

void heap_release(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
