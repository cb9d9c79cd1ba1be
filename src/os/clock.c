#include "os/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int64_t clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int64_t clock_now(void)
{
    return time(NULL);
}

void clock_sleep(int ms)
{
    nanosleep(&(struct timespec){ms / 1000, ms % 1000 * 1000000L}, NULL);
}

struct clock_text clock_date(int64_t seconds)
{
    struct clock_text result = {"?"};
    struct tm parts;
    if (gmtime_r(&(time_t){(time_t)seconds}, &parts))
        strftime(result.text, sizeof result.text, "%Y-%m-%d", &parts);
    return result;
}

int clock_day(int64_t seconds)
{
    struct tm parts = {0};
    gmtime_r(&(time_t){(time_t)seconds}, &parts);
    return parts.tm_year > 9999
               ? 0
               : (parts.tm_year + 1900) * 10000 + (parts.tm_mon + 1) * 100 + parts.tm_mday;
}

struct clock_text clock_day_name(int day)
{
    struct clock_text result;
    snprintf(result.text, sizeof result.text, "%d-%02d-%02d", day / 10000, day / 100 % 100,
             day % 100);
    return result;
}

struct clock_text clock_sand(int ms)
{
    struct clock_text result;
    long long seconds = (llabs(ms) + 999) / 1000;
    snprintf(result.text, sizeof result.text, "%s%lld:%02lld", ms < 0 ? "-" : "", seconds / 60,
             seconds % 60);
    return result;
}

struct clock_text clock_change(int ms)
{
    struct clock_text change = {"-"};
    if (ms)
        snprintf(change.text, sizeof change.text, "%c%.20s", ms > 0 ? '+' : '-',
                 clock_sand(ms > 0 ? ms : -ms).text);
    return change;
}

struct clock_text clock_score(int ms)
{
    struct clock_text result;
    snprintf(result.text, sizeof result.text, "%d:%02d.%d", ms / 60000, ms / 1000 % 60,
             ms / 100 % 10);
    return result;
}
