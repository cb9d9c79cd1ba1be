#include "tui/term/scroll.h"

#include <string.h>

/* Scrolling pays if it saves painting this many glyphs. */
enum { WORTH_SCROLLING = 9 };

/* How many glyphs of the last rows would be right if those rows moved up `by` rows. */
static int matches(const struct canvas *shown, const struct canvas *wanted, int by)
{
    int count = 0;
    for (int y = shown->height - wanted->log_rows; y + by < shown->height; y++) {
        const struct tile *have = canvas_row(shown, y + by), *want = canvas_row(wanted, y);
        for (int x = 0; x < shown->width; x++)
            count += want[x].glyph != ' ' && canvas_same_tiles(&want[x], &have[x], 1);
    }
    return count;
}

void scroll_last_rows(struct canvas *shown, const struct canvas *wanted, struct output *output)
{
    int top = shown->height - wanted->log_rows;
    if (!output->delete_row || wanted->log_rows < 2 ||
        canvas_same_tiles(canvas_row(shown, top), canvas_row(wanted, top),
                          shown->width * wanted->log_rows) ||
        matches(shown, wanted, 1) < matches(shown, wanted, 0) + WORTH_SCROLLING)
        return;
    output_prepare_erase(output);
    output_move(output, (struct sg_point){0, top});
    output_add(output, output->delete_row);
    memmove(canvas_row(shown, top), canvas_row(shown, top + 1),
            sizeof(struct tile) * (size_t)(shown->width * (wanted->log_rows - 1)));
    canvas_fill(shown, (struct rect){0, shown->height - 1, shown->width, 1}, PLAIN, ' ');
}
