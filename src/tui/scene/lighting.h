/* How each cell of the floor looks: by torchlight, in memory, or in the lean look. */
#ifndef SG_TUI_SCENE_LIGHTING_H
#define SG_TUI_SCENE_LIGHTING_H

#include <sandglass/view.h>

#include "tui/term/canvas.h"

/* The light falls off in rings round the player. */
enum ring { RING_NEAR, RING_MIDDLE, RING_FAR, RING_MEMORY };
enum { RINGS = RING_MEMORY + 1 };

/* The floor's palette, worked out for one medium. It lasts as long as the view. */
struct lighting {
    const struct sg_view *view;
    struct medium medium;
    int wall[RINGS], ground[RINGS]; /* a ground of 0 is the terminal's own */
    int mortar, specks, memory;
};

struct lighting lighting_of(const struct sg_view *view, struct medium medium);

struct tile lighting_tile(const struct lighting *lighting, struct sg_point at);

/* The same for so many cells, from `start` rightwards. */
void lighting_row(const struct lighting *lighting, struct sg_point start, int count,
                  struct tile *tiles);

/* A creature's glyph shows its state in the same way on the map and in the sidebar. */
style lighting_creature(const struct sg_thing *creature, struct medium medium);

/* A ground in the colour of an ink, on which any glyph can be read. */
int lighting_tint(enum sg_color color, struct medium medium);

#endif
