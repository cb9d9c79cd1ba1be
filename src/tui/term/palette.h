/* Turns styles into what a terminal can show. Its background and its palette are never changed. */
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
    EFFECTS = BOLD | DIM | UNDERLINE | REVERSE,
    SEEN_ON_BLANKS = UNDERLINE | REVERSE,
};
typedef uint16_t style;

/* A hue is the number of one of the terminal's 256 colours, or one of these: the terminal's own
 * text colour, and (in settings) the game's usual choice for an ink. */
enum { HUE_DEFAULT = -1, HUE_STOCK = -2 };

/* A style as one terminal shows it. */
struct pen {
    int16_t hue;
    uint16_t effects;
};

struct palette {
    int colors;           /* 0, 8, 16 or 256 */
    bool dims;            /* the terminal has faint text */
    bool light;           /* its background is light */
    const int *hues;      /* the player's choice for each ink */
    unsigned not_colored; /* the effects that the terminal cannot combine with a colour */
    bool cannot_underline;
};

const char *palette_ink_name(int ink);

struct pen palette_pen(const struct palette *palette, style look);

#endif
