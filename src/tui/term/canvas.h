/* A screen in memory. Each frame is drawn whole, and whatever falls outside is cut off. */
#ifndef SG_TUI_TERM_CANVAS_H
#define SG_TUI_TERM_CANVAS_H

#include <string.h>
#include <wchar.h>

#include "base/text.h"
#include "grid/grid.h"
#include "tui/term/accents.h"
#include "tui/term/palette.h"

/* What one column of one row shows. */
struct tile {
    unsigned glyph : 32 - ACCENT_BITS; /* 0 for the right half of a wide one */
    unsigned accents : ACCENT_BITS;    /* on the glyph, for accents_of() */
    style look;
};

static inline bool canvas_is_blank(const struct tile *tile)
{
    return tile->glyph == ' ' && !(tile->look & (SEEN_ON_BLANKS | ANY_GROUND)) && !tile->accents;
}

static inline bool canvas_is_ascii(const struct tile *tile)
{
    return tile->glyph >= ' ' && tile->glyph <= '~' && !tile->accents;
}

static inline bool canvas_same_text(const struct tile *a, const struct tile *b)
{
    return a->glyph == b->glyph && a->accents == b->accents;
}

static inline bool canvas_same_tiles(const struct tile *a, const struct tile *b, int count)
{
    return memcmp(a, b, sizeof *a * (size_t)count) == 0;
}

static inline struct tile canvas_tile(wchar_t glyph, style look)
{
    return (struct tile){.glyph = (unsigned)glyph, .look = look};
}

/* All zeroes are a canvas of no size. */
struct canvas {
    int width, height;
    struct tile *tiles; /* row by row */
    struct sg_point cursor;
    struct medium medium;
    int log_rows; /* so many of the last rows may have scrolled up since the frame before */
};

static inline struct tile *canvas_row(const struct canvas *canvas, int y)
{
    return canvas->tiles + y * canvas->width;
}

/* A canvas of no size serves to count the rows that something takes. */
static inline bool canvas_only_measures(const struct canvas *canvas)
{
    return !canvas->tiles;
}

/* The first glyph where the medium has Unicode, and otherwise the second. */
static inline wchar_t canvas_either(const struct canvas *canvas, wchar_t unicode, char ascii)
{
    return canvas->medium.unicode ? unicode : ascii;
}

/* Makes it blank, and of this size. It keeps its medium. */
void canvas_reset(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

void canvas_put(struct canvas *canvas, int x, int y, style look, wchar_t glyph);
void canvas_fill(struct canvas *canvas, struct rect area, style look, wchar_t glyph);

/* Copies a picture that has no wide glyphs, with its top left corner at this place. */
void canvas_paste(struct canvas *canvas, struct sg_point at, const struct canvas *picture);

/* Changes a tile's style and keeps its glyph. */
void canvas_restyle(struct canvas *canvas, struct sg_point at, style look);

/* Puts a ground behind what is there. */
void canvas_shade(struct canvas *canvas, struct rect area, int ground);

/* Two square pixels in fixed hues, one over the other; 0 for none. It needs canvas_has_pixels(). */
void canvas_pixels(struct canvas *canvas, int x, int y, int upper, int lower);

static inline bool canvas_has_pixels(const struct canvas *canvas)
{
    return canvas->medium.rich && canvas->medium.unicode;
}

/* A line across the first row of the area. */
void canvas_rule(struct canvas *canvas, struct rect area);

/* These take UTF-8, show '?' for what the locale lacks, and return the column after the last. */
int canvas_print(struct canvas *canvas, int x, int y, style look, const char *format, ...)
    PRINTF_LIKE(5, 6);
int canvas_write(struct canvas *canvas, int x, int y, int room, style look, const char *string);

/* Ends at the right edge of the area's first row. Returns the column where it starts. */
int canvas_print_right(struct canvas *canvas, struct rect area, style look, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* The columns that a string takes. */
int canvas_columns(const char *string);

/* An empty frame with a title. Returns the room inside it, less a margin at each side. */
struct rect canvas_box(struct canvas *canvas, struct rect area, const char *title);

/* A writing position for word-wrapped text. Rows outside the area are counted but not drawn, so an
 * area of no height measures a text, and a `y` that starts below 0 scrolls it. */
struct flow {
    struct canvas *canvas;
    struct rect area;
    int x, y; /* within the area */
};

void canvas_flow(struct flow *flow, style look, const char *string);

/* Ends the row, unless it is empty. */
void canvas_break(struct flow *flow);

/* The rows that a string takes at this width. */
int canvas_rows(const char *string, int width);

#endif
