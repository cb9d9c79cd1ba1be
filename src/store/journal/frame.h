/* Views in a journal: each record holds what changed since the one before, or a whole view. */
#ifndef SG_STORE_JOURNAL_FRAME_H
#define SG_STORE_JOURNAL_FRAME_H

#include <sandglass/view.h>

#include "base/pool.h"
#include "store/journal/frame_layout.h"
#include "store/record.h"

/* What a reader knows so far. All zeroes are a fresh one, which starts with a whole view. */
struct frame_writer {
    int width, height;
    struct sg_cell *cells;
    uint64_t values[FRAME_VALUES], lists[FRAME_LISTS]; /* a number, or the hash of anything else */
};

/* Adds fields to a line that has one already. */
void frame_write(struct frame_writer *writer, const struct sg_view *view, struct text *line);

/* Leaves a fresh one. */
void frame_writer_free(struct frame_writer *writer);

/* A view that is built from records. All zeroes are one that waits for a whole view. */
struct frame {
    struct sg_view view;
    struct sg_cell *cells;
    struct frame_rows {
        char *bytes;
        int count, room;
    } lists[FRAME_LISTS];
    struct pool strings;
};

bool frame_is_whole(const struct record *record);

/* False if there is no view yet for the record to change. */
bool frame_read(struct frame *frame, const struct record *record);
void frame_free(struct frame *frame);

/* What every cell is before a whole view fills it in. */
#define BLANK_CELL ((struct sg_cell){' ', SG_COLOR_PLAIN, 0})

/* An array of blank cells, for the caller to free. */
struct sg_cell *frame_blank_cells(int count);

#endif
