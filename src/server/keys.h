/* Public keys as OpenSSH writes them. A key here is the text "TYPE BASE64": sshd has proved it, and
 * it is only ever compared whole. Each string returned is for the caller to free. */
#ifndef SG_SERVER_KEYS_H
#define SG_SERVER_KEYS_H

#include <sandglass/faults.h>

#include "base/pool.h"
#include "base/vec.h"

/* The key that this connection logged in with. NULL, with a fault, if sshd has not said. */
char *keys_of_login(struct sg_faults *faults);

/* The first key in a file such as id_ed25519.pub. NULL, with a fault, if there is none. */
char *keys_read(const char *path, struct sg_faults *faults);

/* A line of ~/.ssh/authorized_keys that runs `sandglass --host --name NAME` in this state folder.
 */
struct invitation {
    const char *name, *key;
};

/* All zeroes are an empty list. */
struct invitations {
    VEC(struct invitation) list;
    struct pool pool;
};

void keys_read_invitations(struct invitations *invitations, const char *root);
void keys_free_invitations(struct invitations *invitations);

#endif
