/* Servers made as sandglass-server(7) says, behind a real sshd. */
#include <signal.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/child.h"
#include "support/test.h"
#include "terminal/sshd.h"

#define MAP "Energy"
#define TITLE "Daily run"

static struct server *invite_alice_and_bob(void)
{
    struct server *server = sshd_new("alice bob");
    sshd_run_script(server, folder_format(server->home, "%sinvite bob bob.pub",
                                          sshd_manual_block(server, "mkdir -p -m 700")));
    return server;
}

static void start_for_the_invited(struct server *server)
{
    sshd_start(server,
               folder_format(
                   server->home,
                   "AuthorizedKeysFile %s/.ssh/authorized_keys\nAuthenticationMethods publickey\n",
                   server->home->path));
}

static int start_server(void **state)
{
    start_for_the_invited(*state = invite_alice_and_bob());
    return 0;
}

static int start_open_server(void **state)
{
    struct server *server = *state = sshd_new("alice bob");
    sshd_start(server, sshd_open_settings(server, ""));
    return 0;
}

static int stop_server(void **state)
{
    sshd_free(*state);
    return 0;
}

static struct pty *log_in(const struct server *server, const char *key, struct pty_setup setup,
                          const char *command)
{
    setup.home = server->home->path;
    return pty_start(setup, sshd_client(server, key, "-tt", command));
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

static struct pty *sign_up(const struct server *server, const char *key, const char *name)
{
    struct pty *pty = log_in_to(server, key, "Your name:");
    pty_send(pty, folder_format(server->home, "%s\r", name));
    pty_expect(pty, TITLE);
    return pty;
}

static void expect_answer(const struct server *server, const char *key, const char *command,
                          int status, const char *text)
{
    struct pty *pty = pty_start((struct pty_setup){.home = server->home->path},
                                sshd_client(server, key, "-T", command));
    assert_int_equal(pty_wait(pty), status);
    assert_contains(sg_text_string(&pty->output), text);
    pty_free(pty);
}

TEST(strangers_join_race_and_watch_each_other)
{
    const struct server *server = *state;
    sshd_run_script(server, "mkdir state; echo 'Mind the asps.' >state/motd");
    struct pty *alice = sign_up(server, "alice", "Zoë");
    pty_expect(alice, "Mind the asps.");
    pty_send(alice, "d");
    pty_expect(alice, "your one attempt");
    struct pty *bob = sign_up(server, "bob", "bob");
    pty_expect(bob, "racing, floor 1");
    pty_send(bob, "l\r");
    pty_expect(bob, "today's daily race");
    pty_send(bob, "\r");
    pty_send(alice, "..R");
    pty_expect(alice, "Give up");
    pty_send(alice, "\033[C\r");
    pty_expect_gone(alice, "Give up");
    pty_expect(bob, "escape, brawler");
    pty_send(bob, "\r");
    pty_expect(alice, "1 watching");
    pty_send(alice, "..R");
    pty_expect(bob, "Zoë, turn 2");
    pty_send(alice, "\033[C\r");
    pty_expect(bob, "Zoë, turn 0");
    pty_free(bob);
    pty_expect_gone(alice, "1 watching");
    leave(alice);
    expect_answer(server, "bob", "scores --json", 0,
                  "{\"name\":\"Zoë\",\"table\":\"escape, daily of ");
    expect_answer(server, "alice", "morgue", 0, "Zoë the brawler");
    expect_answer(server, "alice", "touch ~/touched", 2, "is not a command of this server");
    assert_null(folder_find(server->home, "touched"));
}

TEST(a_second_key_of_another_kind_joins_by_a_code)
{
    const struct server *server = *state;
    sshd_run_script(server, "ssh-keygen -q -t ecdsa -N '' -f laptop");
    struct pty *pty = sign_up(server, "alice", "alice");
    pty_send(pty, "a");
    pty_expect(pty, "works once");
    const char *code = folder_format(server->home, "%.18s", strstr(pty_text(pty), "alice:"));
    pty_send(pty, "\rq");
    assert_int_equal(pty_wait(pty), 0);
    pty_free(pty);
    pty_free(sign_up(server, "laptop", code));
    expect_answer(server, "alice", "keys", 0, "ecdsa-sha2-nistp256 ...");
}

TEST(an_invited_player_keeps_their_run_when_the_server_is_opened)
{
    struct server *server = *state;
    leave(start_and_wait(server, "alice"));
    pty_free(server->sshd);
    sshd_start(server, sshd_open_settings(server, ""));
    leave(log_in_to(server, "alice", "2:58"));
}

/* dgamelaunch plays a guest's output to spectators, and takes their terminals' answers for keys. */
TEST(a_guest_of_host_is_not_asked_for_their_background)
{
    struct pty *pty = start_and_wait(*state, "alice");
    assert_contains(sg_text_string(&pty->output), "\033[38;5;");
    assert_null(strstr(sg_text_string(&pty->output), "\033]11;?"));
    leave(pty);
}

#define OPEN_SERVER_TEST(name) cmocka_unit_test_setup_teardown(name, start_open_server, stop_server)
#define SERVER_TEST(name) cmocka_unit_test_setup_teardown(name, start_server, stop_server)

int main(void)
{
    const struct CMUnitTest tests[] = {
        OPEN_SERVER_TEST(strangers_join_race_and_watch_each_other),
        OPEN_SERVER_TEST(a_second_key_of_another_kind_joins_by_a_code),
        SERVER_TEST(an_invited_player_keeps_their_run_when_the_server_is_opened),
        SERVER_TEST(a_guest_of_host_is_not_asked_for_their_background),
        SERVER_TEST(a_dropped_connection_comes_back_to_the_same_turn),
        SERVER_TEST(a_second_login_takes_over_from_a_line_that_lingers),
        SERVER_TEST(a_guest_gets_the_game_whatever_they_ask_for_and_cannot_suspend_it),
        SERVER_TEST(a_guest_with_a_dumb_terminal_gets_plain_lines),
        SERVER_TEST(a_spectator_joins_at_any_moment_in_a_window_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
