/* From a field's spelling to its value. */
#include <errno.h>
#include <limits.h>

#include "base/names.h"
#include "ecs/field.h"

enum { FARTHEST_CELL = 4096 };

/* The length of a spelling that is printable ASCII and needs no tidying, as most are; or else 0. */
static size_t length_if_simple(const char *spelling)
{
    const unsigned char *start = (const unsigned char *)spelling, *at = start;
    while ((*at > ' ' && *at <= '~') || (*at == ' ' && at > start && at[1] > ' '))
        at++;
    return *at ? 0 : (size_t)(at - start);
}

/* A copy with no space at either end and single spaces inside, so that text may be wrapped. */
static char *tidy(const char *spelling)
{
    char *tidied = sg_resize(NULL, strlen(spelling) + 1), *end = tidied;
    for (bool gap = false; *spelling; spelling++) {
        bool space =
            *spelling == ' ' || *spelling == '\t' || *spelling == '\r' || *spelling == '\n';
        if (!space && gap && end > tidied)
            *end++ = ' ';
        if (!space)
            *end++ = *spelling;
        gap = space;
    }
    *end = '\0';
    return tidied;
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
    for (*cells = (struct cell_list){0}; *spelling; cells->count++)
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
    const char *items[MOST_NAMES];
    int count = 0;
    for (; *spelling; spelling += strspn(spelling, ", ")) {
        size_t span = strcspn(spelling, ",");
        if (!span || count == MOST_NAMES)
            return false;
        items[count++] = sg_pool_intern(strings, spelling, span - (spelling[span - 1] == ' '));
        spelling += span;
    }
    memset(names, 0, sizeof *names); /* with its padding, since parts are compared as bytes */
    names->items = count ? sg_pool_share(strings, items, (size_t)count * sizeof *items) : NULL;
    names->count = count;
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
static size_t read_value(const struct field *field, const char *spelling, size_t length,
                         struct pool *strings, union value *value)
{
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
    size_t length = length_if_simple(spelling);
    char *tidied = length ? NULL : tidy(spelling);
    if (tidied) {
        spelling = tidied;
        length = strlen(tidied);
    }
    union value value;
    bool legible = length <= LONGEST_TEXT && (!tidied || sg_is_plain_text(tidied));
    size_t size = legible ? read_value(field, spelling, length, strings, &value) : 0;
    if (size)
        memcpy((char *)record + field->offset, &value, size);
    else
        explain_fault(field, spelling, diagnostic);
    free(tidied);
    return size > 0;
}
