/* How each role looks on a terminal. The terminal's own background and colours are never changed.
 */
#ifndef SG_TUI_TERM_PALETTE_H
#define SG_TUI_TERM_PALETTE_H

#include <stdbool.h>
#include <stdint.h>

#include <sandglass/basics.h>

/* A style is an ink with any of the effects. The inks are the game's colours, and FADED. */
enum { PLAIN = SG_COLOR_PLAIN, FADED = SG_COLORS, INKS };
enum effect { BOLD = 1 << 5, DIM = 1 << 6, REVERSE = 1 << 7, EFFECTS = BOLD | DIM | REVERSE };
typedef uint8_t style;

/* Besides these, a hue is the number of one of the terminal's 256 colours. */
enum { HUE_DEFAULT = -1, HUE_STOCK = -2 };

/* A style as one terminal shows it. */
struct pen {
    int16_t hue;
    uint8_t effects;
};

struct palette {
    int colors; /* 0, 8, 16 or 256 */
    bool dims;
    bool light;      /* the background */
    const int *hues; /* the player's choice for each ink */
};

const char *palette_ink_name(int ink);

struct pen palette_pen(const struct palette *palette, style look);

#endif
