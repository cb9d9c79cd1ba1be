/* Sends a terminal what changed between two canvases, in few bytes.
 *
 * When the player steps, cells change colour along two arcs: the edge of sight ahead, and the edge
 * behind. Painting row by row, as curses would, changes colour twice on every row. Painting all the
 * cells of one colour together changes it two or three times in all. */
#ifndef SG_TUI_TERM_PAINTER_H
#define SG_TUI_TERM_PAINTER_H

#include "base/vec.h"
#include "tui/term/canvas.h"
#include "tui/term/output.h"

/* Tiles side by side that one pen paints. */
struct stroke {
    struct sg_point at;
    int length;
    struct pen pen;
    bool spaces; /* any pen with the same ground will do */
};

/* All zeroes start from a blank screen. */
struct painter {
    struct canvas shown;
    const struct palette *palette;
    VEC(struct stroke) strokes; /* still to paint */
    VEC(struct stroke) batch;   /* those of the present pen */
};

/* After a change of size or of palette, blank the screen and call painter_forget(). */
void painter_paint(struct painter *painter, const struct canvas *canvas,
                   const struct palette *palette, struct output *output);

/* Frees it. The screen is taken to be blank again. */
void painter_forget(struct painter *painter);

#endif
