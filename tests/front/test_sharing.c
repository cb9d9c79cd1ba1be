/* A state folder that other processes and other accounts use too: secrets, locks and spectators. */
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/clock.h"
#include "os/file.h"
#include "store/journal/recording.h"
#include "store/live.h"
#include "support/child.h"
#include "support/test.h"
#include "support/trial.h"

#define TESTER "--name tester --state-dir ~"
#define SECRET "918273645546"

enum { NOBODY = 65534 };

static const char *path_in(struct folder *folder, const char *name)
{
    return folder_format(folder, "%s/%s", folder->path, name);
}

static int mode_of(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return (int)status.st_mode & 0777;
}

/* Returns the first line that has the text. */
static const char *await_line(const struct child *child, const char *text)
{
    for (const char *line; (line = child_line(child));)
        if (strstr(line, text))
            return line;
    fail_msg("the game never said \"%s\"", text);
    return NULL;
}

TEST(new_xdg_folders_are_private)
{
    assert_int_equal(child_run(*state, "--text " TRIAL_OPTIONS, "").status, 0);
    assert_true(file_replace_private(path_in(*state, ".config/sandglass/config.xml"), "", 0));
    const char *folders[] = {".local", ".local/state", ".local/state/sandglass", ".config",
                             ".config/sandglass"};
    for (int i = 0; i < COUNT_OF(folders); i++)
        assert_int_equal(mode_of(path_in(*state, folders[i])), 0700);
}

TEST(others_can_watch_a_run_but_get_its_seed_only_at_the_end)
{
    const char *script = "script " TESTER " " TRIAL_OPTIONS " --seed " SECRET;
    struct child player = child_start(*state, script);
    child_send(&player, "s\n");
    await_line(&player, "\"turn\":1");
    const char *journal = folder_find(*state, "players/tester/runs/*.journal");
    const char *shared[] = {journal, path_in(*state, "players/tester/lock")};
    for (int i = 0; i < COUNT_OF(shared); i++) {
        assert_int_equal(mode_of(shared[i]), 0644);
        assert_null(strstr(folder_read(*state, shared[i]), SECRET));
    }
    assert_int_equal(mode_of(path_in(*state, "players/tester/runs")), 0755);
    assert_int_equal(mode_of(path_in(*state, "players/tester/save.xml")), 0600);
    assert_int_equal(mode_of(path_in(*state, "players/tester/save-before.xml")), 0600);

    struct child spectator = child_start(*state, "watch --text --state-dir ~ tester");
    await_line(&spectator, "tester the tester");
    child_send(&player, "give-up\n");
    await_line(&spectator, "seed " SECRET ".");
    assert_int_equal(child_finish(&spectator).status, 0);
    assert_int_equal(child_finish(&player).status, 0);
    char *first_line = folder_read(*state, journal);
    assert_contains(strsep(&first_line, "\n"), "\tseed=" SECRET "\t");
    assert_int_equal(mode_of(journal), 0644);
}

TEST(listing_live_games_through_a_link_keeps_the_own_lock)
{
    mkdir(path_in(*state, "players"), 0755);
    mkdir(path_in(*state, "players/elsewhere"), 0755);
    assert_int_equal(symlink("elsewhere", path_in(*state, "players/tester")), 0);
    struct session *session = trial_start(*state);
    struct live_games games = {0};
    assert_true(live_list(&games, session_options(session)->root, "Tester", NULL));
    live_free(&games);
    assert_contains(child_run(*state, "script " TESTER, "").errors, "already playing");
    const char *list = child_run(*state, "watch --state-dir ~", "").out;
    assert_contains(list, "Tester the tester");
    assert_string_equal(strchr(list, '\n'), "\n");
    trial_close(session);
}

static int hold_read_lock(const char *path)
{
    int fd = file_open(path, O_RDWR | O_CREAT);
    assert_int_equal(fcntl(fd, F_SETLK, &(struct flock){.l_type = F_RDLCK}), 0);
    return fd;
}

TEST(a_locked_xlogfile_delays_a_score_but_not_the_player)
{
    const char *xlogfile = path_in(*state, "xlogfile");
    int fd = hold_read_lock(xlogfile);
    struct ending ending = child_run(*state, "script " TESTER " " TRIAL_OPTIONS, TRIAL_SCRIPT);
    assert_int_equal(ending.status, 0);
    assert_string_equal(ending.errors, "");
    assert_contains(child_run(*state, "scores " TESTER, "").out, "1. tester the tester: escaped");
    assert_member(child_run(*state, "script " TESTER, "").out, "turn", "0");
    assert_int_equal(lseek(fd, 0, SEEK_END), 0);
    close(fd);

    child_run(*state, "script --name another --state-dir ~", "");
    assert_contains(folder_read(*state, xlogfile), "\tname=tester\t");
    assert_null(folder_find(*state, "pending-scores/*"));
    assert_int_equal(trial_score_count(*state), 1);
}

TEST(a_reader_of_a_lock_file_does_not_shut_its_player_out)
{
    int fd = hold_read_lock(path_in(*state, "players/tester/lock"));
    assert_int_equal(child_run(*state, "script " TESTER, "wait\n").status, 0);
    close(fd);
}

TEST(a_named_pipe_in_the_state_folder_stalls_nobody)
{
    const char *files[] = {"players/other/lock", "players/tester/save.xml", "xlogfile"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *path = path_in(*state, files[i]);
        assert_true(file_replace(path, "", 0) && file_remove(path) && mkfifo(path, 0644) == 0);
    }
    assert_contains(child_run(*state, "watch " TESTER, "").out, "Nobody is playing");
    assert_contains(child_run(*state, "scores " TESTER, "").out, "No run has ended");
    assert_contains(child_run(*state, "script " TESTER, "").errors, "the save is damaged");
}

/* In a child process, since permissions bind the superuser only once it has become someone else. */
static void expect_denial(struct folder *folder, const char *closed, mode_t mode)
{
    chmod(folder->path, 0755);
    chmod(path_in(folder, closed), mode);
    pid_t pid = fork();
    if (pid == 0) {
        struct sg_faults *faults = sg_faults_new();
        struct live_games games = {0};
        bool denied = (geteuid() != 0 || setuid(NOBODY) == 0) &&
                      !live_list(&games, folder->path, NULL, faults) &&
                      strstr(sg_faults_at(faults, 0), "Permission denied");
        _exit(!denied);
    }
    int status;
    waitpid(pid, &status, 0);
    chmod(path_in(folder, closed), 0755);
    assert_int_equal(status, 0);
}

TEST(a_folder_that_cannot_be_read_is_an_error_and_not_an_empty_server)
{
    trial_close(trial_start(*state));
    expect_denial(*state, "players", 0);
    expect_denial(*state, "players/tester", 0);
    expect_denial(*state, "players/tester/lock", 0);
    struct ending ending = child_run(*state, "watch --state-dir Makefile", "");
    assert_int_equal(ending.status, 1);
    assert_string_equal(ending.out, "");
    assert_contains(ending.errors, "Not a directory");
}

static int idle_seconds(const struct folder *folder)
{
    struct live_games games = {0};
    int seconds = live_find(&games, folder->path, "tester", NULL)->idle_seconds;
    live_free(&games);
    return seconds;
}

TEST(idle_time_counts_from_the_last_key_and_not_from_the_last_tick)
{
    struct child player = child_start(*state, "--text " TESTER " " TRIAL_OPTIONS " --mode jog");
    await_line(&player, "The trial begins");
    struct timespec long_ago = {(time_t)clock_now() - 100, 0};
    utimensat(AT_FDCWD, path_in(*state, "players/tester/lock"),
              (struct timespec[]){long_ago, long_ago}, 0);
    struct recording *recording =
        recording_open(folder_find(*state, "players/tester/runs/*.journal"), NULL);
    while (!recording_next(recording))
        clock_sleep(20); /* until the first tick */
    recording_close(recording);
    assert_between(idle_seconds(*state), 100, 160);
    child_send(&player, "pack\nhelp\n");
    await_line(&player, "give-up");
    assert_between(idle_seconds(*state), 0, 60);
    child_finish(&player);
}

TEST(a_hosted_spectator_stays_while_the_game_moves_and_is_told_when_let_go)
{
    struct child player = child_start(*state, "script " TESTER " " TRIAL_OPTIONS);
    await_line(&player, "\"turn\":0");
    struct child spectator =
        child_start(*state, "watch tester --text --host --idle 1 --name guest --state-dir ~");
    await_line(&spectator, "tester the tester");
    for (int64_t end = clock_ms() + 1300; clock_ms() < end; clock_sleep(100))
        child_send(&player, "wait\n");
    child_send(&player, "s\n");
    await_line(&spectator, "straw dummy");
    await_line(&spectator, "Nothing has happened for a long while");
    assert_int_equal(child_finish(&spectator).status, 0);
    child_finish(&player);
}

int main(void)
{
    umask(022);
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(new_xdg_folders_are_private),
        FOLDER_TEST(others_can_watch_a_run_but_get_its_seed_only_at_the_end),
        FOLDER_TEST(listing_live_games_through_a_link_keeps_the_own_lock),
        FOLDER_TEST(a_locked_xlogfile_delays_a_score_but_not_the_player),
        FOLDER_TEST(a_reader_of_a_lock_file_does_not_shut_its_player_out),
        FOLDER_TEST(a_named_pipe_in_the_state_folder_stalls_nobody),
        FOLDER_TEST(a_folder_that_cannot_be_read_is_an_error_and_not_an_empty_server),
        FOLDER_TEST(idle_time_counts_from_the_last_key_and_not_from_the_last_tick),
        FOLDER_TEST(a_hosted_spectator_stays_while_the_game_moves_and_is_told_when_let_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
