#include "command/words.h"

#include <stdlib.h>
#include <string.h>

#include "grid/point.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define BETWEEN_WORDS " \t\r,"
#define IGNORED " -_',"

enum { NUMBER_LIMIT = 99999 };

char words_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

char *words_tidy(char *line)
{
    for (char *tab = line; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    return line;
}

struct words words_split(char *line)
{
    struct words words = {0};
    if (strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        line += strlen(BYTE_ORDER_MARK);
    for (char *c = line; *c; c++)
        *c = words_lower(*c);
    for (char *word; (word = strsep(&line, BETWEEN_WORDS)) && *word != '#';)
        if (*word && words.count < WORD_LIMIT)
            words.at[words.count++] = word;
    return words_after(words, 0);
}

struct words words_after(struct words words, int count)
{
    struct words rest = {.count = count < words.count ? words.count - count : 0};
    for (int i = 0; i < WORD_LIMIT; i++)
        rest.at[i] = i < rest.count ? words.at[i + count] : "";
    return rest;
}

bool words_is(struct words words, const char *first)
{
    return words_likeness(words, 1, first) == LIKE_WHOLLY;
}

/* What is left of the name after the words, or NULL if it does not start with them. */
static const char *rest_of(const char *name, const char *const *words, int count)
{
    const char *start = name;
    for (int i = 0; i < count; i++)
        for (const char *c = words[i]; *(c += strspn(c, IGNORED)); c++, name++) {
            name += strspn(name, IGNORED);
            if (*c != words_lower(*name))
                return NULL;
        }
    return name == start ? NULL : name;
}

enum likeness words_likeness(struct words words, int count, const char *name)
{
    const char *rest = rest_of(name, words.at, count);
    if (rest)
        return rest[strspn(rest, IGNORED)] ? LIKE_PARTLY : LIKE_WHOLLY;
    while ((name = strchr(name, ' ')))
        if (rest_of(++name, words.at, count))
            return LIKE_PARTLY;
    return LIKE_NOT;
}

bool words_number(const char *word, int *number)
{
    char *end;
    long value = strtol(word, &end, 10);
    if (end == word || *end || value < -NUMBER_LIMIT || value > NUMBER_LIMIT)
        return false;
    *number = (int)value;
    return true;
}

bool words_direction(const char *word, enum sg_direction *direction)
{
    for (int i = 0; i < SG_DIRECTIONS; i++) {
        const char *rest = rest_of(sg_compass[i], &word, 1);
        if (strcmp(word, sg_direction_names[i]) == 0 || (rest && !*rest)) {
            *direction = (enum sg_direction)i;
            return true;
        }
    }
    return false;
}
