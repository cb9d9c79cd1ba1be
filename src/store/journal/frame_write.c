#include "store/journal/frame.h"

#include "base/hash.h"

struct sg_cell *frame_blank_cells(int count)
{
    struct sg_cell *cells = sg_alloc((size_t)count, sizeof *cells);
    for (int i = 0; i < count; i++)
        cells[i] = BLANK_CELL;
    return cells;
}

/* Equal for equal values, so that only changes are written. */
static uint64_t fingerprint(const struct member *member, const void *owner)
{
    if (member->type == MEMBER_TEXT)
        return sg_hash_string(HASH_START, member_text(member, owner));
    return (uint64_t)member_number(member, owner);
}

static void write_value(const struct member *member, const struct sg_view *view, struct text *line)
{
    if (member->type == MEMBER_TEXT)
        record_add(line, member->key, "%s", member_text(member, view));
    else
        record_add(line, member->key, "%d", member_number(member, view));
}

/* The numbers go in one field, and each string in a field of its own. */
static void write_row(const struct row_layout *layout, const void *row, struct text *line)
{
    EACH (member, layout->members) {
        if (member->type == MEMBER_TEXT)
            record_add(line, "t", "%s", member_text(member, row));
        else if (member == layout->members.items)
            record_add(line, "row", "%d", member_number(member, row));
        else
            sg_text_add(line, ",%d", member_number(member, row));
    }
}

static void write_list(const struct list_layout *list, const struct sg_view *view, uint64_t *known,
                       struct text *line)
{
    const char *rows;
    int count;
    memcpy(&rows, (const char *)view + list->items, sizeof rows);
    memcpy(&count, (const char *)view + list->count, sizeof count);
    uint64_t latest = 0;
    for (int i = 0; i < count; i++)
        EACH (member, list->row->members)
            latest = sg_hash_number(latest, fingerprint(member, rows + i * list->row->size));
    if (latest == *known)
        return;
    *known = list->fleeting ? 0 : latest;
    record_add(line, "list", "%s", list->key);
    for (int i = 0; i < count; i++)
        write_row(list->row, rows + i * list->row->size, line);
}

/* For each cell that changed: how many to skip, a colon, its glyph, a letter for its colour and
 * four hexadecimal digits of flags. */
static void write_cells(struct sg_cell *known, const struct sg_view *view, struct text *line)
{
    static const char hex[] = "0123456789abcdef";
    int next = 0;
    for (int i = 0, area = view->width * view->height; i < area; i++) {
        struct sg_cell cell = view->cells[i];
        if (memcmp(&cell, &known[i], sizeof cell) == 0)
            continue;
        known[i] = cell;
        if (next == 0)
            record_add(line, "cells", "%s", "");
        if (i > next)
            sg_text_add(line, "%d", i - next);
        next = i + 1;
        char code[] = {':',
                       cell.glyph >= ' ' && cell.glyph <= '~' ? cell.glyph : ' ',
                       (char)('a' + cell.color),
                       hex[cell.flags >> 12],
                       hex[cell.flags >> 8 & 15],
                       hex[cell.flags >> 4 & 15],
                       hex[cell.flags & 15]};
        sg_text_add_bytes(line, code, sizeof code);
    }
}

void frame_write(struct frame_writer *writer, const struct sg_view *view, struct text *line)
{
    if (!writer->cells || writer->width != view->width || writer->height != view->height) {
        frame_writer_free(writer);
        writer->width = view->width;
        writer->height = view->height;
        writer->cells = frame_blank_cells(view->width * view->height);
        record_add(line, "whole", "%d,%d", view->width, view->height);
    }
    for (int i = 0; i < FRAME_VALUES; i++) {
        uint64_t latest = fingerprint(&frame_values[i], view);
        if (latest != writer->values[i])
            write_value(&frame_values[i], view, line);
        writer->values[i] = latest;
    }
    for (int i = 0; i < FRAME_LISTS; i++)
        write_list(&frame_lists[i], view, &writer->lists[i], line);
    write_cells(writer->cells, view, line);
}

void frame_writer_free(struct frame_writer *writer)
{
    free(writer->cells);
    *writer = (struct frame_writer){0};
}
