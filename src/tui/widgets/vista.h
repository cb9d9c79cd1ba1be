/* The pyramid seen from outside, in pixels, at any size. It needs canvas_has_pixels(). */
#ifndef SG_TUI_WIDGETS_VISTA_H
#define SG_TUI_WIDGETS_VISTA_H

#include "tui/term/canvas.h"

enum hour { NIGHT, DAWN, DUSK };

struct vista {
    enum hour hour;
    struct rect area;     /* of the sky and the dunes */
    struct rect pyramid;  /* within that; its foot is the horizon. It may have no width */
    struct rect words[2]; /* where the sky is left plain, so that they can be read */
};

/* It goes behind whatever has been drawn there. */
void vista_draw(const struct vista *vista, struct canvas *canvas);

#endif
