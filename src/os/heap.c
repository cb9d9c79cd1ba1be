#include "os/heap.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

void heap_release(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
