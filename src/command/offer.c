#include "command/offer.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/vec.h"
#include "os/clock.h"

char *offer_terms(const struct sg_view *view, const struct sg_item *offer)
{
    int seconds = abs(offer->price_ms) / 1000;
    if (offer->free || (offer->price_ms > 0 && view->clock == SG_CLOCK_NONE))
        return sg_copy_string("free");
    if (!offer->price_ms)
        return sg_copy_string("a spare crystal");
    if (!offer->ready)
        return sg_format("%d s, more than you have", seconds);
    return sg_format(offer->price_ms < 0 ? "lends %d s, makes %s" : "%d s, leaves %s", seconds,
                     clock_sand(view->sand_ms - offer->price_ms).text);
}

int offer_relics(const struct sg_view *view)
{
    int count = 0;
    EACH (offer, view->lists[SG_OFFERS])
        count += offer->relic;
    return count;
}
