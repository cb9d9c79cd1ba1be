/* A typed line, word by word. */
#ifndef SG_COMMAND_WORDS_H
#define SG_COMMAND_WORDS_H

#include <stdbool.h>

#include <sandglass/basics.h>

enum { WORD_LIMIT = 32 };

struct words {
    const char *at[WORD_LIMIT]; /* "" past the last */
    int count;
};

/* Lowers ASCII letters only, whatever the locale. */
char words_lower(char c);

/* Turns tabs into spaces, and returns the line. */
char *words_tidy(char *line);

/* Cuts the line up in place, and makes it lower case. A '#' starts a comment. Words past the limit
 * are dropped; no command is that long, so the line is refused anyway. */
struct words words_split(char *line);

struct words words_after(struct words words, int count);

bool words_is(struct words words, const char *first);

enum likeness { LIKE_NOT, LIKE_PARTLY, LIKE_WHOLLY };

/* Whether the first `count` words spell the name, or the start of it or of one of its words.
 * Spaces, hyphens and apostrophes make no difference. */
enum likeness words_likeness(struct words words, int count, const char *name);

bool words_number(const char *word, int *number);

/* "ne", "northeast" or "north-east". */
bool words_direction(const char *word, enum sg_direction *direction);

#endif
