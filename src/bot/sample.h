/* The arithmetic of reports. */
#ifndef SG_BOT_SAMPLE_H
#define SG_BOT_SAMPLE_H

#include <stdint.h>

#include "base/vec.h"

typedef VEC(int) sample;

/* Sorts the sample, which must not be empty. */
int sample_percentile(sample *values, int percent);

static inline double share(int64_t part, int64_t whole)
{
    return whole ? 100.0 * (double)part / (double)whole : 0;
}

#endif
