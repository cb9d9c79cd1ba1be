/* The members of a view, as the journal records them. The keys, and the order of the members in a
 * row, are part of the format: add at the end, and change nothing. */
#ifndef SG_STORE_JOURNAL_FRAME_LAYOUT_H
#define SG_STORE_JOURNAL_FRAME_LAYOUT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/vec.h"

enum member_type { MEMBER_NUMBER, MEMBER_TEXT };

struct member {
    const char *key;
    enum member_type type;
    size_t offset, size;
    int least, most; /* a number is read into this range, so that no file can mislead a viewer */
};

struct row_layout {
    size_t size;
    SPAN(struct member) members;
};

struct list_layout {
    const char *key;
    size_t items, count; /* offsets in the view */
    const struct row_layout *row;
    bool fleeting; /* empty unless the record has it; other lists stay as they were */
};

enum { FRAME_VALUES = 31, FRAME_LISTS = 8, FRAME_SIDE_LIMIT = 512 };

extern const struct member frame_values[FRAME_VALUES];
extern const struct list_layout frame_lists[FRAME_LISTS];

int member_number(const struct member *member, const void *owner);
void member_set_number(const struct member *member, void *owner, int number);

/* "" for NULL. */
const char *member_text(const struct member *member, const void *owner);
void member_set_text(const struct member *member, void *owner, const char *text);

#endif
