/* A server made as sandglass-server(7) says, behind an sshd of the test's own on the loopback
 * address, with throw-away keys. It reads neither the user's nor the system's ssh settings. */
#include <arpa/inet.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/child.h"
#include "support/test.h"
#include "terminal/pty.h"

#define MAP "Energy"
#define TITLE "Daily run"

struct server {
    struct folder *home;
    struct pty *sshd;
    int port;
};

static void run_in(struct folder *home, const char *script)
{
    const char *game = getenv("SANDGLASS");
    assert_non_null(game);
    const char *command =
        folder_format(home, "set -e; PATH=$(dirname '%s'):$PATH; cd; %s", game, script);
    struct pty *shell =
        pty_start((struct pty_setup){.home = home->path}, WORDS("sh", "-c", command));
    if (pty_wait(shell) != 0)
        fail_msg("%s\n%s", script, pty_text(shell));
    pty_free(shell);
}

static const char *lines_of_the_manual(struct folder *home)
{
    char *start = strstr(folder_read(home, "man/sandglass-server.7"), "mkdir -p");
    assert_non_null(start);
    strstr(start, "\n.Ed")[1] = '\0';
    for (char *escape = start; (escape = strstr(escape, "\\e")); escape++)
        memmove(escape + 1, escape + 2, strlen(escape + 1));
    return start;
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

static int start_server(void **state)
{
    struct folder *home = folder_new();
    struct server *server = *state = sg_pool_alloc(&home->pool, 1, sizeof *server);
    *server = (struct server){.home = home, .port = free_port()};
    run_in(home, "for k in host alice bob; do ssh-keygen -q -t ed25519 -N '' -f $k; done");
    run_in(home, folder_format(home, "%sinvite bob bob.pub", lines_of_the_manual(home)));
    run_in(home, "echo \"server $(cat host.pub)\" >known_hosts");
    const char *config = folder_format(home, "%s/sshd_config", home->path);
    folder_write(config,
                 folder_format(home,
                               "ListenAddress 127.0.0.1:%d\nHostKey %s/host\n"
                               "AuthorizedKeysFile %s/.ssh/authorized_keys\nSetEnv HOME=%s\n"
                               "PidFile none\nStrictModes no\nUsePAM no\n"
                               "AuthenticationMethods publickey\n",
                               server->port, home->path, home->path, home->path));
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755); /* sshd wants it of root, and only its service makes it */
    server->sshd =
        pty_start((struct pty_setup){0}, WORDS("/usr/sbin/sshd", "-D", "-e", "-f", config));
    pty_expect(server->sshd, "Server listening on 127.0.0.1");
    return 0;
}

static int stop_server(void **state)
{
    struct server *server = *state;
    pty_free(server->sshd);
    folder_remove(server->home);
    return 0;
}

static struct pty *log_in(const struct server *server, const char *key, struct pty_setup setup,
                          const char *command)
{
    struct folder *home = server->home;
    setup.home = home->path;
    while (pty_read(server->sshd, 0)) /* its log must not fill the pty */
        continue;
    return pty_start(
        setup, WORDS("ssh", "-tt", "-F", "none", "-oIdentitiesOnly=yes", "-oIdentityAgent=none",
                     "-oBatchMode=yes", "-oHostKeyAlias=server", "-oGlobalKnownHostsFile=none",
                     folder_format(home, "-oUserKnownHostsFile=%s/known_hosts", home->path), "-i",
                     folder_format(home, "%s/%s", home->path, key), "-p",
                     folder_format(home, "%d", server->port), "127.0.0.1", command));
}

static struct pty *log_in_to(const struct server *server, const char *key, const char *screen)
{
    struct pty *pty = log_in(server, key, (struct pty_setup){0}, NULL);
    pty_expect(pty, screen);
    return pty;
}

static struct ending ask(const struct server *server, const char *arguments, const char *input)
{
    return child_run(server->home, folder_format(server->home, "%s --state-dir ~/state", arguments),
                     input);
}

/* Nothing hostile sees the start, so waiting is safe, and two turns are a second of sand. */
static struct pty *start_and_wait(const struct server *server, const char *key)
{
    struct pty *pty = log_in_to(server, key, TITLE);
    pty_send(pty, "\r");
    pty_expect(pty, "3:00");
    const char *sands[] = {"2:59", "2:58"};
    for (int i = 0; i < COUNT_OF(sands); i++) {
        pty_send(pty, "..");
        pty_expect(pty, sands[i]);
    }
    return pty;
}

static void leave(struct pty *pty)
{
    pty_send(pty, ":Q\r");
    assert_int_equal(pty_wait(pty), 0);
    pty_expect(pty, "Your run is saved");
    pty_free(pty);
}

static void wait_until_nobody_plays(const struct server *server)
{
    for (int tries = 0; !strstr(ask(server, "watch", "").out, "Nobody"); tries++) {
        assert_between(tries, 0, 500);
        usleep(10000);
    }
}

TEST(a_dropped_connection_comes_back_to_the_same_turn)
{
    const struct server *server = *state;
    struct pty *pty = start_and_wait(server, "alice");
    struct sg_point player = pty_cursor(pty);
    pty_free(pty); /* kills ssh */
    wait_until_nobody_plays(server);
    assert_contains(
        folder_read(server->home, folder_find(server->home, "state/players/alice/save.xml")),
        "entry=\"4\"");
    pty = log_in_to(server, "alice", "2:58");
    assert_int_equal(pty_find(pty, "@").x, player.x);
    leave(pty);
    assert_string_equal(
        json_member(server->home, ask(server, "script --name alice", "").out, "turn"), "4");
}

TEST(a_second_login_takes_over_from_a_line_that_lingers)
{
    const struct server *server = *state;
    struct pty *first = start_and_wait(server, "alice");
    kill(first->pid, SIGSTOP);
    struct pty *second = log_in_to(server, "alice", "Take over?");
    pty_send(second, "\r");
    assert_int_equal(pty_wait(second), 1);
    pty_free(second);
    second = log_in_to(server, "alice", "Take over?");
    pty_send(second, "y\r");
    pty_expect(second, "2:58");
    kill(first->pid, SIGCONT);
    assert_int_equal(pty_wait(first), 0);
    pty_expect(first, "Another login has taken over");
    pty_free(first);
    leave(second);
}

TEST(a_guest_gets_the_game_whatever_they_ask_for_and_cannot_suspend_it)
{
    const struct server *server = *state;
    struct pty *pty =
        log_in(server, "bob", (struct pty_setup){0}, "sandglass --name alice --preset scout");
    pty_expect(pty, TITLE);
    pty_send(pty, "\r");
    pty_expect(pty, MAP);
    pty_send(pty, "\032");
    pty_send(pty, "..");
    pty_expect(pty, "2:59");
    leave(pty);
    assert_non_null(folder_find(server->home, "state/players/bob/save.xml"));
    assert_null(folder_find(server->home, "state/players/alice"));
}

TEST(a_spectator_joins_at_any_moment_in_a_window_of_their_own)
{
    const struct server *server = *state;
    struct pty *alice = start_and_wait(server, "alice");
    struct pty *bob = log_in(server, "bob", (struct pty_setup){.columns = 120, .rows = 40}, NULL);
    pty_expect(bob, TITLE);
    pty_send(bob, "l");
    pty_expect(bob, "alice");
    pty_send(bob, "\r");
    pty_expect(bob, "alice, turn 4");
    assert_between(pty_find(bob, MAP).x, 80, 120);
    pty_send(bob, ".."); /* moves nobody */
    pty_send(alice, "..");
    pty_expect(bob, "alice, turn 6");
    pty_free(bob);
    leave(alice);
    assert_string_equal(
        json_member(server->home, ask(server, "script --name alice", "").out, "turn"), "6");
}

TEST(a_guest_with_a_dumb_terminal_gets_plain_lines)
{
    struct pty *pty = log_in(*state, "bob", (struct pty_setup){.term = "dumb"}, NULL);
    pty_expect(pty, "Choose a mode");
    pty_send(pty, "\r\r\rwait\rwait\r");
    pty_expect(pty, "2:59, health");
    pty_send(pty, "\003");
    assert_int_equal(pty_wait(pty), 0);
    pty_expect(pty, "Your run is saved");
    assert_null(strchr(sg_text_string(&pty->output), '\033'));
    pty_free(pty);
}

#define SERVER_TEST(name) cmocka_unit_test_setup_teardown(name, start_server, stop_server)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVER_TEST(a_dropped_connection_comes_back_to_the_same_turn),
        SERVER_TEST(a_second_login_takes_over_from_a_line_that_lingers),
        SERVER_TEST(a_guest_gets_the_game_whatever_they_ask_for_and_cannot_suspend_it),
        SERVER_TEST(a_guest_with_a_dumb_terminal_gets_plain_lines),
        SERVER_TEST(a_spectator_joins_at_any_moment_in_a_window_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
