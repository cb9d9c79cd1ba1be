/* Views in a journal. An entry holds what changed since the entry before, or else a whole view. */
#ifndef SG_STORE_JOURNAL_FRAME_H
#define SG_STORE_JOURNAL_FRAME_H

#include <sandglass/view.h>

#include "base/pool.h"
#include "store/record.h"

/* What the journal has of one member of the view. */
struct written {
    uint64_t fingerprint;
    uint64_t shape;   /* of a patched list: a fingerprint of all but its numbers */
    VEC(int) numbers; /* of a patched list, row by row */
};

/* What has been written so far. All zeroes are a new writer, which starts with a whole view. */
struct frame_writer {
    int width, height;
    struct sg_cell *cells;
    struct written *members; /* one for each member of the view */
};

/* Adds the view's fields to an entry. */
void frame_write(struct frame_writer *writer, const struct sg_view *view, struct text *line);

/* Leaves it as a new writer. */
void frame_writer_free(struct frame_writer *writer);

/* A view that is rebuilt from entries. All zeroes are one that waits for a whole view. */
struct frame {
    struct sg_view view;
    struct sg_cell *cells;
    struct pool pool; /* the view's strings and lists */
};

bool frame_is_whole(const struct record *record);

/* False if there is no view yet for the record to change. */
bool frame_read(struct frame *frame, const struct record *record);
void frame_free(struct frame *frame);

/* The rest is shared by the reader and the writer. */

/* The cells that a whole view starts from, for the caller to free. */
struct sg_cell *frame_blank_cells(int count);

/* The keys of a list of the view, and then those of a list within one of its rows. */
enum { FRAME_LIST_LEVELS = 2 };
extern const struct list_keys {
    const char *list, *row, *text;
} frame_list_keys[FRAME_LIST_LEVELS];

#endif
