#include "os/ration.h"

#include "os/clock.h"
#include "os/signals.h"

/* A debt that seems longer than this was noted before the machine's last start. */
enum { LONGEST_DEBT_US = 60000000 };

static int rate;
static size_t spent;
static int64_t paid_until_us;

static int64_t now_us(void)
{
    return clock_ms() * 1000;
}

void ration_start(int bytes_a_second, int64_t paid_until)
{
    rate = bytes_a_second;
    paid_until_us = paid_until > now_us() + LONGEST_DEBT_US ? 0 : paid_until;
}

int64_t ration_stop(void)
{
    rate = 0;
    return paid_until_us;
}

void ration_spend(size_t bytes)
{
    spent += bytes;
    if (!rate)
        return;
    int64_t now = now_us();
    paid_until_us = (paid_until_us > now ? paid_until_us : now) + (int64_t)bytes * 1000000 / rate;
}

size_t ration_spent(void)
{
    return spent;
}

bool ration_wait(void)
{
    bool waited = false;
    while (rate && signals_leave() == LEAVE_NOT) {
        int64_t early_ms = (paid_until_us - now_us()) / 1000 - RATION_BURST_SECONDS * 1000L;
        if (early_ms <= 0)
            break;
        clock_sleep((int)early_ms);
        waited = true;
    }
    return waited;
}
