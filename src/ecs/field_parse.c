/* From a field's spelling to its value. */
#include <errno.h>
#include <limits.h>

#include "base/names.h"
#include "ecs/field.h"

#define SPACES " \t\r\n"

enum { FARTHEST_CELL = 4096 };

/* A copy with no space at either end and single spaces inside, so that text may be wrapped. */
static char *tidy(const char *spelling)
{
    struct text text = {0};
    for (spelling += strspn(spelling, SPACES); *spelling; spelling += strspn(spelling, SPACES)) {
        size_t word = strcspn(spelling, SPACES);
        sg_text_add_bytes(&text, " ", text.length > 0);
        sg_text_add_bytes(&text, spelling, word);
        spelling += word;
    }
    return sg_text_take(&text);
}

static bool read_int(const char **cursor, int least, int most, int *value)
{
    char *end;
    errno = 0;
    long long number = strtoll(*cursor, &end, 10);
    if (end == *cursor || errno || number < least || number > most)
        return false;
    *cursor = end;
    *value = (int)number;
    return true;
}

static bool read_point(const char **cursor, struct sg_point *point)
{
    return read_int(cursor, -FARTHEST_CELL, FARTHEST_CELL, &point->x) && *(*cursor)++ == ',' &&
           read_int(cursor, -FARTHEST_CELL, FARTHEST_CELL, &point->y);
}

static bool read_cells(const char *spelling, struct cell_list *cells)
{
    for (cells->count = 0; *spelling; cells->count++)
        if (cells->count == MOST_CELLS || !read_point(&spelling, &cells->items[cells->count]))
            return false;
    return true;
}

static bool read_choice(const char *spelling, const char *const *choices, unsigned *value)
{
    for (*value = 0; choices[*value]; ++*value)
        if (sg_same_name(choices[*value], spelling))
            return true;
    return false;
}

static bool read_names(const char *spelling, struct pool *strings, struct name_list *names)
{
    for (names->count = 0; *spelling; spelling += strspn(spelling, ", ")) {
        size_t span = strcspn(spelling, ",");
        if (!span || names->count == MOST_NAMES)
            return false;
        size_t length = span - (spelling[span - 1] == ' ');
        names->items[names->count++] = sg_pool_intern(strings, spelling, length);
        spelling += span;
    }
    return true;
}

union value {
    int number;
    bool truth;
    char glyph;
    unsigned choice;
    const char *text;
    struct name_list names;
    struct sg_point point;
    struct cell_list cells;
};

/* Returns the size of the value that was read, or 0. */
static size_t read_value(const struct field *field, const char *spelling, struct pool *strings,
                         union value *value)
{
    size_t length = strlen(spelling);
    if (length > LONGEST_TEXT || !sg_is_plain_text(spelling))
        return 0;
    switch (field->kind) {
    case FIELD_INT:
        return sizeof value->number *
               (read_int(&spelling, field->least, field->most, &value->number) && !*spelling);
    case FIELD_ENTITY:
        return sizeof value->number *
               (read_int(&spelling, 0, INT_MAX, &value->number) && !*spelling);
    case FIELD_BOOL:
        value->truth = sg_same_name(spelling, "true");
        return sizeof value->truth * (value->truth || sg_same_name(spelling, "false"));
    case FIELD_GLYPH:
        value->glyph = *spelling;
        return length == 1;
    case FIELD_CHOICE:
        return sizeof value->choice * read_choice(spelling, field->choices, &value->choice);
    case FIELD_TEXT:
    case FIELD_NAME:
        value->text = length ? sg_pool_intern(strings, spelling, length) : NULL;
        return sizeof value->text;
    case FIELD_NAMES:
        return sizeof value->names * read_names(spelling, strings, &value->names);
    case FIELD_POINT:
        return sizeof value->point * (read_point(&spelling, &value->point) && !*spelling);
    case FIELD_CELLS:
        return sizeof value->cells * read_cells(spelling, &value->cells);
    case FIELD_SUBJECT:
        break;
    }
    return 0;
}

static void explain_fault(const struct field *field, const char *spelling, struct text *diagnostic)
{
    struct guess guess = {.wrong = spelling};
    for (const char *const *choice = field->choices; choice && *choice; choice++)
        sg_guess_offer(&guess, *choice);
    sg_text_add(diagnostic, "expected ");
    sg_field_print_type(field, diagnostic);
    sg_guess_tell(&guess, diagnostic);
}

bool sg_field_parse(const struct field *field, void *record, const char *spelling,
                    struct pool *strings, struct text *diagnostic)
{
    char *tidied = tidy(spelling);
    union value value;
    memset(&value, 0, sizeof value);
    size_t size = read_value(field, tidied, strings, &value);
    if (size)
        memcpy((char *)record + field->offset, &value, size);
    else
        explain_fault(field, tidied, diagnostic);
    free(tidied);
    return size > 0;
}
