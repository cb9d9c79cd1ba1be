/* A journal may be damaged, or from a later release. So what is unknown is skipped, and every value
 * is brought into the range that front ends rely on. */
#include "store/journal/frame.h"

#include "base/number.h"
#include "store/view_layout.h"

enum { CELL_CODE_LENGTH = sizeof ":#c0013" - 1, SIDE_LIMIT = 512 };

/* The list that rows are being added to. */
struct cursor {
    const struct member *list; /* NULL if there is none, or it is unknown */
    void *owner;
    int room;      /* for rows, in the list's array */
    char *row;     /* the last one, or NULL */
    int next_text; /* where in the row's layout to look for the next text */
};

bool frame_is_whole(const struct record *record)
{
    return record_text(record, "whole") != NULL;
}

void frame_free(struct frame *frame)
{
    free(frame->cells);
    sg_pool_free(&frame->pool);
    *frame = (struct frame){0};
}

static int known_color(int color)
{
    return color >= 0 && color < SG_COLORS ? color : SG_COLOR_PLAIN;
}

static void set_number(const struct sg_view *view, const struct member *member, void *owner,
                       int number)
{
    if (member->type == MEMBER_COLOR)
        number = known_color(number);
    else if (member->type == MEMBER_X || member->type == MEMBER_Y)
        number = sg_clamp(number, 0, (member->type == MEMBER_X ? view->width : view->height) - 1);
    else
        number = sg_clamp(number, member->least, member->most);
    member_set_number(member, owner, number);
}

static void set_text(struct frame *frame, const struct member *member, void *owner,
                     const char *text)
{
    member_set_text(member, owner, sg_pool_string(&frame->pool, text));
}

static const struct member *find_member(const struct layout *layout, const char *name)
{
    EACH (member, layout->members)
        if ((member->uses & IN_JOURNAL) && strcmp(member->name, name) == 0)
            return member;
    return NULL;
}

static void start_whole(struct frame *frame, const char *value)
{
    int size[2] = {0};
    record_ints(value, size, 2);
    frame_free(frame);
    frame->view.width = sg_clamp(size[0], 1, SIDE_LIMIT);
    frame->view.height = sg_clamp(size[1], 1, SIDE_LIMIT);
    frame->view.cells = frame->cells = frame_blank_cells(frame->view.width * frame->view.height);
    EACH (member, view_layout.members)
        if (member->type == MEMBER_TEXT)
            member_set_text(member, &frame->view, "");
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
            .color = (uint8_t)known_color(code[2] - 'a'),
            .flags = (uint16_t)strtoul(flags, NULL, 16),
        };
    }
}

/* Empties the list, and keeps its array for the new rows. */
static struct cursor start_list(const struct member *list, void *owner)
{
    if (!list || list->type != MEMBER_LIST)
        return (struct cursor){0};
    struct rows rows = member_rows(list, owner);
    member_set_rows(list, owner, (struct rows){rows.bytes, 0});
    return (struct cursor){.list = list, .owner = owner, .room = rows.count};
}

static char *add_row(struct frame *frame, struct cursor *cursor)
{
    struct rows rows = member_rows(cursor->list, cursor->owner);
    size_t size = cursor->list->row->size;
    if (rows.count == cursor->room) {
        cursor->room = 2 * rows.count + 1;
        char *grown = sg_pool_alloc(&frame->pool, (size_t)cursor->room, size);
        rows.bytes = rows.count ? memcpy(grown, rows.bytes, rows.count * size) : grown;
    }
    char *row = memset(rows.bytes + rows.count++ * size, 0, size);
    member_set_rows(cursor->list, cursor->owner, rows);
    return row;
}

/* Numbers that an earlier release did not write are 0. */
static void read_row(struct frame *frame, struct cursor *cursor, const char *numbers)
{
    cursor->row = add_row(frame, cursor);
    cursor->next_text = 0;
    EACH (member, cursor->list->row->members) {
        if (member->type == MEMBER_TEXT) {
            member_set_text(member, cursor->row, "");
        } else if ((member->uses & IN_JOURNAL) && member_is_number(member)) {
            int number = 0;
            numbers = record_ints(numbers, &number, 1);
            set_number(&frame->view, member, cursor->row, number);
        }
    }
}

static void read_row_text(struct frame *frame, struct cursor *cursor, const char *text)
{
    const struct layout *layout = cursor->list->row;
    while (cursor->next_text < layout->members.count) {
        const struct member *member = &layout->members.items[cursor->next_text++];
        if ((member->uses & IN_JOURNAL) && member->type == MEMBER_TEXT) {
            set_text(frame, member, cursor->row, text);
            return;
        }
    }
}

/* False if the field is not part of a list. */
static bool read_list_field(struct frame *frame, struct cursor cursors[FRAME_LIST_LEVELS],
                            const struct record_field *field)
{
    struct cursor *outer = &cursors[0], *inner = &cursors[1];
    for (struct cursor *cursor = outer; cursor <= inner; cursor++) {
        const struct list_keys *keys = &frame_list_keys[cursor - cursors];
        if (strcmp(field->key, keys->text) == 0) {
            if (cursor->row)
                read_row_text(frame, cursor, field->value);
        } else if (strcmp(field->key, keys->row) == 0) {
            if (cursor->list)
                read_row(frame, cursor, field->value);
        } else if (strcmp(field->key, keys->list) != 0) {
            continue;
        } else if (cursor == outer) {
            *outer = start_list(find_member(&view_layout, field->value), &frame->view);
        } else if (outer->row) {
            *inner = start_list(find_member(outer->list->row, field->value), outer->row);
        }
        if (cursor == outer)
            *inner = (struct cursor){0};
        return true;
    }
    return false;
}

/* Sets the number at this place among all those of a list. */
static void patch_number(struct frame *frame, const struct member *list, int place, int number)
{
    struct rows rows = member_rows(list, &frame->view);
    for (int i = 0; i < rows.count && place >= 0; i++)
        EACH (member, list->row->members)
            if ((member->uses & IN_JOURNAL) && member_is_number(member) && place-- == 0)
                set_number(&frame->view, member, rows.bytes + i * list->row->size, number);
}

static void read_patch(struct frame *frame, const struct member *list, const char *pairs)
{
    for (int pair[2]; (pairs = record_ints(pairs, pair, 2));)
        patch_number(frame, list, pair[0], pair[1]);
}

static void read_value(struct frame *frame, const struct record_field *field)
{
    const struct member *member = find_member(&view_layout, field->key);
    int number;
    if (member && member->type == MEMBER_TEXT)
        set_text(frame, member, &frame->view, field->value);
    else if (member && member->patched)
        read_patch(frame, member, field->value);
    else if (member && member_is_number(member) && record_ints(field->value, &number, 1))
        set_number(&frame->view, member, &frame->view, number);
}

/* The journal has "" for NULL, and one of release 1 has nothing for the stairs. */
static void restore_nulls(struct sg_view *view)
{
    if (!view->goal_count)
        view->stairs_ms = -1;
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
    EACH (member, view_layout.members)
        if (member->per_command)
            start_list(member, &frame->view);
    struct cursor cursors[FRAME_LIST_LEVELS] = {0};
    EACH (field, record->fields) {
        if (strcmp(field->key, "cells") == 0)
            read_cells(frame, field->value);
        else if (!read_list_field(frame, cursors, field))
            read_value(frame, field);
    }
    restore_nulls(&frame->view);
    return true;
}
