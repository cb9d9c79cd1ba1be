/* No turn is lost: not to a failing disk, to damaged files, or to kill -9. */
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/random.h"
#include "store/journal/recording.h"
#include "store/session/snapshot.h"
#include "support/child.h"
#include "support/test.h"
#include "support/trial.h"

#define SAVE "players/tester/save.xml"
#define SAVE_BEFORE "players/tester/save-before.xml"
#define JOURNAL "players/tester/runs/*.journal"

/* The linker sends the store's calls through here. Those numbered from `first` to `last` fail. */
static struct disk {
    int calls, first, last;
    bool torn;
    char log[256]; /* a letter for each call */
} disk;

static bool disk_fails(char letter)
{
    if (disk.calls < (int)sizeof disk.log - 1)
        disk.log[disk.calls] = letter;
    disk.calls++;
    bool fails = disk.calls >= disk.first && disk.calls <= disk.last;
    if (fails)
        errno = ENOSPC;
    return fails;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
ssize_t __real_write(int fd, const void *bytes, size_t size);
ssize_t __wrap_write(int fd, const void *bytes, size_t size);
int __real_rename(const char *from, const char *to);
int __wrap_rename(const char *from, const char *to);
int __real_unlink(const char *path);
int __wrap_unlink(const char *path);
int __wrap_fsync(int fd);

ssize_t __wrap_write(int fd, const void *bytes, size_t size)
{
    /* A disk fills in the middle of a write. */
    if (disk.calls + 1 == disk.first && !disk.torn && size > 1) {
        disk.torn = true;
        return __real_write(fd, bytes, size / 2);
    }
    return disk_fails('w') ? -1 : __real_write(fd, bytes, size);
}

int __wrap_rename(const char *from, const char *to)
{
    return disk_fails('r') ? -1 : __real_rename(from, to);
}

int __wrap_unlink(const char *path)
{
    return disk_fails('u') ? -1 : __real_unlink(path);
}

int __wrap_fsync(int fd)
{
    struct stat status;
    fstat(fd, &status);
    return disk_fails(S_ISDIR(status.st_mode) ? 'D' : 'S') ? -1 : 0;
}
/* NOLINTEND(bugprone-reserved-identifier) */

TEST(a_key_is_one_write_and_a_new_floor_is_synced_in_order)
{
    struct session *session = trial_start(*state);
    disk = (struct disk){0};
    trial_play_to(session, TRIAL_STAIRS - 1);
    assert_string_equal(disk.log, "wwwwww");
    disk = (struct disk){0};
    trial_play_to(session, TRIAL_STAIRS);
    /* The journal, then the draft, two renames, the folder, and the line for spectators. */
    assert_string_equal(disk.log, "wS"
                                  "wS"
                                  "rr"
                                  "D"
                                  "w");
    trial_close(session);
}

/* Returns how many steps were shown without a warning, or -1 if not even the start was. */
static int play_whole_run(struct folder *folder)
{
    struct session *session = trial_start(folder);
    int safe = -1;
    for (int steps = 0; steps <= TRIAL_STEPS; steps++) {
        bool was_unsaved = steps && session_unsaved(session);
        trial_play_to(session, steps);
        const char *notices = trial_notices(folder, session);
        if (!session_unsaved(session))
            safe = steps;
        if (session_unsaved(session) != was_unsaved)
            assert_contains(notices, was_unsaved ? "Saving works again" : "No space left");
    }
    struct sg_faults *faults = sg_faults_new();
    if (session_close(session, faults))
        safe = TRIAL_STEPS;
    sg_faults_free(faults);
    return safe;
}

static int count_calls(void)
{
    struct folder *folder = folder_new();
    disk = (struct disk){0};
    assert_int_equal(play_whole_run(folder), TRIAL_STEPS);
    folder_remove(folder);
    assert_between(disk.calls, 30, 60);
    return disk.calls;
}

TEST(a_failure_at_any_call_is_made_good)
{
    for (int call = count_calls(); call > 0; call--) {
        struct folder *folder = folder_new();
        disk = (struct disk){.first = call, .last = call};
        assert_int_equal(play_whole_run(folder), TRIAL_STEPS);
        assert_int_equal(trial_score_count(folder), 1);
        assert_contains(trial_verify(folder), "Verified");
        assert_null(folder_find(folder, SAVE));
        folder_remove(folder);
    }
}

/* A disk that takes nothing more leaves the same files as a crash at that call. */
TEST(a_disk_that_stays_full_keeps_all_that_came_before)
{
    for (int call = count_calls(); call > 0; call--) {
        struct folder *folder = folder_new();
        disk = (struct disk){.first = call, .last = INT_MAX};
        int safe = play_whole_run(folder);
        disk = (struct disk){0};
        if (safe >= 0 && (folder_find(folder, SAVE) || folder_find(folder, SAVE_BEFORE))) {
            struct session *session = trial_resume(folder);
            assert_between(trial_steps_to(session_game(session)), safe, TRIAL_STEPS);
            trial_play_to(session, TRIAL_STEPS);
            trial_close(session);
            assert_contains(trial_verify(folder), "Verified");
        }
        assert_int_equal(trial_score_count(folder), safe >= 0);
        folder_remove(folder);
    }
}

TEST(a_finished_run_that_cannot_be_scored_is_not_written_over)
{
    struct session *session = trial_start(*state);
    disk = (struct disk){.first = 1, .last = INT_MAX};
    trial_play_to(session, TRIAL_STEPS);
    struct sg_faults *faults = sg_faults_new();
    assert_false(session_start(session, &trial_setup, seed_random(), faults));
    assert_contains(trial_faults(*state, faults), "No space left");
    disk = (struct disk){0};
    trial_close(session);
    assert_int_equal(trial_score_count(*state), 1);
}

enum { CRASH_STEPS = TRIAL_STAIRS + 3, DAMAGES = 60 };

/* The files of a run that crashed on its second floor. */
struct wreck {
    const char *paths[3], *texts[3];
};
enum { WRECK_SAVE, WRECK_SAVE_BEFORE, WRECK_JOURNAL };

static struct wreck make_wreck(struct folder *folder)
{
    trial_crash_at(folder, CRASH_STEPS);
    struct wreck wreck = {.paths = {folder_find(folder, SAVE), folder_find(folder, SAVE_BEFORE),
                                    folder_find(folder, JOURNAL)}};
    for (int i = 0; i < COUNT_OF(wreck.paths); i++)
        wreck.texts[i] = folder_read(folder, wreck.paths[i]);
    return wreck;
}

/* Even rounds cut the file short, and odd ones change a byte. Returns the text up to the damage. */
static const char *damage(struct folder *folder, const struct wreck *wreck, int file, int round)
{
    for (int i = 0; i < COUNT_OF(wreck->paths); i++)
        folder_write(wreck->paths[i], wreck->texts[i]);
    char *text = folder_format(folder, "%s", wreck->texts[file]);
    size_t place = (strlen(text) - 1) * (size_t)round / (DAMAGES - 1);
    if (round % 2)
        text[place] = text[place] == '#' ? '%' : '#';
    else
        text[place] = '\0';
    folder_write(wreck->paths[file], text);
    return folder_format(folder, "%.*s", (int)place, text);
}

TEST(a_damaged_snapshot_is_set_aside_and_loses_nothing)
{
    struct wreck wreck = make_wreck(*state);
    for (int round = 0; round < DAMAGES; round++) {
        damage(*state, &wreck, WRECK_SAVE, round);
        const char *damaged = folder_read(*state, wreck.paths[WRECK_SAVE]);
        struct session *session = trial_resume(*state);
        assert_int_equal(trial_steps_to(session_game(session)), CRASH_STEPS);
        assert_contains(trial_notices(*state, session), "The save was damaged");
        trial_close(session);
        const char *aside = folder_format(*state, SAVE ".damaged-%d", round + 1);
        assert_string_equal(folder_read(*state, folder_find(*state, aside)), damaged);
    }
}

TEST(a_damaged_journal_gives_all_that_it_has_before_the_damage)
{
    struct wreck wreck = make_wreck(*state);
    for (int round = 0; round < DAMAGES; round++) {
        /* Its first two lines are the run and the start. */
        int sound = count_of(damage(*state, &wreck, WRECK_JOURNAL, round), "\n") - 2;
        struct session *session = trial_resume(*state);
        int steps = trial_steps_to(session_game(session));
        assert_between(steps, sound > TRIAL_STAIRS ? sound : TRIAL_STAIRS, CRASH_STEPS);
        trial_play_to(session, CRASH_STEPS + 1);
        trial_close(session);
        session = trial_resume(*state);
        assert_int_equal(trial_steps_to(session_game(session)), CRASH_STEPS + 1);
        assert_string_equal(trial_notices(*state, session), "");
        trial_close(session);
    }
}

TEST(two_damaged_snapshots_are_refused_and_left_alone)
{
    struct wreck wreck = make_wreck(*state);
    folder_write(wreck.paths[WRECK_SAVE], "one");
    folder_write(wreck.paths[WRECK_SAVE_BEFORE], "two");
    const char *script = "script --name tester --state-dir ~";
    struct ending ending = child_run(*state, script, "wait\n");
    assert_int_equal(ending.status, 1);
    assert_contains(ending.errors, "save.xml: the save is damaged; --new");
    assert_string_equal(folder_read(*state, wreck.paths[WRECK_SAVE]), "one");
    assert_int_equal(child_run(*state, folder_format(*state, "%s --new", script), "").status, 0);
    assert_string_equal(folder_read(*state, folder_find(*state, SAVE ".damaged-1")), "one");
    assert_string_equal(folder_read(*state, folder_find(*state, SAVE_BEFORE ".damaged-1")), "two");
}

TEST(a_newer_save_is_refused_and_left_alone)
{
    struct wreck wreck = make_wreck(*state);
    const char *newer = "<snapshot format=\"2\">anything</snapshot>";
    folder_write(wreck.paths[WRECK_SAVE], newer);
    struct ending ending = child_run(*state, "script --name tester --state-dir ~ --new", "wait\n");
    assert_int_equal(ending.status, 1);
    assert_contains(ending.errors, "from a newer release");
    assert_string_equal(folder_read(*state, wreck.paths[WRECK_SAVE]), newer);
    assert_string_equal(folder_read(*state, wreck.paths[WRECK_JOURNAL]),
                        wreck.texts[WRECK_JOURNAL]);
}

TEST(a_changed_format_digit_is_damage_and_no_newer_release)
{
    struct wreck wreck = make_wreck(*state);
    char *text = folder_format(*state, "%s", wreck.texts[WRECK_SAVE]);
    *strchr(text, '1') = '3';
    folder_write(wreck.paths[WRECK_SAVE], text);
    struct session *session = trial_resume(*state);
    assert_int_equal(trial_steps_to(session_game(session)), CRASH_STEPS);
    trial_close(session);
}

TEST(the_very_first_snapshot_can_be_mended)
{
    trial_crash_at(*state, 3);
    folder_write(folder_find(*state, SAVE), "torn");
    struct session *session = trial_resume(*state);
    assert_int_equal(trial_steps_to(session_game(session)), 3);
    trial_close(session);
}

TEST(a_save_that_cannot_be_read_is_not_taken_for_damaged)
{
    struct wreck wreck = make_wreck(*state);
    remove(wreck.paths[WRECK_SAVE]);
    mkdir(wreck.paths[WRECK_SAVE], 0700);
    struct ending ending = child_run(*state, "--host --text --name tester --state-dir ~", "");
    assert_int_equal(ending.status, 1);
    assert_contains(ending.errors, "left as it is");
    assert_null(folder_find(*state, SAVE "*damaged*"));
}

TEST(removing_the_lock_file_does_not_clone_the_run)
{
    struct session *session = trial_start(*state);
    remove(folder_find(*state, "players/tester/lock"));
    trial_play_to(session, 1);
    assert_false(session_unsaved(session));
    assert_int_equal(child_run(*state, "script --name tester --state-dir ~", "").status, 1);
    remove(folder_find(*state, "players/tester/lock"));
    assert_int_equal(child_run(*state, "script --name tester --state-dir ~", "").status, 0);
    trial_play_to(session, 2);
    assert_contains(trial_notices(*state, session), "opened elsewhere");
    struct sg_faults *faults = sg_faults_new();
    assert_false(session_close(session, faults));
    sg_faults_free(faults);
}

TEST(no_key_waits_for_a_sync_while_snapshots_fail)
{
    struct session *session = trial_start(*state);
    trial_play_to(session, TRIAL_STAIRS - 1);
    disk = (struct disk){.first = 3, .last = 4, .torn = true};
    trial_play_to(session, TRIAL_STAIRS);
    assert_true(session_unsaved(session));
    disk = (struct disk){0};
    trial_play_to(session, TRIAL_STAIRS + 2);
    assert_string_equal(disk.log, "ww");
    trial_close(session);
}

/* To the store, new rules are a sound entry whose command now gives another hash. */
TEST(changed_rules_go_back_to_the_snapshot_and_leave_a_gap)
{
    struct wreck wreck = make_wreck(*state);
    struct text line = {0};
    record_add(&line, "n", "%d", CRASH_STEPS + 1);
    record_add(&line, "do", "%d,0,0,0,0,0", SG_WAIT);
    record_add(&line, "hash", "1");
    record_seal(&line);
    folder_write(wreck.paths[WRECK_JOURNAL],
                 folder_format(*state, "%s%s", wreck.texts[WRECK_JOURNAL], line.bytes));
    sg_text_free(&line);
    struct session *session = trial_resume(*state);
    assert_int_equal(trial_steps_to(session_game(session)), TRIAL_STAIRS);
    assert_contains(trial_notices(*state, session), "The rules have changed");
    trial_play_to(session, TRIAL_STEPS);
    trial_close(session);
    assert_contains(trial_verify(*state),
                    "not verified: the game differs from the journal at turn");
}

TEST(a_snapshot_without_its_journal_resumes_but_is_not_verified)
{
    struct wreck wreck = make_wreck(*state);
    remove(wreck.paths[WRECK_JOURNAL]);
    struct session *session = trial_resume(*state);
    assert_contains(trial_notices(*state, session), "gap");
    trial_play_to(session, TRIAL_STEPS);
    trial_close(session);
    assert_contains(trial_verify(*state), "not verified");
    struct recording *recording = recording_open(wreck.paths[WRECK_JOURNAL], NULL);
    recording_seek(recording, INT_MAX);
    assert_int_equal(recording_view(recording)->state, SG_WON);
    recording_close(recording);
}

/* Where the unbroken run, a line for each step, has the same hash as this line. */
static int step_of(struct folder *folder, const char *unbroken, const char *line)
{
    const char *found = strstr(unbroken, json_member(folder, line, "hash"));
    assert_non_null(found);
    return count_of(unbroken, "\n") - count_of(found, "\n");
}

/* Returns the last step that was printed, given the last one before. */
static int kill_once(struct folder *folder, const char *unbroken, int shown, struct random *random)
{
    struct child child = child_start(folder, "script --name tester --state-dir ~ " TRIAL_OPTIONS);
    bool while_starting = sg_random_chance(random, 25);
    const char *line = while_starting ? NULL : child_line(&child);
    if (!while_starting) {
        const char *rest = TRIAL_SCRIPT;
        for (int step = step_of(folder, unbroken, line); step > 0; step--)
            rest = strchr(rest, '\n') + 1;
        child_send(&child, rest);
    }
    int longest_us = while_starting ? 30000 : 100 << sg_random_below(random, 7);
    nanosleep(&(struct timespec){0, 1000L * sg_random_below(random, longest_us)}, NULL);
    kill(child.pid, SIGKILL);
    for (line = line ? line : child_line(&child); line; line = child_line(&child)) {
        assert_between(step_of(folder, unbroken, line), shown, TRIAL_STEPS);
        shown = step_of(folder, unbroken, line);
    }
    assert_int_equal(child_finish(&child).status, 128 + SIGKILL);
    return shown;
}

/* `make check-kills` asks for more kills. Each run is played to its end, one kill after another. */
TEST(kill_9_at_any_moment_loses_no_turn_and_no_score)
{
    const char *unbroken = child_run(*state, "script " TRIAL_OPTIONS, TRIAL_SCRIPT).out;
    struct random random = sg_random_stream(1, "kills", 0);
    const char *wanted = getenv("KILLS");
    for (long kills = wanted ? strtol(wanted, NULL, 10) : 20; kills > 0;) {
        struct folder *folder = folder_new();
        int shown = 0;
        do {
            shown = kill_once(folder, unbroken, shown, &random);
            kills--;
        } while (!trial_score_count(folder) || folder_find(folder, SAVE));
        assert_int_equal(trial_score_count(folder), 1);
        const char *verify = "replay --verify --name tester --state-dir ~";
        assert_contains(child_run(folder, verify, "").out, "escaped");
        folder_remove(folder);
    }
}

TEST(a_guest_whose_blueprints_are_lost_is_told_and_starts_again)
{
    for (int cut_short = 0; cut_short <= 1; cut_short++) {
        struct folder *folder = folder_new();
        trial_crash_at(folder, 3);
        const char *archive = folder_find(folder, "blueprints/*");
        assert_int_equal(cut_short ? truncate(archive, 100) : remove(archive), 0);
        assert_contains(child_run(folder, "script --name tester --state-dir ~", "").errors,
                        "; --new sets it aside");
        const char *login = "--host --text --name tester --state-dir ~ --preset scout";
        struct ending ending = child_run(folder, login, "");
        assert_int_equal(ending.status, 0);
        assert_contains(ending.out, "The stored run was damaged, and is set aside.");
        assert_non_null(folder_find(folder, SAVE ".damaged-1"));
        assert_null(strstr(child_run(folder, login, "").out, "damaged"));
        folder_remove(folder);
    }
}

TEST(a_run_resumes_though_its_mod_is_gone_or_broken)
{
    trial_crash_at(*state, 3);
    const char *mods[] = {"~/gone.xml", "Makefile"};
    for (int i = 0; i < COUNT_OF(mods); i++) {
        const char *script =
            folder_format(*state, "script --name tester --state-dir ~ --blueprints %s", mods[i]);
        struct ending ending = child_run(*state, script, "");
        assert_int_equal(ending.status, 0);
        assert_member(ending.out, "turn", "3");
        assert_contains(ending.errors, "the stored run's own blueprints are used");
        assert_int_equal(child_run(*state, folder_format(*state, "%s --new", script), "").status,
                         1);
    }
}

TEST(a_save_of_newer_rules_is_refused_and_left_alone)
{
    trial_crash_at(*state, 3);
    struct snapshot snapshot;
    const char *path = folder_find(*state, SAVE);
    assert_int_equal(snapshot_read(&snapshot, path, NULL), SNAPSHOT_SOUND);
    struct sg_game *game = sg_game_new(trial_blueprints(), &trial_setup, NULL);
    struct text newer = {0};
    snapshot.run.rules = SG_NEWEST_RULES + 1;
    snapshot_write(&snapshot.run, 0, game, &newer);
    folder_write(path, newer.bytes);
    assert_contains(child_run(*state, "--host --text --name tester --state-dir ~", "").errors,
                    "from a newer release (rules");
    assert_string_equal(folder_read(*state, path), newer.bytes);
    sg_text_free(&newer);
    sg_game_free(game);
    snapshot_free(&snapshot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_key_is_one_write_and_a_new_floor_is_synced_in_order),
        cmocka_unit_test(a_failure_at_any_call_is_made_good),
        cmocka_unit_test(a_disk_that_stays_full_keeps_all_that_came_before),
        FOLDER_TEST(a_finished_run_that_cannot_be_scored_is_not_written_over),
        FOLDER_TEST(a_damaged_snapshot_is_set_aside_and_loses_nothing),
        FOLDER_TEST(a_damaged_journal_gives_all_that_it_has_before_the_damage),
        FOLDER_TEST(two_damaged_snapshots_are_refused_and_left_alone),
        FOLDER_TEST(a_newer_save_is_refused_and_left_alone),
        FOLDER_TEST(a_changed_format_digit_is_damage_and_no_newer_release),
        FOLDER_TEST(the_very_first_snapshot_can_be_mended),
        FOLDER_TEST(a_save_that_cannot_be_read_is_not_taken_for_damaged),
        FOLDER_TEST(removing_the_lock_file_does_not_clone_the_run),
        FOLDER_TEST(no_key_waits_for_a_sync_while_snapshots_fail),
        FOLDER_TEST(changed_rules_go_back_to_the_snapshot_and_leave_a_gap),
        FOLDER_TEST(a_snapshot_without_its_journal_resumes_but_is_not_verified),
        FOLDER_TEST(kill_9_at_any_moment_loses_no_turn_and_no_score),
        FOLDER_TEST(a_guest_whose_blueprints_are_lost_is_told_and_starts_again),
        FOLDER_TEST(a_run_resumes_though_its_mod_is_gone_or_broken),
        FOLDER_TEST(a_save_of_newer_rules_is_refused_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
