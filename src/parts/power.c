#include "parts/macros.h"

struct glass_power {
    int seconds;
    int time;
    int turns_back;
};

enum { MOST_TURNED_BACK = 10 };

static const struct field fields[] = {
    {INT_FIELD(glass_power, seconds, 1, 600), .initial = "6",
     .help = "its first price on a floor, which doubles with each use there"},
    {INT_FIELD(glass_power, time, 0, 1000), .initial = "100",
     .help = "how long it takes, in hundredths of a turn"},
    {INT_FIELD(glass_power, turns_back, 0, MOST_TURNED_BACK),
     .help =
         "how many actions it undoes first, in no time; never past stairs, a purchase or a death"},
};

ASKED(glass_power, power)
{
    power->price_ms = 1000 * glass_power->seconds;
    power->turns_back = glass_power->turns_back;
    return PASS;
}

ASKED(glass_power, aim)
{
    aim->target = TARGET_SELF;
    aim->time = glass_power->turns_back ? 0 : glass_power->time;
    return PASS;
}

ASKED(glass_power, describe)
{
    if (glass_power->turns_back)
        sg_add_line(describe->lines, "Undoes %s, but not past stairs, a purchase or a death.",
                    sg_count(glass_power->turns_back, "action").words);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(glass_power, power, PRIORITY_BASE),
    HEARS(glass_power, aim, PRIORITY_BASE),
    HEARS(glass_power, describe, PRIORITY_BASE),
};

const struct part_type sg_power_part = {
    PART(glass_power, "Power"),
    .help = "An ability that is paid in sand, for a mode's list of powers. It is used on oneself, "
            "or if it has an Aim at a cell, in a direction.",
};
