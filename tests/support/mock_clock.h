/* A clock that moves only when a test says so, or when the program sleeps. Link with
 * $(MOCK_CLOCK). */
#ifndef SG_TESTS_MOCK_CLOCK_H
#define SG_TESTS_MOCK_CLOCK_H

#include <stdint.h>

/* Since 1970. It starts at noon on 2021-04-09. */
extern int64_t mock_clock_ms;

#endif
