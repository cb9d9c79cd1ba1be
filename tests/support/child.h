/* The game as a child process on pipes, with a scratch folder as its home. */
#ifndef SG_TESTS_CHILD_H
#define SG_TESTS_CHILD_H

#include <stdio.h>
#include <sys/types.h>

#include "support/folder.h"

struct child {
    struct folder *home;
    pid_t pid;
    FILE *in, *out;
};

struct ending {
    int status; /* 128 plus the signal, if one ended it */
    const char *out, *errors;
};

/* The arguments are as a shell takes them. Standard error goes to a file in the folder. */
struct child child_start(struct folder *home, const char *arguments);

void child_send(const struct child *child, const char *text);

/* The next whole line, or NULL at the end. */
const char *child_line(const struct child *child);

/* Closes its input, and waits for the rest of its output. */
struct ending child_finish(struct child *child);

/* All of that at once. The input must fit in a pipe. */
struct ending child_run(struct folder *home, const char *arguments, const char *input);

/* The value of a JSON member as it is written, from the last place that the text has that key. It
 * must be a number, a word or a string without commas. */
const char *json_member(struct folder *folder, const char *text, const char *key);

/* In a test whose state is a folder. */
#define assert_member(text, key, value) assert_string_equal(json_member(*state, text, key), value)

/* How many times the piece is in the text. */
int count_of(const char *text, const char *piece);

#endif
