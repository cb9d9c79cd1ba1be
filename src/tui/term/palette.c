#include "tui/term/palette.h"

enum basic { RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN, GREY = 8, BRIGHT = 8 };

/* The hues for a dark background are middle tones that can be read on white too, because not
 * every terminal tells which it has. */
static const struct ink {
    const char *name;
    int16_t dark, light;    /* of 256, for each kind of background */
    int16_t basic;          /* of 16 */
    uint16_t basic_effects; /* to tell apart the inks that share a basic colour */
} inks[INKS] = {
    [SG_COLOR_PLAIN] = {"plain", HUE_DEFAULT, HUE_DEFAULT, HUE_DEFAULT, 0},
    [SG_COLOR_SAND] = {"sand", 179, 136, YELLOW, 0},
    [SG_COLOR_STONE] = {"stone", 137, 94, HUE_DEFAULT, 0},
    [SG_COLOR_WATER] = {"water", 33, 26, BRIGHT + BLUE, 0},
    [SG_COLOR_GOLD] = {"gold", 178, 130, YELLOW, BOLD},
    [SG_COLOR_PLANT] = {"plant", 71, 28, GREEN, 0},
    [SG_COLOR_CLAY] = {"clay", 173, 131, RED, 0},
    [SG_COLOR_FIRE] = {"fire", 208, 166, BRIGHT + RED, 0},
    [SG_COLOR_BLOOD] = {"blood", 203, 160, RED, BOLD},
    [SG_COLOR_VENOM] = {"venom", 106, 64, GREEN, BOLD},
    [SG_COLOR_CRYSTAL] = {"crystal", 38, 31, CYAN, 0},
    [SG_COLOR_MAGIC] = {"magic", 170, 127, MAGENTA, 0},
    [SG_COLOR_BONE] = {"bone", 145, 59, HUE_DEFAULT, 0},
    [SG_COLOR_SHADOW] = {"shadow", 103, 60, MAGENTA, 0},
    [FADED] = {"faded", 242, 245, GREY, 0},
};

const char *palette_ink_name(int ink)
{
    return inks[ink].name;
}

static struct pen stock_pen(const struct palette *palette, int ink)
{
    const struct ink *row = &inks[ink];
    if (palette->colors == 256)
        return (struct pen){palette->light ? row->light : row->dark, 0};
    if (ink == FADED && palette->colors < 16)
        return (struct pen){HUE_DEFAULT, DIM};
    /* Without colour, walls are always faint. The floor still shows what is in sight, and a step
     * has less to repaint. */
    if (!palette->colors)
        return (struct pen){HUE_DEFAULT, ink == SG_COLOR_STONE ? DIM : 0};
    if (row->basic >= palette->colors)
        return (struct pen){row->basic - BRIGHT, BOLD};
    return (struct pen){row->basic, row->basic_effects};
}

struct pen palette_pen(const struct palette *palette, style look)
{
    int ink = look & ~EFFECTS;
    if (ink >= INKS)
        ink = PLAIN; /* a colour of a later release, in a recording */
    struct pen pen = stock_pen(palette, ink);
    if (palette->hues[ink] != HUE_STOCK && palette->hues[ink] < palette->colors)
        pen = (struct pen){(int16_t)palette->hues[ink], 0};
    pen.effects |= look & EFFECTS;
    if (pen.effects & DIM)
        pen.effects &= ~BOLD;
    if (pen.effects & UNDERLINE && palette->cannot_underline)
        pen.effects = (pen.effects & ~UNDERLINE) | REVERSE;
    /* With neither faint text nor grey, what should be faint is plain, and all else is bold. */
    if (!palette->dims && palette->colors < 16)
        pen.effects = pen.effects & DIM ? pen.effects & ~DIM : pen.effects | BOLD;
    /* Where a colour and an effect cannot be combined, the colour goes, since effects carry the
     * meaning. Bold is the exception: it only stresses. */
    if (pen.effects & palette->not_colored & ~BOLD)
        pen.hue = HUE_DEFAULT;
    else if (pen.hue != HUE_DEFAULT)
        pen.effects &= ~palette->not_colored;
    return pen;
}
