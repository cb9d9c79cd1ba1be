/* Names, which match in any ASCII letter case: comparing them, looking them up, and guessing at a
 * misspelt one. */
#ifndef SG_BASE_NAMES_H
#define SG_BASE_NAMES_H

#include <stdbool.h>

#include "base/text.h"

enum { CASE_BIT = 'a' - 'A' };

bool sg_same_letters(const char *a, const char *b);

/* The same, but sooner: most names differ at once, and most that do not are one interned string. */
static inline bool sg_same_name(const char *a, const char *b)
{
    return !((*a ^ *b) & ~CASE_BIT) && (a == b || sg_same_letters(a, b));
}

/* Maps names to numbers. It keeps the pointers it is given. All zeroes are an empty index. */
struct name_index {
    struct name_slot *slots;
    int count, room;
};

enum { NAME_UNKNOWN = -1 };

/* Replaces the number of a name that is already there. */
void sg_name_index_put(struct name_index *index, const char *name, int number);
int sg_name_index_get(const struct name_index *index, const char *name);
void sg_name_index_free(struct name_index *index);

/* The search for the name that was meant. Set `wrong`, then offer each right name. */
struct guess {
    const char *wrong;
    const char *best; /* NULL while none is close */
    int distance;
};

void sg_guess_offer(struct guess *guess, const char *name);

/* Adds `; did you mean "NAME"?` if a name was close. */
void sg_guess_tell(const struct guess *guess, struct text *text);

#endif
