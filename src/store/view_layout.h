/* The one description of struct sg_view, from which journals are written and read and the JSON of
 * `script` is printed. A new member of the view needs one row in view_layout.c.
 *
 * Names are part of both formats, and so is the order of the numbers and of the texts in a list's
 * row. So add to a row's layout only at its end, and change nothing. */
#ifndef SG_STORE_VIEW_LAYOUT_H
#define SG_STORE_VIEW_LAYOUT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/vec.h"

enum member_type {
    /* Numbers come first. */
    MEMBER_NUMBER,
    MEMBER_BOOL,
    MEMBER_X, /* of a cell on the floor */
    MEMBER_Y,
    MEMBER_COLOR,
    MEMBER_TEXT,
    MEMBER_LIST,
    /* The rest are for JSON only. */
    MEMBER_POINT,
    MEMBER_BIT, /* whether a number has the bit `most` */
    MEMBER_SEED,
};

/* Where a member appears. */
enum member_use {
    IN_JOURNAL = 1 << 0,
    IN_STATE = 1 << 1, /* in the JSON of every answer */
    IN_VIEW = 1 << 2,  /* in the JSON of the `view` command, or of a row */
};

struct member {
    const char *name;
    unsigned uses; /* enum member_use */
    enum member_type type;
    size_t offset, size;
    int least, most; /* numbers from a journal are clamped to these, as it may be damaged */

    const struct layout *row; /* of a list, whose `offset` is that of its pointer */
    size_t count_offset;
    bool per_command; /* a list that is empty unless the last command filled it */
    bool patched; /* a list whose numbers change at most steps, so the journal has only the changes
                   */

    const char *json_name;                /* if it is not `name` */
    const char *(*json_word)(int value);  /* for a number that JSON gives as a word */
    bool (*json_when)(const void *owner); /* NULL for always */
};

struct layout {
    size_t size;
    SPAN(struct member) members;
    bool json_bare;  /* JSON gives the one member's value, with no object around it */
    bool json_keyed; /* JSON gives the list as an object: a row's first member names its second */
};

extern const struct layout view_layout;

/* `owner` is the view or the row that has the member. */

bool member_is_number(const struct member *member);
int member_number(const struct member *member, const void *owner);
void member_set_number(const struct member *member, void *owner, int number);

/* May be NULL, as the view's own strings may. */
const char *member_text(const struct member *member, const void *owner);
void member_set_text(const struct member *member, void *owner, const char *text);

struct rows {
    char *bytes; /* of `count` rows, each of the size that the list's layout gives */
    int count;
};

struct rows member_rows(const struct member *member, const void *owner);
void member_set_rows(const struct member *member, void *owner, struct rows rows);

#endif
