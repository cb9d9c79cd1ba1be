/* The floor drawn small, for the sidebar and for the map screen. */
#ifndef SG_TUI_SCENE_MINIMAP_H
#define SG_TUI_SCENE_MINIMAP_H

#include <sandglass/view.h>

#include "base/vec.h"
#include "tui/term/canvas.h"

typedef VEC(struct sg_point) pin_list;

/* The last minimap, so that the next need only summarise what has changed. It is compared with
 * each view, so nothing has to tell it of a change. All zeroes are an empty one. */
struct minimap_cache {
    struct canvas picture; /* without pins */
    int room_hue;
    int width, height;     /* of the floor */
    struct sg_cell *cells; /* that it was drawn from */
    pin_list pins;         /* those of them that deserve one */
};

void minimap_cache_free(struct minimap_cache *cache);

/* The whole floor, with an O for the player. The cache may be NULL. */
void minimap_draw(const struct sg_view *view, struct minimap_cache *cache, struct canvas *canvas,
                  struct rect area);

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
