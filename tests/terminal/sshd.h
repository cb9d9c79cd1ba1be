/* An sshd of a test's own on the loopback address, with throw-away keys. It reads neither the
 * user's nor the system's ssh settings. */
#ifndef SG_TESTS_SSHD_H
#define SG_TESTS_SSHD_H

#include "support/folder.h"
#include "terminal/pty.h"

struct server {
    struct folder *home; /* the state folder is `state` in it */
    struct pty *sshd;
    int port;
};

/* Makes a home with a pair of key files for each of the words in `keys`. */
struct server *sshd_new(const char *keys);

/* Runs a shell script in the home, with the game on the PATH. */
void sshd_run_script(const struct server *server, const char *script);

/* The example in sandglass-server(7) that has this text, from there to its end. */
char *sshd_manual_block(const struct server *server, const char *first);

/* The manual's settings for an open server, but for this user, game and home, and with more options
 * for serve. */
const char *sshd_open_settings(const struct server *server, const char *options);

/* The settings are lines of sshd_config(5). */
void sshd_start(struct server *server, const char *settings);
void sshd_free(struct server *server);

/* An ssh command line. `terminal` is "-tt" or "-T", and `command` may be NULL. */
const char *const *sshd_client(const struct server *server, const char *key, const char *terminal,
                               const char *command);

#endif
