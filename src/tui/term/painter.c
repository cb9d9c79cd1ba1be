#include "tui/term/painter.h"

#include <limits.h>

#include "tui/term/erase.h"
#include "tui/term/route.h"
#include "tui/term/scroll.h"

/* What the shortest code that moves the cursor right takes. */
enum { JUMP_BYTES = 4 };

static bool same_pen(struct pen a, struct pen b)
{
    return a.hue == b.hue && a.effects == b.effects && a.ground == b.ground;
}

/* Whether this pen paints the stroke as it should look. Most pens will do for a blank. */
static bool suits(struct pen pen, const struct stroke *stroke)
{
    return stroke->spaces && !(pen.effects & SEEN_ON_BLANKS) ? pen.ground == stroke->pen.ground
                                                             : same_pen(pen, stroke->pen);
}

static const struct tile *shown_at(const struct painter *painter, struct sg_point at)
{
    return &canvas_row(&painter->shown, at.y)[at.x];
}

static struct stroke stroke_at(const struct painter *painter, struct sg_point at)
{
    const struct tile *tile = shown_at(painter, at);
    struct pen pen = palette_pen(painter->palette, tile->look);
    bool space = tile->glyph == ' ' && !tile->accents && !(pen.effects & SEEN_ON_BLANKS);
    return (struct stroke){at, 1, pen, space};
}

/* Whether writing the tiles between two places again is shorter than a jump over them. */
static bool can_write_over(const struct painter *painter, struct pen pen, struct sg_point from,
                           struct sg_point to)
{
    bool near = from.y == to.y && from.x <= to.x && to.x - from.x < JUMP_BYTES;
    for (; near && from.x < to.x; from.x++) {
        struct stroke between = stroke_at(painter, from);
        near = canvas_is_ascii(shown_at(painter, from)) && suits(pen, &between);
    }
    return near;
}

/* Lengthens the last stroke instead, if it ends nearby and one pen does for both. */
static void add_stroke(struct painter *painter, struct stroke stroke)
{
    int count = painter->strokes.count;
    struct stroke *last = count ? &painter->strokes.items[count - 1] : NULL;
    struct pen pen = last && !last->spaces ? last->pen : stroke.pen;
    if (!last || !suits(pen, last) || !suits(pen, &stroke) ||
        !can_write_over(painter, pen, (struct sg_point){last->at.x + last->length, last->at.y},
                        stroke.at)) {
        VEC_PUSH(painter->strokes, stroke);
        return;
    }
    *last =
        (struct stroke){last->at, stroke.at.x + 1 - last->at.x, pen,
                        last->spaces && stroke.spaces && last->at.x + last->length == stroke.at.x};
}

static bool looks_alike(const struct palette *palette, const struct tile *a, const struct tile *b)
{
    return canvas_same_text(a, b) &&
           (a->look == b->look || (canvas_is_blank(a) && canvas_is_blank(b)) ||
            same_pen(palette_pen(palette, a->look), palette_pen(palette, b->look)));
}

static void find_strokes(struct painter *painter, const struct canvas *canvas, int y,
                         struct output *output)
{
    const struct tile *wanted = canvas_row(canvas, y);
    struct tile *shown = canvas_row(&painter->shown, y);
    /* Not the last cell: writing there scrolls some terminals. */
    int end = canvas->width - (y == canvas->height - 1);
    if (canvas_same_tiles(wanted, shown, end))
        return;
    erase_blank_stretches(&painter->shown, canvas, y, output);
    for (int x = 0; x < end; x++) {
        if (canvas_same_tiles(&wanted[x], &shown[x], 1))
            continue;
        bool differs = wanted[x].glyph && !looks_alike(painter->palette, &wanted[x], &shown[x]);
        shown[x] = wanted[x];
        if (differs)
            add_stroke(painter, stroke_at(painter, (struct sg_point){x, y}));
    }
}

static void approach(const struct painter *painter, struct output *output, struct sg_point to)
{
    bool near = can_write_over(painter, output->pen, output->cursor, to);
    while (near && output->cursor.x < to.x)
        output_put(output, shown_at(painter, output->cursor));
    output_move(output, to);
}

/* Paints and removes every stroke that the output's pen suits. */
static void paint_with_pen(struct painter *painter, struct output *output)
{
    int kept = 0;
    painter->batch.count = 0;
    EACH (stroke, painter->strokes) {
        if (suits(output->pen, stroke))
            VEC_PUSH(painter->batch, *stroke);
        else
            painter->strokes.items[kept++] = *stroke;
    }
    painter->strokes.count = kept;
    route_strokes(painter->batch.items, painter->batch.count, output->cursor);
    EACH (stroke, painter->batch) {
        for (struct sg_point at = stroke->at; at.x < stroke->at.x + stroke->length; at.x++) {
            approach(painter, output, at);
            output_put(output, shown_at(painter, at));
        }
        if (output->cursor.x == painter->shown.width)
            output->cursor = NOWHERE;
    }
}

/* The pen that takes fewest bytes to change to. It keeps `last`, the pen of the cursor's tile, to
 * the end, so that painting finishes near there. */
static struct pen next_pen(const struct painter *painter, const struct output *output,
                           struct pen last)
{
    struct pen best = last;
    int least = INT_MAX;
    EACH (stroke, painter->strokes) {
        int distance = output_pen_distance(output->pen, stroke->pen) +
                       output_distance(output->cursor, stroke->at);
        if (distance < least && !same_pen(stroke->pen, last)) {
            best = stroke->pen;
            least = distance;
        }
    }
    return best;
}

void painter_paint(struct painter *painter, const struct canvas *canvas,
                   const struct palette *palette, struct output *output)
{
    if (painter->shown.width != canvas->width || painter->shown.height != canvas->height)
        canvas_reset(&painter->shown, canvas->width, canvas->height);
    painter->palette = palette;
    scroll_last_rows(&painter->shown, canvas, output);
    for (int y = 0; y < canvas->height; y++)
        find_strokes(painter, canvas, y, output);
    struct sg_point cursor = canvas->cursor;
    if (!sg_rect_has((struct rect){0, 0, canvas->width, canvas->height}, cursor))
        cursor = (struct sg_point){0, 0};
    struct pen last = palette_pen(palette, canvas->tiles[cursor.y * canvas->width + cursor.x].look);
    paint_with_pen(painter, output);
    while (painter->strokes.count) {
        output_set_pen(output, next_pen(painter, output, last));
        paint_with_pen(painter, output);
    }
    approach(painter, output, cursor);
}

void painter_forget(struct painter *painter)
{
    canvas_free(&painter->shown);
    VEC_FREE(painter->strokes);
    VEC_FREE(painter->batch);
}
