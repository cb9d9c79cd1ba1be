/* Which key is which player: the file `accounts`, with a record for each key. A function that
 * returns false has added a fault. */
#ifndef SG_SERVER_ACCOUNTS_H
#define SG_SERVER_ACCOUNTS_H

#include "store/limits.h"
#include "store/record_file.h"

enum { KEYS_A_PLAYER = 8 };

/* While this is in the state folder, no stranger can sign up. */
#define CLOSED_FILE "sign-up-closed"

/* Sets `*name`, for the caller to free, or to NULL if the key is a stranger's. An invited key gets
 * its account here. */
bool accounts_find(const char *root, const char *key, char **name, struct sg_faults *faults);

/* Whether sign-up is open, and within its hourly limit. */
bool accounts_can_sign_up(const char *root, const struct limits *limits, struct sg_faults *faults);

/* Whether nobody, apart from the player `own`, who may be NULL, has this name or one like it. */
bool accounts_name_is_free(const char *root, const char *name, const char *own,
                           struct sg_faults *faults);

/* Makes a stranger's account, if all of that holds and the name is a good one. */
bool accounts_sign_up(const char *root, const char *key, const char *name,
                      const struct limits *limits, struct sg_faults *faults);

/* Gives a player one more key, or their first. */
bool accounts_add_key(const char *root, const char *key, const char *name,
                      struct sg_faults *faults);

/* Takes all of a player's keys away but this one. */
bool accounts_keep_only(const char *root, const char *key, const char *name,
                        struct sg_faults *faults);

/* Gives a player's keys another name, or drops them if that is NULL. */
bool accounts_rename(const char *root, const char *name, const char *new_name,
                     struct sg_faults *faults);

/* Visits the record of each key: `name`, `added` and `key`. */
bool accounts_read(const char *root, record_visitor *visit, void *context,
                   struct sg_faults *faults);

#endif
