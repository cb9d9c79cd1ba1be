#ifndef SG_BASE_NUMBER_H
#define SG_BASE_NUMBER_H

static inline int sg_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int sg_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int sg_clamp(int value, int least, int most)
{
    return sg_max(least, sg_min(value, most));
}

static inline int sg_sign(int value)
{
    return (value > 0) - (value < 0);
}

/* Rounded up, for a time that is not negative. */
static inline int sg_whole_seconds(int ms)
{
    return (ms + 999) / 1000;
}

#endif
