#include "support/mock_clock.h"

int64_t mock_clock_ms = INT64_C(1617969600000);

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
int64_t __wrap_clock_ms(void);
int64_t __wrap_clock_now(void);
void __wrap_clock_sleep(int ms);

int64_t __wrap_clock_ms(void)
{
    return mock_clock_ms;
}

int64_t __wrap_clock_now(void)
{
    return mock_clock_ms / 1000;
}

void __wrap_clock_sleep(int ms)
{
    mock_clock_ms += ms;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
