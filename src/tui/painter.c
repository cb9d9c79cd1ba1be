#include "tui/painter.h"

/* Beyond this many strokes of one pen, reading order is as short as any. */
enum { MOST_TO_ROUTE = 48 };

static bool same_pen(struct pen a, struct pen b)
{
    return a.hue == b.hue && a.effects == b.effects;
}

static bool is_blank(wchar_t glyph, unsigned effects)
{
    return glyph == ' ' && !(effects & REVERSE);
}

static bool suits(struct pen pen, const struct stroke *stroke)
{
    return is_blank(stroke->glyph, stroke->pen.effects) ? is_blank(' ', pen.effects)
                                                        : same_pen(pen, stroke->pen);
}

static bool looks_alike(const struct palette *palette, struct mark a, struct mark b)
{
    return a.glyph == b.glyph &&
           (a.look == b.look || is_blank(a.glyph, a.look | b.look) ||
            same_pen(palette_pen(palette, a.look), palette_pen(palette, b.look)));
}

static void find_strokes(struct painter *painter, const struct canvas *canvas,
                         const struct palette *palette)
{
    painter->strokes.count = 0;
    /* Not the last cell: writing there scrolls some terminals. */
    for (int i = 0; i < canvas->width * canvas->height - 1; i++) {
        struct mark mark = canvas->marks[i];
        if (mark.glyph && !looks_alike(palette, mark, painter->shown.marks[i]))
            VEC_PUSH(painter->strokes, (struct stroke){{i % canvas->width, i / canvas->width},
                                                       mark.glyph,
                                                       palette_pen(palette, mark.look)});
        painter->shown.marks[i] = mark;
    }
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
        wire_move(wire, strokes[i].at);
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
    find_strokes(painter, canvas, palette);
    struct sg_point cursor = canvas->cursor;
    if (!sg_rect_has((struct rect){0, 0, canvas->width, canvas->height}, cursor))
        cursor = (struct sg_point){0, 0};
    struct pen last = palette_pen(palette, canvas->marks[cursor.y * canvas->width + cursor.x].look);
    paint_with_pen(painter, wire);
    while (painter->strokes.count) {
        wire_take_pen(wire, next_pen(painter, last));
        paint_with_pen(painter, wire);
    }
    wire_move(wire, cursor);
}

void painter_forget(struct painter *painter)
{
    canvas_free(&painter->shown);
    VEC_FREE(painter->strokes);
}
