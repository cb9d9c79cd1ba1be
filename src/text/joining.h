#ifndef SG_TEXT_JOINING_H
#define SG_TEXT_JOINING_H

#include "store/limits.h"

/* Asks a stranger for a name, or for a code that adds their key to an account. False, with a fault,
 * if the key still has none. */
bool joining_ask(const char *root, const char *key, const struct limits *limits,
                 struct sg_faults *faults);

/* For a player whose session is open. */
void joining_tell_lobby(const char *root, const char *name);

#endif
