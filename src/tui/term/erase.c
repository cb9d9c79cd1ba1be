#include "tui/term/erase.h"

/* Fewer cells than this are cheaper to paint one by one. */
enum { WORTH_ERASING = 9 };

/* Erases columns `start` to `end` - 1, if enough of them show something for that to pay. */
static void blank_stretch(struct canvas *shown, int y, int start, int end, struct output *output)
{
    const struct tile *row = canvas_row(shown, y);
    int first = end, last = start;
    for (int x = start; x < end; x++) {
        if (!canvas_is_blank(&row[x])) {
            first = first < x ? first : x;
            last = x;
        }
    }
    bool to_edge = end == shown->width && output->blank_right,
         from_edge = !start && output->blank_left;
    if (last - first < WORTH_ERASING || !(to_edge || from_edge || output->blank_some))
        return;
    output_prepare_erase(output);
    output_move(output, (struct sg_point){from_edge && !to_edge ? last : first, y});
    if (to_edge || from_edge)
        output_add(output, to_edge ? output->blank_right : output->blank_left);
    else
        output_add_count(output, output->blank_some, last + 1 - first);
    canvas_fill(shown, (struct rect){first, y, last + 1 - first, 1}, PLAIN, ' ');
}

void erase_blank_stretches(struct canvas *shown, const struct canvas *wanted, int y,
                           struct output *output)
{
    const struct tile *row = canvas_row(wanted, y);
    for (int x = 0, start = 0; x <= wanted->width; x++) {
        if (x < wanted->width && canvas_is_blank(&row[x]))
            continue;
        if (x - start > WORTH_ERASING)
            blank_stretch(shown, y, start, x, output);
        start = x + 1;
    }
}
