#include "bot/sample.h"

static int by_value(const void *a, const void *b)
{
    const int *left = a, *right = b;
    return (*left > *right) - (*left < *right);
}

int sample_percentile(sample *values, int percent)
{
    qsort(values->items, (size_t)values->count, sizeof *values->items, by_value);
    return values->items[(values->count - 1) * percent / 100];
}
