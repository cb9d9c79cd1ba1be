#include "tui/term/hue.h"

#include "base/number.h"

/* A cube of six levels a side comes first, and then a ramp of greys. */
enum { SIDE = 6, FIRST_GREY = FIRST_FIXED_HUE + SIDE * SIDE * SIDE, GREYS = 24 };

static int level_value(int level)
{
    return level ? 55 + 40 * level : 0;
}

static int nearest_level(int value)
{
    return value < 48 ? 0 : sg_max(1, (value - 35) / 40);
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

static int difference(struct rgb a, struct rgb b)
{
    int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return red * red + green * green + blue * blue;
}

static int nearest_hue(struct rgb color)
{
    int cube = FIRST_FIXED_HUE + nearest_level(color.blue) +
               SIDE * (nearest_level(color.green) + SIDE * nearest_level(color.red));
    int mean = (color.red + color.green + color.blue) / 3;
    int grey = FIRST_GREY + sg_clamp((mean - 3) / 10, 0, GREYS - 1);
    return difference(color, hue_rgb(grey)) < difference(color, hue_rgb(cube)) ? grey : cube;
}

int hue_blend(int from, int to, int percent)
{
    struct rgb a = hue_rgb(from), b = hue_rgb(to);
    return nearest_hue((struct rgb){a.red + (b.red - a.red) * percent / 100,
                                    a.green + (b.green - a.green) * percent / 100,
                                    a.blue + (b.blue - a.blue) * percent / 100});
}
