/* The floor drawn small, for the sidebar and for the map screen. */
#ifndef SG_TUI_SCENE_MINIMAP_H
#define SG_TUI_SCENE_MINIMAP_H

#include <sandglass/view.h>

#include "tui/term/canvas.h"

/* The whole floor, with an O for the player. */
void minimap_draw(const struct sg_view *view, struct canvas *canvas, struct rect area);

/* The rows in which a floor of this width keeps its shape. */
int minimap_rows(const struct sg_view *view, int width);

/* How a part of the floor is scaled to the screen. */
struct minimap {
    struct rect part;       /* of the floor */
    struct sg_point block;  /* how many cells across and down one character stands for */
    struct sg_point origin; /* where on the screen the part starts */
};

/* The largest scale at which `part` fits, centred in `area`. */
struct minimap minimap_fit(struct rect part, struct rect area);

/* Where a cell is on the screen, and which cells a place on the screen stands for. */
struct sg_point minimap_place(const struct minimap *map, struct sg_point cell);
struct rect minimap_block(const struct minimap *map, struct sg_point place);

/* Draws a summary of each block, or else its first cell as the main screen would. */
void minimap_draw_part(const struct sg_view *view, struct canvas *canvas, const struct minimap *map,
                       bool summarised);

#endif
