/* What a guest can cost a server, on a clock that moves only while they are made to wait. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "os/file.h"
#include "os/ration.h"
#include "store/prune.h"
#include "store/scores/xlogfile.h"
#include "support/child.h"
#include "support/guest.h"
#include "support/mock_clock.h"
#include "support/test.h"

enum { FLOOD_MS = 10000, MOST_FLOODED = 2000000 };

static const struct sg_command fog = {.verb = SG_FOG, .confirmed = true};

static void use_usual_ration(void)
{
    guest_limits.of[LIMIT_WRITING_KB] = limit_table[LIMIT_WRITING_KB].usual;
    guest_limits.of[LIMIT_COMMANDS] = limit_table[LIMIT_COMMANDS].usual;
}

static struct session *start_on_stock_floor(struct folder *folder)
{
    struct session *session = guest_open(folder, "tester");
    assert_true(session_start(session, &(struct sg_setup){0}, seed_chosen(1), NULL));
    return session;
}

static off_t journal_size(struct folder *folder)
{
    struct stat status;
    assert_int_equal(stat(folder_find(folder, "players/tester/runs/*.journal"), &status), 0);
    return status.st_size;
}

TEST(a_flood_is_slowed_and_told_so_even_if_it_logs_in_again)
{
    use_usual_ration();
    struct session *session = start_on_stock_floor(*state);
    int commands = 0;
    for (int64_t end = mock_clock_ms + FLOOD_MS; mock_clock_ms < end; commands++) {
        assert_int_equal(session_do(session, &fog).result, SG_DONE);
        assert_between(journal_size(*state), 0, MOST_FLOODED);
    }
    assert_between(commands, 50, INT32_MAX);
    assert_contains(trial_notices(*state, session), "Too fast");
    trial_close(session);
    session = guest_open(*state, "tester");
    int64_t before = mock_clock_ms;
    session_do(session, &fog);
    assert_true(mock_clock_ms > before);
    trial_close(session);
}

TEST(commands_that_write_nothing_are_counted_too)
{
    use_usual_ration();
    struct session *session = guest_start(*state, "tester", seed_random());
    mock_clock_ms += 60000;
    int rate = guest_limits.of[LIMIT_COMMANDS], commands = 0;
    for (int64_t end = mock_clock_ms + FLOOD_MS; mock_clock_ms < end && commands < 100 * rate;
         commands++)
        session_do(session, &(struct sg_command){.verb = SG_MOVE, .direction = SG_N});
    assert_between(commands / rate, 12, 13);
    trial_close(session);
}

TEST(runs_given_up_at_once_leave_nothing)
{
    use_usual_ration();
    struct session *session = guest_start(*state, "tester", seed_random());
    size_t spent = ration_spent();
    for (int64_t end = mock_clock_ms + FLOOD_MS; mock_clock_ms < end;) {
        assert_true(session_start(session, &trial_setup, seed_random(), NULL));
        assert_between(ration_spent() - spent, 0, MOST_FLOODED);
    }
    trial_close(session);
    assert_int_equal(trial_score_count(*state), 0);
    assert_non_null(folder_find(*state, "players/tester/runs/*")); /* just one */
}

TEST(a_full_journal_starts_again_and_the_run_goes_on)
{
    guest_limits.of[LIMIT_JOURNAL_KB] = 100;
    struct session *session = start_on_stock_floor(*state);
    const char *notices = "";
    for (int i = 0; i < 1000 && !strstr(notices, "passed 100 kB"); i++) {
        session_do(session, &fog);
        assert_between(journal_size(*state), 1, 100 * KB);
        notices = trial_notices(*state, session);
    }
    assert_contains(notices, "passed 100 kB");
    guest_play(session, 2, 0);
    uint64_t hash = session_hash(session);
    trial_close(session);
    assert_true(file_remove(folder_find(*state, "players/tester/save.xml")));
    session = guest_open(*state, "tester");
    assert_int_equal(session_hash(session), hash);
    trial_close(session);
}

TEST(with_the_disk_full_memory_is_bounded_and_no_turn_is_lost)
{
    guest_limits.of[LIMIT_MEMORY_KB] = 10;
    struct session *session = guest_start(*state, "tester", seed_random());
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max});
    struct sg_outcome outcome = {.result = SG_DONE};
    for (int i = 0; i < 300 && outcome.result == SG_DONE; i++)
        outcome = session_do(session, &(struct sg_command){.verb = SG_WAIT});
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(outcome.text, "can hold no more of your turns");
    guest_play(session, 0, TRIAL_STEPS);
    trial_close(session);
    assert_contains(trial_verify(*state), "Verified");
}

static bool is_kept(struct folder *folder, const char *id, const char *ending)
{
    return folder_find(folder, folder_format(folder, "players/*/runs/%s.%s", id, ending));
}

TEST(pruning_takes_the_oldest_and_keeps_the_best)
{
    guest_limits.of[LIMIT_RUNS] = 4;
    const char *ids[7];
    for (int i = 0; i < COUNT_OF(ids); i++, mock_clock_ms += 1000)
        ids[i] = guest_finish(*state, "tester", i == 2 ? seed_daily() : seed_random(), 1,
                              i == 1 ? TRIAL_STEPS : 0);
    for (int i = 0; i < COUNT_OF(ids); i++) {
        assert_int_equal(is_kept(*state, ids[i], "journal"), i == 1 || i == 2 || i >= 5);
        assert_true(is_kept(*state, ids[i], "txt"));
    }
    assert_contains(
        child_run(*state, folder_format(*state, "replay --text --state-dir ~ %s", ids[0]), "")
            .errors,
        "not kept");
    guest_limits.of[LIMIT_RUNS] = 100;
    guest_limits.of[LIMIT_STORAGE_KB] = 1;
    assert_int_equal(prune_runs(((struct folder *)*state)->path, "tester", &guest_limits, false),
                     1);
}

TEST(journals_of_release_1_are_pruned_only_on_request)
{
    struct folder *folder = *state;
    const char *old = "20200101-000000-00000000";
    assert_true(
        file_make_private_folder(folder_format(folder, "%s/players/tester/runs", folder->path)));
    struct text header = {0};
    sg_text_add(&header, "sandglass-journal=1\tid=%s\tname=tester\trelease=1.0.0\tpoints=0,0,0",
                old);
    record_seal(&header);
    folder_write(folder_format(folder, "%s/players/tester/runs/%s.journal", folder->path, old),
                 header.bytes);
    sg_text_free(&header);
    folder_write(folder_format(folder, "%s/players/tester/runs/%s.txt", folder->path, old),
                 "Lost.\n");
    folder_write(folder_format(folder, "%s/xlogfile", folder->path),
                 folder_format(folder, "name=tester\tlisting=unscored\tid=%s\n", old));
    guest_limits.of[LIMIT_RUNS] = 1;
    guest_finish(folder, "tester", seed_random(), 1, 0);
    child_run(folder, "admin --state-dir ~ set runs 1", "");
    assert_contains(child_run(folder, "admin --state-dir ~ prune", "").out, "Removed 0 journals");
    assert_true(is_kept(folder, old, "journal"));
    assert_contains(child_run(folder, "admin --state-dir ~ prune-release-1", "").out,
                    "Removed 1 journal.");
    assert_false(is_kept(folder, old, "journal"));
}

static void add_up(const struct record *record, void *context)
{
    *(int *)context += record_int(record, "n");
}

TEST(a_search_of_a_long_file_misses_no_line)
{
    enum { LINES = 9000 };
    struct folder *folder = *state;
    struct text lines = {0};
    for (int i = 0; i < LINES; i++)
        sg_text_add(&lines, "n=1\tkind=%s\tendtime=%d\tpad=%0*d\n", i % 3 ? "other" : "third",
                    i + 1, i == 100 ? 70000 : i % 50, 0);
    folder_write(folder_format(folder, "%s/xlogfile", folder->path), lines.bytes);
    sg_text_free(&lines);
    int all = 0, thirds = 0, recent = 0;
    assert_true(xlogfile_search(folder->path, (struct xlogfile_search){0}, add_up, &all, NULL));
    assert_true(xlogfile_search(folder->path, (struct xlogfile_search){.containing = "=third"},
                                add_up, &thirds, NULL));
    assert_true(xlogfile_search(folder->path, (struct xlogfile_search){.since = LINES - 1500},
                                add_up, &recent, NULL));
    assert_int_equal(all, LINES - 1); /* one is too long to be a record */
    assert_int_equal(thirds, LINES / 3);
    assert_between(recent, 1501, 3000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GUEST_TEST(a_flood_is_slowed_and_told_so_even_if_it_logs_in_again),
        GUEST_TEST(commands_that_write_nothing_are_counted_too),
        GUEST_TEST(runs_given_up_at_once_leave_nothing),
        GUEST_TEST(a_full_journal_starts_again_and_the_run_goes_on),
        GUEST_TEST(with_the_disk_full_memory_is_bounded_and_no_turn_is_lost),
        GUEST_TEST(pruning_takes_the_oldest_and_keeps_the_best),
        GUEST_TEST(journals_of_release_1_are_pruned_only_on_request),
        GUEST_TEST(a_search_of_a_long_file_misses_no_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
