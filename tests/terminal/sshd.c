#include "terminal/sshd.h"

#include <arpa/inet.h>
#include <pwd.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/test.h"

static const char *game_path(void)
{
    const char *game = getenv("SANDGLASS");
    assert_non_null(game);
    return game;
}

void sshd_run_script(const struct server *server, const char *script)
{
    const char *command = folder_format(server->home, "set -e; PATH=$(dirname '%s'):$PATH; cd; %s",
                                        game_path(), script);
    struct pty *shell =
        pty_start((struct pty_setup){.home = server->home->path}, WORDS("sh", "-c", command));
    if (pty_wait(shell) != 0)
        fail_msg("%s\n%s", script, pty_text(shell));
    pty_free(shell);
}

char *sshd_manual_block(const struct server *server, const char *first)
{
    char *start = strstr(folder_read(server->home, "man/sandglass-server.7"), first);
    assert_non_null(start);
    strstr(start, "\n.Ed")[1] = '\0';
    for (char *escape = start; (escape = strstr(escape, "\\e")); escape++)
        memmove(escape + 1, escape + 2, strlen(escape + 1));
    return start;
}

static const char *replaced(struct folder *home, const char *text, const char *old, const char *new)
{
    assert_contains(text, old);
    const char *place = strstr(text, old);
    return folder_format(home, "%.*s%s%s", (int)(place - text), text, new, place + strlen(old));
}

const char *sshd_open_settings(const struct server *server, const char *options)
{
    struct folder *home = server->home;
    const char *user = getpwuid(geteuid())->pw_name;
    const char *lines = sshd_manual_block(server, "Match User play");
    lines = replaced(home, lines, "User play", folder_format(home, "User %s", user));
    lines = replaced(home, lines, "/usr/local/bin/sandglass", game_path());
    lines = replaced(home, lines, "/home/play/state",
                     folder_format(home, "%s/state %s", home->path, options));
    return geteuid() == 0 ? lines
                          : replaced(home, lines, "nobody", user); /* only root can change user */
}

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(fd, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(fd, (struct sockaddr *)&address, &size), 0);
    close(fd);
    return ntohs(address.sin_port);
}

struct server *sshd_new(const char *keys)
{
    struct folder *home = folder_new();
    struct server *server = sg_pool_alloc(&home->pool, 1, sizeof *server);
    *server = (struct server){.home = home, .port = free_port()};
    sshd_run_script(
        server, folder_format(
                    home, "for k in host %s; do ssh-keygen -q -t ed25519 -N '' -f $k; done", keys));
    sshd_run_script(server, "echo \"server $(cat host.pub)\" >known_hosts");
    return server;
}

void sshd_start(struct server *server, const char *settings)
{
    struct folder *home = server->home;
    const char *config = folder_format(home, "%s/sshd_config", home->path);
    folder_write(config, folder_format(home,
                                       "ListenAddress 127.0.0.1:%d\nHostKey %s/host\nSetEnv "
                                       "HOME=%s\nPidFile none\nStrictModes no\nUsePAM no\n%s",
                                       server->port, home->path, home->path, settings));
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755); /* sshd wants it of root, and only its service makes it */
    server->sshd =
        pty_start((struct pty_setup){0}, WORDS("/usr/sbin/sshd", "-D", "-e", "-f", config));
    pty_expect(server->sshd, "Server listening on 127.0.0.1");
}

void sshd_free(struct server *server)
{
    pty_free(server->sshd);
    folder_remove(server->home);
}

const char *const *sshd_client(const struct server *server, const char *key, const char *terminal,
                               const char *command)
{
    struct folder *home = server->home;
    while (pty_read(server->sshd, 0)) /* its log must not fill the pty */
        continue;
    const char *words[] = {"ssh",
                           terminal,
                           "-F",
                           "none",
                           "-oIdentitiesOnly=yes",
                           "-oIdentityAgent=none",
                           "-oBatchMode=yes",
                           "-oHostKeyAlias=server",
                           "-oGlobalKnownHostsFile=none",
                           folder_format(home, "-oUserKnownHostsFile=%s/known_hosts", home->path),
                           "-i",
                           folder_format(home, "%s/%s", home->path, key),
                           "-p",
                           folder_format(home, "%d", server->port),
                           "127.0.0.1",
                           command,
                           NULL};
    return sg_pool_copy(&home->pool, words, sizeof words);
}
