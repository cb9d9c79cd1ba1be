#ifndef SG_BENCH_STOPWATCH_H
#define SG_BENCH_STOPWATCH_H

#include <time.h>

/* Processor time, which a busy machine disturbs less than the wall clock. */
static inline double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

#endif
