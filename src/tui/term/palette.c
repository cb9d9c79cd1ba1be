#include "tui/term/palette.h"

#include <wchar.h>

#include "tui/term/hue.h"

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
    [SG_COLOR_SAND] = {"sand", 179, 94, YELLOW, 0},
    [SG_COLOR_STONE] = {"stone", 137, 94, HUE_DEFAULT, 0},
    [SG_COLOR_WATER] = {"water", 33, 26, BRIGHT + BLUE, 0},
    [SG_COLOR_GOLD] = {"gold", 178, 130, YELLOW, BOLD},
    [SG_COLOR_PLANT] = {"plant", 71, 28, GREEN, 0},
    [SG_COLOR_CLAY] = {"clay", 173, 131, RED, 0},
    [SG_COLOR_FIRE] = {"fire", 208, 166, BRIGHT + RED, 0},
    [SG_COLOR_BLOOD] = {"blood", 203, 160, RED, BOLD},
    [SG_COLOR_VENOM] = {"venom", 106, 64, GREEN, BOLD},
    [SG_COLOR_CRYSTAL] = {"crystal", 38, 24, CYAN, 0},
    [SG_COLOR_MAGIC] = {"magic", 170, 127, MAGENTA, 0},
    [SG_COLOR_BONE] = {"bone", 145, 59, HUE_DEFAULT, 0},
    [SG_COLOR_SHADOW] = {"shadow", 103, 60, MAGENTA, 0},
    [FADED] = {"faded", 244, 243, GREY, 0},
};

const char *palette_ink_name(int ink)
{
    return inks[ink].name;
}

static bool is_rich(const struct palette *palette)
{
    return palette->colors == 256 && palette->look == LOOK_RICH;
}

struct medium palette_medium(const struct palette *palette)
{
    bool lean = palette->look == LOOK_LEAN;
    return (struct medium){is_rich(palette), lean, palette->light,
                           .unicode = !lean && wcwidth(L'\u2580') == 1 && wcwidth(L'\u256d') == 1};
}

/* An ink's usual hue of 256. */
static int palette_hue(int ink, bool on_light)
{
    if (ink == PLAIN || ink >= INKS)
        return on_light ? HUE_BLACK : HUE_WHITE;
    return on_light ? inks[ink].light : inks[ink].dark;
}

static struct pen pen_of(int hue, unsigned effects)
{
    return (struct pen){.hue = (int16_t)hue, .effects = (uint16_t)effects};
}

static struct pen stock_pen(const struct palette *palette, int ink)
{
    const struct ink *row = &inks[ink];
    /* A basic colour takes half the bytes, but the bright ones are unreadable in many themes. */
    bool basic_will_do = palette->look == LOOK_LEAN && !palette->light && row->basic < BRIGHT;
    if (palette->colors == 256 && !basic_will_do)
        return pen_of(palette->light ? row->light : row->dark, 0);
    /* Faint text where there is any: in some themes the basic grey is the background. */
    if (ink == FADED && (palette->colors < 16 || palette->dims))
        return pen_of(HUE_DEFAULT, DIM);
    /* Without colour, walls are always faint. The floor still shows what is in sight, and a step
     * has less to repaint. */
    if (!palette->colors)
        return pen_of(HUE_DEFAULT, ink == SG_COLOR_STONE ? DIM : 0);
    /* The basic yellow and cyan cannot be read on white. */
    if (palette->light && (row->basic == YELLOW || row->basic == CYAN))
        return pen_of(row->basic == CYAN ? BLUE : HUE_DEFAULT, row->basic_effects);
    if (row->basic >= palette->colors)
        return pen_of(row->basic - BRIGHT, BOLD);
    return pen_of(row->basic, row->basic_effects);
}

/* On a ground of ours, the ink is chosen for that ground and not for the terminal's. */
static struct pen rich_pen(const struct palette *palette, int ink, style look)
{
    int hue = look >> 16 & 0xff, ground = (int)(look >> 24);
    if (!hue && ground)
        hue = palette_hue(ink, hue_brightness(ground) > 128);
    struct pen pen = hue ? pen_of(hue, 0) : stock_pen(palette, ink);
    pen.ground = (uint8_t)ground;
    return pen;
}

struct pen palette_pen(const struct palette *palette, style look)
{
    int ink = look & 0xff;
    if (ink >= INKS)
        ink = PLAIN; /* a colour of a later release, in a recording */
    struct pen pen = is_rich(palette) ? rich_pen(palette, ink, look) : stock_pen(palette, ink);
    if (palette->hues[ink] != HUE_STOCK && palette->hues[ink] < palette->colors)
        pen = (struct pen){.hue = (int16_t)palette->hues[ink], .ground = pen.ground};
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
