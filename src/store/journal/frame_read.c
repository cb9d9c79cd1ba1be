#include "store/journal/frame.h"

#include "base/number.h"

enum { CELL_CODE_LENGTH = sizeof ":#c0013" - 1 };

/* Where the fields that follow a `list` belong. */
struct cursor {
    const struct row_layout *layout;
    struct frame_rows *rows;
    char *row;
    int member; /* the next one of the row */
};

bool frame_is_whole(const struct record *record)
{
    return record_text(record, "whole") != NULL;
}

void frame_free(struct frame *frame)
{
    free(frame->cells);
    for (int i = 0; i < FRAME_LISTS; i++)
        free(frame->lists[i].bytes);
    sg_pool_free(&frame->strings);
    *frame = (struct frame){0};
}

static void start_whole(struct frame *frame, const char *value)
{
    int size[2] = {0};
    record_ints(value, size, 2);
    frame_free(frame);
    frame->view.width = sg_clamp(size[0], 1, FRAME_SIDE_LIMIT);
    frame->view.height = sg_clamp(size[1], 1, FRAME_SIDE_LIMIT);
    frame->view.cells = frame->cells = frame_blank_cells(frame->view.width * frame->view.height);
    for (int i = 0; i < FRAME_VALUES; i++)
        if (frame_values[i].type == MEMBER_TEXT)
            member_set_text(&frame_values[i], &frame->view, "");
}

static void read_cells(struct frame *frame, const char *code)
{
    long area = frame->view.width * frame->view.height;
    for (long next = 0; *code; code += CELL_CODE_LENGTH, next++) {
        char *colon;
        long skip = strtol(code, &colon, 10);
        code = colon;
        if (skip < 0 || skip >= area - next || *code != ':' ||
            strnlen(code, CELL_CODE_LENGTH) < CELL_CODE_LENGTH)
            return;
        next += skip;
        char flags[] = {code[3], code[4], code[5], code[6], '\0'};
        frame->cells[next] = (struct sg_cell){
            .glyph = (char)sg_clamp(code[1], ' ', '~'),
            .color = (uint8_t)sg_clamp(code[2] - 'a', 0, SG_COLORS - 1),
            .flags = (uint16_t)strtoul(flags, NULL, 16),
        };
    }
}

static struct cursor start_list(struct frame *frame, const char *key)
{
    for (int i = 0; i < FRAME_LISTS; i++)
        if (strcmp(frame_lists[i].key, key) == 0) {
            frame->lists[i].count = 0;
            return (struct cursor){.layout = frame_lists[i].row, .rows = &frame->lists[i]};
        }
    return (struct cursor){0};
}

static void read_row(struct cursor *cursor, const char *numbers)
{
    struct frame_rows *rows = cursor->rows;
    rows->bytes = sg_vec_grow(rows->bytes, rows->count, &rows->room, cursor->layout->size);
    cursor->row = rows->bytes + rows->count++ * cursor->layout->size;
    cursor->member = 0;
    EACH (member, cursor->layout->members) {
        if (member->type == MEMBER_TEXT) {
            member_set_text(member, cursor->row, "");
            continue;
        }
        int number = 0;
        numbers = record_ints(numbers, &number, 1);
        member_set_number(member, cursor->row, number);
        cursor->member++;
    }
}

static void read_member(struct frame *frame, const struct member *member, void *owner,
                        const char *value)
{
    int number;
    if (member->type == MEMBER_TEXT)
        member_set_text(member, owner, sg_pool_intern(&frame->strings, value, strlen(value)));
    else if (record_ints(value, &number, 1))
        member_set_number(member, owner, number);
}

/* A field that this release does not know is passed over. */
static void read_field(struct frame *frame, struct cursor *cursor, const struct record_field *field)
{
    if (strcmp(field->key, "t") == 0) {
        if (cursor->row && cursor->member < cursor->layout->members.count)
            read_member(frame, &cursor->layout->members.items[cursor->member++], cursor->row,
                        field->value);
    } else if (strcmp(field->key, "row") == 0) {
        if (cursor->layout)
            read_row(cursor, field->value);
    } else if (strcmp(field->key, "list") == 0) {
        *cursor = start_list(frame, field->value);
    } else if (strcmp(field->key, "cells") == 0) {
        read_cells(frame, field->value);
    } else {
        for (int i = 0; i < FRAME_VALUES; i++)
            if (strcmp(frame_values[i].key, field->key) == 0)
                read_member(frame, &frame_values[i], &frame->view, field->value);
    }
}

static void keep_on_floor(struct sg_point *at, const struct sg_view *view)
{
    *at = (struct sg_point){sg_min(at->x, view->width - 1), sg_min(at->y, view->height - 1)};
}

/* Makes the view keep the promises of one that comes from a game. */
static void finish_view(struct frame *frame)
{
    struct sg_view *view = &frame->view;
    for (int i = 0; i < FRAME_LISTS; i++) {
        const struct frame_rows *rows = &frame->lists[i];
        const struct row_layout *layout = frame_lists[i].row;
        memcpy((char *)view + frame_lists[i].items, &rows->bytes, sizeof rows->bytes);
        memcpy((char *)view + frame_lists[i].count, &rows->count, sizeof rows->count);
        EACH (member, layout->members)
            for (int row = 0; strcmp(member->key, "at.x") == 0 && row < rows->count; row++)
                keep_on_floor((void *)(rows->bytes + row * layout->size + member->offset), view);
    }
    keep_on_floor(&view->at, view);
    if (view->killer && !*view->killer)
        view->killer = NULL;
    if (view->state != SG_LOST || !view->cause)
        view->cause = view->state == SG_LOST ? "" : NULL;
}

bool frame_read(struct frame *frame, const struct record *record)
{
    if (frame_is_whole(record))
        start_whole(frame, record_text(record, "whole"));
    if (!frame->cells)
        return false;
    for (int i = 0; i < FRAME_LISTS; i++)
        if (frame_lists[i].fleeting)
            frame->lists[i].count = 0;
    struct cursor cursor = {0};
    EACH (field, record->fields)
        read_field(frame, &cursor, field);
    finish_view(frame);
    return true;
}
