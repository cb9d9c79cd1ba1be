#include "tui/term/painter.h"

#include "tui/term/scroll_and_clear.h"

enum { JUMP_BYTES = 4 };

/* Beyond this many strokes of one pen, reading order is as short as any. */
enum { MOST_TO_ROUTE = 48 };

static bool same_pen(struct pen a, struct pen b)
{
    return a.hue == b.hue && a.effects == b.effects;
}

/* Any pen but a reversed one paints a blank. */
static bool suits(struct pen pen, const struct stroke *stroke)
{
    bool blank = stroke->glyph == ' ' && !(stroke->pen.effects & REVERSE);
    return blank ? !(pen.effects & REVERSE) : same_pen(pen, stroke->pen);
}

static struct stroke stroke_at(const struct painter *painter, struct sg_point at)
{
    struct mark mark = painter->shown.marks[at.y * painter->shown.width + at.x];
    return (struct stroke){at, mark.glyph, palette_pen(painter->palette, mark.look)};
}

static bool looks_alike(const struct palette *palette, struct mark a, struct mark b)
{
    return a.glyph == b.glyph &&
           (a.look == b.look || (canvas_is_blank(a) && canvas_is_blank(b)) ||
            same_pen(palette_pen(palette, a.look), palette_pen(palette, b.look)));
}

static void find_strokes(struct painter *painter, const struct canvas *canvas, int y,
                         struct wire *wire)
{
    const struct mark *wanted = canvas->marks + y * canvas->width;
    struct mark *shown = painter->shown.marks + y * canvas->width;
    /* Not the last cell: writing there scrolls some terminals. */
    int end = canvas->width - (y == canvas->height - 1), x = 0;
    while (x < end && wanted[x].glyph == shown[x].glyph && wanted[x].look == shown[x].look)
        x++;
    if (x < end)
        eraser_blank(&painter->shown, canvas, y, wire);
    for (; x < end; x++) {
        bool differs = wanted[x].glyph && !looks_alike(painter->palette, wanted[x], shown[x]);
        shown[x] = wanted[x];
        if (differs)
            VEC_PUSH(painter->strokes, stroke_at(painter, (struct sg_point){x, y}));
    }
}

/* A short way to the right is cheaper painted again than jumped. */
static void approach(const struct painter *painter, struct wire *wire, struct sg_point to)
{
    bool near = wire->cursor.y == to.y && to.x - wire->cursor.x < JUMP_BYTES;
    for (int x = wire->cursor.x; near && x < to.x; x++) {
        struct stroke between = stroke_at(painter, (struct sg_point){x, to.y});
        near = between.glyph >= ' ' && between.glyph <= '~' && suits(wire->pen, &between);
    }
    while (near && wire->cursor.x < to.x)
        wire_put(wire, stroke_at(painter, wire->cursor).glyph);
    wire_move(wire, to);
}

/* Brings to the front the stroke that is cheapest to reach, if any is cheap. Otherwise the topmost
 * stays there, since the way down is shorter than the way up. */
static void route(struct stroke *strokes, int count, const struct wire *wire)
{
    int best = 0, least = 6;
    for (int i = 0; i < count; i++) {
        int distance = wire_distance(wire->cursor, strokes[i].at);
        if (distance < least && strokes[i].at.y >= wire->cursor.y &&
            suits(wire->pen, &strokes[i])) {
            best = i;
            least = distance;
        }
    }
    struct stroke chosen = strokes[best];
    memmove(strokes + 1, strokes, (size_t)best * sizeof *strokes);
    strokes[0] = chosen;
}

/* Paints and removes every stroke that the wire's pen suits. */
static void paint_with_pen(struct painter *painter, struct wire *wire)
{
    struct stroke *strokes = painter->strokes.items;
    int count = painter->strokes.count, suited = 0, kept = 0;
    for (int i = 0; i < count; i++)
        suited += suits(wire->pen, &strokes[i]);
    for (int i = 0; i < count; i++) {
        if (!suits(wire->pen, &strokes[i])) {
            strokes[kept++] = strokes[i];
            continue;
        }
        if (suited <= MOST_TO_ROUTE)
            route(strokes + i, count - i, wire);
        approach(painter, wire, strokes[i].at);
        wire_put(wire, strokes[i].glyph);
        if (wire->cursor.x == painter->shown.width)
            wire->cursor = NOWHERE;
    }
    painter->strokes.count = kept;
}

/* The pen under the cursor comes last, so that the cursor has not far to go. */
static struct pen next_pen(const struct painter *painter, struct pen last)
{
    EACH (stroke, painter->strokes)
        if (!same_pen(stroke->pen, last))
            return stroke->pen;
    return last;
}

void painter_paint(struct painter *painter, const struct canvas *canvas,
                   const struct palette *palette, struct wire *wire)
{
    if (painter->shown.width != canvas->width || painter->shown.height != canvas->height)
        canvas_reset(&painter->shown, canvas->width, canvas->height);
    painter->palette = palette;
    eraser_scroll(&painter->shown, canvas, wire);
    for (int y = 0; y < canvas->height; y++)
        find_strokes(painter, canvas, y, wire);
    struct sg_point cursor = canvas->cursor;
    if (!sg_rect_has((struct rect){0, 0, canvas->width, canvas->height}, cursor))
        cursor = (struct sg_point){0, 0};
    struct pen last = palette_pen(palette, canvas->marks[cursor.y * canvas->width + cursor.x].look);
    paint_with_pen(painter, wire);
    while (painter->strokes.count) {
        wire_take_pen(wire, next_pen(painter, last));
        paint_with_pen(painter, wire);
    }
    approach(painter, wire, cursor);
}

void painter_forget(struct painter *painter)
{
    canvas_free(&painter->shown);
    VEC_FREE(painter->strokes);
}
