#include "store/journal/frame.h"

#include "base/hash.h"
#include "store/view_layout.h"

const struct list_keys frame_list_keys[FRAME_LIST_LEVELS] = {{"list", "row", "t"},
                                                             {"sublist", "subrow", "subt"}};

struct sg_cell *frame_blank_cells(int count)
{
    struct sg_cell *cells = sg_alloc((size_t)count, sizeof *cells);
    for (int i = 0; i < count; i++)
        cells[i] = (struct sg_cell){' ', SG_COLOR_PLAIN, 0};
    return cells;
}

static const char *text_of(const struct member *member, const void *owner)
{
    const char *text = member_text(member, owner);
    return text ? text : "";
}

/* Changes when the member does. It is 0 for the number 0 and for an empty list. */
static uint64_t fingerprint(const struct member *member, const void *owner)
{
    if (!(member->uses & IN_JOURNAL))
        return 0;
    if (member->type == MEMBER_TEXT)
        return sg_hash_string(HASH_START, text_of(member, owner));
    if (member->type != MEMBER_LIST)
        return (uint64_t)member_number(member, owner);
    struct rows rows = member_rows(member, owner);
    uint64_t hash = rows.count ? HASH_START : 0;
    for (int i = 0; i < rows.count; i++)
        EACH (inner, member->row->members)
            hash = sg_hash_number(hash, fingerprint(inner, rows.bytes + i * member->row->size));
    return hash;
}

/* A row is one field with all its numbers, then a field for each text, and then its own lists. */
static void write_list(const struct member *list, const void *owner, int level, struct text *line)
{
    const struct list_keys *keys = &frame_list_keys[level];
    struct rows rows = member_rows(list, owner);
    record_add(line, keys->list, "%s", list->name);
    for (int i = 0; i < rows.count; i++) {
        const char *row = rows.bytes + i * list->row->size;
        int numbers = 0;
        record_add(line, keys->row, "%s", "");
        EACH (member, list->row->members)
            if ((member->uses & IN_JOURNAL) && member_is_number(member))
                sg_text_add(line, numbers++ ? ",%d" : "%d", member_number(member, row));
        EACH (member, list->row->members)
            if ((member->uses & IN_JOURNAL) && member->type == MEMBER_TEXT)
                record_add(line, keys->text, "%s", text_of(member, row));
        EACH (member, list->row->members)
            if (member->type == MEMBER_LIST && fingerprint(member, row))
                write_list(member, row, level + 1, line);
    }
}

static struct written take_stock(const struct member *list, const struct sg_view *view)
{
    struct rows rows = member_rows(list, view);
    struct written stock = {.shape = sg_hash_number(HASH_START, (uint64_t)rows.count)};
    for (int i = 0; i < rows.count; i++) {
        const char *row = rows.bytes + i * list->row->size;
        EACH (member, list->row->members)
            if ((member->uses & IN_JOURNAL) && member_is_number(member))
                VEC_PUSH(stock.numbers, member_number(member, row));
            else
                stock.shape = sg_hash_number(stock.shape, fingerprint(member, row));
    }
    return stock;
}

/* While a list keeps its rows and their texts, a field under its own name has a pair for each
 * number that changed: its place among all the list's numbers, and its value. */
static void write_patched(const struct member *list, const struct sg_view *view,
                          struct written *written, struct text *line)
{
    struct written latest = take_stock(list, view);
    if (latest.shape != written->shape)
        write_list(list, view, 0, line);
    for (int i = 0, pairs = 0; latest.shape == written->shape && i < latest.numbers.count; i++) {
        if (latest.numbers.items[i] == written->numbers.items[i])
            continue;
        if (pairs++)
            sg_text_add(line, ",%d,%d", i, latest.numbers.items[i]);
        else
            record_add(line, list->name, "%d,%d", i, latest.numbers.items[i]);
    }
    latest.fingerprint = written->fingerprint;
    VEC_FREE(written->numbers);
    *written = latest;
}

static void write_if_changed(const struct member *member, const struct sg_view *view,
                             struct written *written, struct text *line)
{
    uint64_t latest = fingerprint(member, view);
    if (latest == written->fingerprint)
        return;
    written->fingerprint = member->per_command ? 0 : latest;
    if (member->patched)
        write_patched(member, view, written, line);
    else if (member->type == MEMBER_LIST)
        write_list(member, view, 0, line);
    else if (member->type == MEMBER_TEXT)
        record_add(line, member->name, "%s", text_of(member, view));
    else
        record_add(line, member->name, "%d", member_number(member, view));
}

_Static_assert(SG_COLORS <= 26, "the journal has one letter for the colour of a cell");

/* The first cell from `i` on that differs, or else `area`. Few do, so it goes in strides. */
static int next_change(const struct sg_cell *known, const struct sg_cell *cells, int i, int area)
{
    enum { STRIDE = 32 };
    while (i < area && memcmp(&cells[i], &known[i], sizeof *cells) == 0) {
        i++;
        while (i % STRIDE == 0 && i + STRIDE <= area &&
               memcmp(&cells[i], &known[i], STRIDE * sizeof *cells) == 0)
            i += STRIDE;
    }
    return i;
}

/* For each cell that changed: how many to skip, a colon, its glyph, a letter for its colour and
 * four hexadecimal digits of flags. */
static void write_cells(struct sg_cell *known, const struct sg_view *view, struct text *line)
{
    static const char hex[] = "0123456789abcdef";
    int next = 0, area = view->width * view->height;
    for (int i; (i = next_change(known, view->cells, next, area)) < area;) {
        struct sg_cell cell = view->cells[i];
        known[i] = cell;
        if (next == 0)
            record_add(line, "cells", "%s", "");
        if (i > next)
            sg_text_add_int(line, i - next);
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
        writer->members = sg_alloc((size_t)view_layout.members.count, sizeof *writer->members);
        record_add(line, "whole", "%d,%d", view->width, view->height);
    }
    for (int i = 0; i < view_layout.members.count; i++)
        write_if_changed(&view_layout.members.items[i], view, &writer->members[i], line);
    write_cells(writer->cells, view, line);
}

void frame_writer_free(struct frame_writer *writer)
{
    free(writer->cells);
    for (int i = 0; writer->members && i < view_layout.members.count; i++)
        VEC_FREE(writer->members[i].numbers);
    free(writer->members);
    *writer = (struct frame_writer){0};
}
