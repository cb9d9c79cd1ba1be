/* Turns styles into what a terminal can show. Its own palette is never changed. */
#ifndef SG_TUI_TERM_PALETTE_H
#define SG_TUI_TERM_PALETTE_H

#include <stdbool.h>
#include <stdint.h>

#include <sandglass/basics.h>

/* A style is an ink plus any effects. An ink is one of the game's colour roles, or FADED. */
enum { PLAIN = SG_COLOR_PLAIN, FADED = SG_COLORS, INKS };
enum effect {
    BOLD = 1 << 8,
    DIM = 1 << 9,
    UNDERLINE = 1 << 10,
    REVERSE = 1 << 11,
    ITALIC = 1 << 12,
    EFFECTS = BOLD | DIM | UNDERLINE | REVERSE | ITALIC,
    SEEN_ON_BLANKS = UNDERLINE | REVERSE,
};
typedef uint32_t style;

/* A style may also name a fixed hue for the glyph, in place of its ink, and one for the ground
 * behind it. Only the rich look shows these. */
#define IN_HUE(hue) ((style)(hue) << 16)
#define ON_GROUND(hue) ((style)(hue) << 24)
#define ANY_GROUND ON_GROUND(0xff)

enum look { LOOK_RICH, LOOK_LEAN };

/* What a screen may be drawn with. All zeroes are coloured ASCII on the terminal's own ground. */
struct medium {
    bool rich;    /* fixed hues and grounds show */
    bool lean;    /* every byte counts */
    bool light;   /* the terminal's own ground is light */
    bool unicode; /* for frames, bars and the minimap */
};

/* A hue is the number of one of the terminal's 256 colours, or one of these: the terminal's own
 * text colour, and (in settings) the game's usual choice for an ink. */
enum { HUE_DEFAULT = -1, HUE_STOCK = -2 };

/* A style as one terminal shows it. */
struct pen {
    int16_t hue;
    uint16_t effects;
    uint8_t ground; /* a fixed hue, or 0 for the terminal's own */
};

#define PLAIN_PEN ((struct pen){.hue = HUE_DEFAULT})

struct palette {
    int colors;           /* 0, 8, 16 or 256 */
    bool dims;            /* the terminal has faint text */
    bool light;           /* its background is light */
    const int *hues;      /* the player's choice for each ink */
    unsigned not_colored; /* the effects that the terminal cannot combine with a colour */
    bool cannot_underline;
    enum look look;
};

const char *palette_ink_name(int ink);

/* For the present locale. */
struct medium palette_medium(const struct palette *palette);

struct pen palette_pen(const struct palette *palette, style look);

#endif
