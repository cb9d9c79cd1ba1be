#include "command/power.h"

#include "base/number.h"
#include "command/cell.h"
#include "grid/point.h"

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

enum breach power_breach(const struct sg_view *view, enum sg_direction way, int digs)
{
    struct sg_point at = view->at;
    unsigned flags = 0, all = SG_KNOWN;
    for (int i = 0; i <= digs; i++) {
        at = sg_step(at, way);
        flags = view_cell(view, at).flags;
        all &= flags;
    }
    return (flags & (SG_KNOWN | SG_WALL)) == SG_KNOWN ? BREACH_OPEN
           : all                                      ? BREACH_WALL
                                                      : BREACH_UNSEEN;
}

const char *power_breach_words(enum breach breach)
{
    static const char *const words[] = {"Reaches known ground", "Ends in the unknown",
                                        "Ends at a wall"};
    return words[breach];
}
