/* Getting and setting the members that view_layout.c describes. */
#include "store/view_layout.h"

#include <stdint.h>

bool member_is_number(const struct member *member)
{
    return member->type < MEMBER_TEXT;
}

int member_number(const struct member *member, const void *owner)
{
    const void *place = (const char *)owner + member->offset;
    if (member->size == sizeof(uint8_t))
        return *(const uint8_t *)place;
    return member->size == sizeof(uint16_t) ? *(const uint16_t *)place : *(const int *)place;
}

void member_set_number(const struct member *member, void *owner, int number)
{
    void *place = (char *)owner + member->offset;
    if (member->size == sizeof(uint8_t))
        *(uint8_t *)place = (uint8_t)number;
    else if (member->size == sizeof(uint16_t))
        *(uint16_t *)place = (uint16_t)number;
    else
        *(int *)place = number;
}

const char *member_text(const struct member *member, const void *owner)
{
    const char *text;
    memcpy(&text, (const char *)owner + member->offset, sizeof text);
    return text;
}

void member_set_text(const struct member *member, void *owner, const char *text)
{
    memcpy((char *)owner + member->offset, &text, sizeof text);
}

struct rows member_rows(const struct member *member, const void *owner)
{
    struct rows rows;
    memcpy(&rows.bytes, (const char *)owner + member->offset, sizeof rows.bytes);
    memcpy(&rows.count, (const char *)owner + member->count_offset, sizeof rows.count);
    return rows;
}

void member_set_rows(const struct member *member, void *owner, struct rows rows)
{
    memcpy((char *)owner + member->offset, &rows.bytes, sizeof rows.bytes);
    memcpy((char *)owner + member->count_offset, &rows.count, sizeof rows.count);
}
