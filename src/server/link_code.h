/* How a player adds a key: they ask for a code with a key that they have, and type it in place of a
 * name with the new one. So sshd proves both keys. */
#ifndef SG_SERVER_LINK_CODE_H
#define SG_SERVER_LINK_CODE_H

#include <stdbool.h>

#include <sandglass/faults.h>

/* Makes a code, which replaces the player's last one. Returns it with the words that explain it,
 * for the caller to free; or NULL, with a fault. */
char *link_code_offer(const char *root, const char *name, struct sg_faults *faults);

/* Whether what was typed is meant as a code, and not as a name. */
bool link_code_is_meant(const char *typed);

/* Uses the code up, and adds the key to its player. False, with a fault, on a failure. */
bool link_code_redeem(const char *root, const char *typed, const char *key,
                      struct sg_faults *faults);

#endif
