/* Visits to `sandglass serve` on pipes, with the scratch folder as home and as state folder. A key
 * is named by a word of letters and digits. */
#ifndef SG_TESTS_VISITOR_H
#define SG_TESTS_VISITOR_H

#include "support/child.h"

/* "ssh-ed25519 AAAA" and the word. */
const char *visitor_key(struct folder *folder, const char *word);

/* A file such as sshd names in SSH_USER_AUTH. */
const char *visitor_proof(struct folder *folder, const char *word);

/* `options` are those of serve. */
struct child visitor_start(struct folder *folder, const char *word, const char *options);

/* Plays the short game of tests/front/trial.xml in text mode. A run begins at once. */
struct ending visitor_play(struct folder *folder, const char *word, const char *input);

/* As if the command was given to ssh. */
struct ending visitor_ask(struct folder *folder, const char *word, const char *command);

/* Reads on until a line has the text. */
void visitor_await(const struct child *child, const char *text);

#endif
