#include "command/power.h"

#include "base/number.h"

int power_to_offer(const struct sg_view *view)
{
    for (int i = 0; i < view->power_count && view->in_peril; i++)
        if (view->powers[i].undoes && view->powers[i].ready)
            return i;
    return -1;
}

int power_seconds(const struct sg_power *power)
{
    return sg_whole_seconds(power->price_ms);
}
