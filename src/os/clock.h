/* The only clocks that the program reads. */
#ifndef SG_OS_CLOCK_H
#define SG_OS_CLOCK_H

#include <stdint.h>

/* The pace of a run on the wall clock. It must be the same in every front end. */
enum {
    WALL_CLOCK_TICK_MS = 1000, /* from one SG_TICK to the next */
    WALL_CLOCK_TURN_MS = 150,  /* the shortest time between two commands */
};

/* Milliseconds since some moment in the past. It never goes back. */
int64_t clock_ms(void);

/* Seconds since 1970. */
int64_t clock_now(void);

void clock_sleep(int ms);

/* Returned by value, to be used as clock_date(...).text. */
struct clock_text {
    char text[32];
};

/* "2031-04-09", in UTC. */
struct clock_text clock_date(int64_t seconds);

enum { DAY_SECONDS = 24 * 60 * 60 };

/* The day in UTC as a number, 20310409, and that number as clock_date() writes it. */
int clock_day(int64_t seconds);
struct clock_text clock_day_name(int day);

/* "2:56", or "-0:12" for a debt. Sand that is left rounds up, so "0:00" means none. */
struct clock_text clock_sand(int ms);

/* "+0:12" or "-1:05", rounded away from zero; "-" for no change. */
struct clock_text clock_change(int ms);

/* "2:56.5": a score, to the tenth. */
struct clock_text clock_score(int ms);

#endif
