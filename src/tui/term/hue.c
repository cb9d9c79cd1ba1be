#include "tui/term/hue.h"

#include "base/number.h"

/* A cube of six levels a side comes first, and then a ramp of greys. */
enum { SIDE = 6, FIRST_GREY = FIRST_FIXED_HUE + SIDE * SIDE * SIDE, GREYS = 24 };

static int level_value(int level)
{
    return level ? 55 + 40 * level : 0;
}

struct rgb hue_rgb(int hue)
{
    if (hue >= FIRST_GREY) {
        int grey = 8 + 10 * (hue - FIRST_GREY);
        return (struct rgb){grey, grey, grey};
    }
    int place = sg_max(0, hue - FIRST_FIXED_HUE);
    return (struct rgb){level_value(place / (SIDE * SIDE)), level_value(place / SIDE % SIDE),
                        level_value(place % SIDE)};
}

int hue_brightness(int hue)
{
    struct rgb color = hue_rgb(hue);
    return (30 * color.red + 59 * color.green + 11 * color.blue) / 100;
}

int hue_lighten(int hue, int fifths)
{
    if (hue >= FIRST_GREY)
        return sg_min(hue + 4 * fifths, FIRST_GREY + GREYS - 1);
    int place = sg_max(0, hue - FIRST_FIXED_HUE), lighter = FIRST_FIXED_HUE;
    for (int weight = 1; weight < SIDE * SIDE * SIDE; weight *= SIDE)
        lighter += weight * sg_min(place / weight % SIDE + fifths, SIDE - 1);
    return lighter == HUE_WHITE && fifths ? hue_lighten(hue, fifths - 1) : lighter;
}
