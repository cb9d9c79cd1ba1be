#include "tui/term/scroll_and_clear.h"

#include <string.h>

/* Fewer cells than this are cheaper to paint one by one. */
enum { WORTH_CELLS = 9, SCROLLING_ROWS = 3 };

static struct mark *row_of(const struct canvas *canvas, int y)
{
    return canvas->marks + y * canvas->width;
}

static void drop_reverse(struct wire *wire)
{
    if (wire->pen.effects & REVERSE)
        wire_take_pen(wire, (struct pen){HUE_DEFAULT, 0});
}

/* The glyphs of the last rows that would be right if those rows moved up by so many. */
static int matches(const struct canvas *shown, const struct canvas *wanted, int by)
{
    int count = 0;
    for (int y = shown->height - SCROLLING_ROWS; y + by < shown->height; y++) {
        const struct mark *have = row_of(shown, y + by), *want = row_of(wanted, y);
        for (int x = 0; x < shown->width; x++)
            count += want[x].glyph != ' ' && want[x].glyph == have[x].glyph &&
                     want[x].look == have[x].look;
    }
    return count;
}

void eraser_scroll(struct canvas *shown, const struct canvas *wanted, struct wire *wire)
{
    int top = shown->height - SCROLLING_ROWS;
    if (!wire->delete_row || top < 0 ||
        matches(shown, wanted, 1) < matches(shown, wanted, 0) + WORTH_CELLS)
        return;
    drop_reverse(wire);
    wire_move(wire, (struct sg_point){0, top});
    wire_add(wire, wire->delete_row);
    memmove(row_of(shown, top), row_of(shown, top + 1),
            sizeof(struct mark) * (size_t)shown->width * (SCROLLING_ROWS - 1));
    canvas_fill(shown, (struct rect){0, shown->height - 1, shown->width, 1}, PLAIN, ' ');
}

/* The cells from `start` to before `end` are to be blank. */
static void blank_stretch(struct canvas *shown, int y, int start, int end, struct wire *wire)
{
    const struct mark *row = row_of(shown, y);
    int first = end, last = start;
    for (int x = start; x < end; x++) {
        if (!canvas_is_blank(row[x])) {
            first = first < x ? first : x;
            last = x;
        }
    }
    bool to_edge = end == shown->width && wire->blank_right, from_edge = !start && wire->blank_left;
    if (last - first < WORTH_CELLS || !(to_edge || from_edge || wire->blank_some))
        return;
    drop_reverse(wire);
    wire_move(wire, (struct sg_point){from_edge && !to_edge ? last : first, y});
    if (to_edge || from_edge)
        wire_add(wire, to_edge ? wire->blank_right : wire->blank_left);
    else
        wire_add_count(wire, wire->blank_some, last + 1 - first);
    canvas_fill(shown, (struct rect){first, y, last + 1 - first, 1}, PLAIN, ' ');
}

void eraser_blank(struct canvas *shown, const struct canvas *wanted, int y, struct wire *wire)
{
    const struct mark *row = row_of(wanted, y);
    for (int x = 0, start = 0; x <= wanted->width; x++) {
        if (x < wanted->width && canvas_is_blank(row[x]))
            continue;
        if (x - start > WORTH_CELLS)
            blank_stretch(shown, y, start, x, wire);
        start = x + 1;
    }
}
