#include "base/names.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/number.h"

enum { LONGEST_GUESS = 64 };

struct name_slot {
    const char *name;
    int number;
    uint32_t hash;
};

/* Not tolower(), whose answer depends on the locale. */
static unsigned char fold(char letter)
{
    return (unsigned char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool sg_same_letters(const char *a, const char *b)
{
    for (; *a == *b || fold(*a) == fold(*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

static uint32_t hash_of(const char *name)
{
    uint64_t hash = HASH_START;
    for (; *name; name++)
        hash = (hash ^ ((unsigned char)*name | CASE_BIT)) * UINT64_C(0x9e3779b97f4a7c15);
    return (uint32_t)(hash >> 32);
}

static inline struct name_slot *slot_for(const struct name_index *index, const char *name,
                                         uint32_t hash)
{
    for (uint32_t place = hash;; place++) {
        struct name_slot *slot = &index->slots[place & (uint32_t)(index->room - 1)];
        if (!slot->name || (slot->hash == hash && sg_same_name(slot->name, name)))
            return slot;
    }
}

static void grow(struct name_index *index)
{
    struct name_index old = *index;
    index->room = sg_max(16, 2 * old.room);
    index->slots = sg_alloc((size_t)index->room, sizeof *index->slots);
    for (int i = 0; i < old.room; i++)
        if (old.slots[i].name)
            *slot_for(index, old.slots[i].name, old.slots[i].hash) = old.slots[i];
    free(old.slots);
}

void sg_name_index_put(struct name_index *index, const char *name, int number)
{
    if (2 * index->count >= index->room)
        grow(index);
    uint32_t hash = hash_of(name);
    struct name_slot *slot = slot_for(index, name, hash);
    index->count += !slot->name;
    *slot = (struct name_slot){name, number, hash};
}

int sg_name_index_get(const struct name_index *index, const char *name)
{
    const struct name_slot *slot = index->room ? slot_for(index, name, hash_of(name)) : NULL;
    return slot && slot->name ? slot->number : NAME_UNKNOWN;
}

void sg_name_index_free(struct name_index *index)
{
    free(index->slots);
    *index = (struct name_index){0};
}

/* Insertions, deletions, changes and swaps of neighbours, each counting one. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int rows[3][LONGEST_GUESS + 1] = {0};
    for (int i = 0; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (int j = 0; j <= b_length; j++) {
            if (!i || !j) {
                row[j] = i + j;
                continue;
            }
            row[j] = sg_min(sg_min(above[j], row[j - 1]) + 1,
                            above[j - 1] + (fold(a[i - 1]) != fold(b[j - 1])));
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) &&
                fold(a[i - 2]) == fold(b[j - 1]))
                row[j] = sg_min(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void sg_guess_offer(struct guess *guess, const char *name)
{
    int wrong_length = (int)strnlen(guess->wrong, LONGEST_GUESS);
    int length = (int)strnlen(name, LONGEST_GUESS);
    int limit = guess->best ? guess->distance : 1 + sg_max(wrong_length, length) / 3;
    if (abs(wrong_length - length) > limit)
        return;
    int distance = edit_distance(guess->wrong, wrong_length, name, length);
    /* Ties go by the alphabet, so that the order of the candidates does not matter. */
    if (distance < limit || (distance == limit && (!guess->best || strcmp(name, guess->best) < 0)))
        *guess = (struct guess){guess->wrong, name, distance};
}

void sg_guess_tell(const struct guess *guess, struct text *text)
{
    if (guess->best)
        sg_text_add(text, "; did you mean \"%s\"?", guess->best);
}
