/* Sends a terminal what changed between two canvases.
 *
 * A step moves two arcs of light and shade. Painted row by row, as curses would, each row pays for
 * two changes of colour; painted pen by pen and down each arc, the step pays for two or three. */
#ifndef SG_TUI_TERM_PAINTER_H
#define SG_TUI_TERM_PAINTER_H

#include "base/vec.h"
#include "tui/term/canvas.h"
#include "tui/term/output.h"

struct stroke {
    struct sg_point at;
    wchar_t glyph;
    struct pen pen;
};

/* All zeroes are a painter of a blank screen. */
struct painter {
    struct canvas shown;
    const struct palette *palette;
    VEC(struct stroke) strokes; /* still to paint */
};

/* After a change of size or of palette, blank the screen and call painter_forget(). */
void painter_paint(struct painter *painter, const struct canvas *canvas,
                   const struct palette *palette, struct output *output);

/* Frees it. The screen is taken to be blank again. */
void painter_forget(struct painter *painter);

#endif
