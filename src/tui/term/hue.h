/* Arithmetic on the fixed colours of a 256-colour terminal, which are numbered from 16. */
#ifndef SG_TUI_TERM_HUE_H
#define SG_TUI_TERM_HUE_H

enum { FIRST_FIXED_HUE = 16, HUE_BLACK = 16, HUE_WHITE = 231 };

struct rgb {
    int red, green, blue; /* from 0 to 255 */
};

struct rgb hue_rgb(int hue);

/* From 0 to 255, as the eye sees it. */
int hue_brightness(int hue);

/* The same colour, so many fifths of the way from black to white lighter. It stops short of white.
 */
int hue_lighten(int hue, int fifths);

#endif
