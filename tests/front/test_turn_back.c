/* A run that turns back is stored like any other: it survives a kill or a save at any point, and it
 * verifies and replays. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/game_json.h"
#include "store/journal/recording.h"
#include "store/session/verify.h"
#include "support/test.h"
#include "support/trial.h"

/* s strikes the post, which draws on the dice; T turns back, twice running too; F freezes; B digs
 * south; G chooses a goal; > takes the second wing. */
static const char steps[] = "ssseTsGeBFeeTTeeeeeeeeeeeeeee>eee.T!";
enum { STEPS = sizeof steps - 1 };

static const struct sg_setup setup = {.seed = 1, .mode = "race", .preset = "runner"};
static struct sg_blueprints *blueprints;
static struct sg_faults *faults;
static uint64_t hashes[STEPS + 1]; /* of an unbroken run, after so many steps */

static struct sg_command command_of(int step)
{
    static const struct sg_command commands[] = {
        ['s'] = {SG_MOVE, .direction = SG_S},    ['e'] = {SG_MOVE, .direction = SG_E},
        ['T'] = {SG_POWER, .index = 0},          ['F'] = {SG_POWER, .index = 1},
        ['B'] = {SG_POWER, SG_S, .index = 2},    ['G'] = {SG_CHOOSE_GOAL, .target = {9, 3}},
        ['>'] = {SG_DESCEND, .index = 1},        ['.'] = {.verb = SG_WAIT},
        ['!'] = {SG_GIVE_UP, .confirmed = true},
    };
    return commands[(int)steps[step]];
}

static struct session *open_run(const struct folder *folder)
{
    struct session *session = NULL;
    struct session_options options = {.root = folder->path, .name = "a", .blueprints = blueprints};
    assert_int_equal(session_open(&session, &options, faults), SESSION_OPEN);
    if (session_load(session, faults) == SESSION_EMPTY)
        assert_true(session_start(session, &setup, seed_chosen(setup.seed), faults));
    return session;
}

static void play(struct session *session, int from, int to)
{
    assert_true(session_hash(session) == hashes[from]);
    for (int step = from; step < to; step++) {
        struct sg_command command = command_of(step);
        assert_int_equal(session_do(session, &command).result, SG_DONE);
        assert_true(session_hash(session) == hashes[step + 1]);
    }
}

static void play_and_be_killed(const struct folder *folder, int from, int to)
{
    pid_t pid = fork();
    if (pid == 0) {
        play(open_run(folder), from, to);
        raise(SIGKILL);
    }
    int status;
    assert_int_equal(waitpid(pid, &status, 0), pid);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static const char *journal_of(struct folder *folder)
{
    return folder_find(folder, "players/a/runs/*.journal");
}

static void finish_and_verify(struct folder *folder, int from)
{
    struct session *session = open_run(folder);
    play(session, from, STEPS);
    trial_close(session);
    char *verdict = verify_journal(journal_of(folder), NULL, blueprints, faults);
    assert_contains(verdict, "Verified");
    free(verdict);
    folder_remove(folder);
}

TEST(a_kill_after_any_command_loses_nothing)
{
    for (int step = 0; step < STEPS; step++) {
        struct folder *folder = folder_new();
        play_and_be_killed(folder, 0, step);
        finish_and_verify(folder, step);
    }
}

TEST(a_kill_while_turning_back_is_being_written_leaves_it_undone_and_unpaid)
{
    for (const char *turn = steps; (turn = strchr(turn, 'T')); turn++) {
        struct folder *folder = folder_new();
        play_and_be_killed(folder, 0, (int)(turn - steps) + 1);
        off_t size = (off_t)strlen(folder_read(folder, journal_of(folder)));
        assert_int_equal(truncate(journal_of(folder), size - 20), 0);
        finish_and_verify(folder, (int)(turn - steps));
    }
}

TEST(it_turns_back_past_a_save_at_any_point)
{
    struct folder *folder = folder_new();
    for (int step = 0; step < STEPS - 1; step++) {
        struct session *session = open_run(folder);
        play(session, step, step + 1);
        trial_close(session);
    }
    finish_and_verify(folder, STEPS - 1);
}

TEST(a_replay_has_the_goals_powers_and_ledger_that_were_shown)
{
    struct session *session = open_run(*state);
    play(session, 0, STEPS);
    trial_close(session);
    struct recording *recording = recording_open(journal_of(*state), NULL);
    struct sg_game *game = sg_game_new(blueprints, &setup, faults);
    for (int step = 0; step < STEPS; step++) {
        struct sg_command command = command_of(step);
        struct text played = {0}, recorded = {0};
        sg_game_do(game, &command);
        assert_true(recording_next(recording));
        sg_text_add(&played, "{");
        sg_text_add(&recorded, "{");
        json_add_view(&played, sg_game_view(game));
        json_add_view(&recorded, recording_view(recording));
        assert_string_equal(strstr(recorded.bytes, "\"exits\""), strstr(played.bytes, "\"exits\""));
        sg_text_free(&played);
        sg_text_free(&recorded);
    }
    sg_game_free(game);
    recording_close(recording);
}

static int play_unbroken(void **state)
{
    (void)state;
    faults = sg_faults_new();
    blueprints = sg_blueprints_load((const char *[]){"tests/front/glass.xml"}, 1, faults);
    struct sg_game *game = sg_game_new(blueprints, &setup, faults);
    hashes[0] = sg_game_hash(game);
    for (int step = 0; step < STEPS; step++) {
        struct sg_command command = command_of(step);
        sg_game_do(game, &command);
        hashes[step + 1] = sg_game_hash(game);
    }
    sg_game_free(game);
    return 0;
}

static int free_blueprints(void **state)
{
    (void)state;
    sg_blueprints_free(blueprints);
    sg_faults_free(faults);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_after_any_command_loses_nothing),
        cmocka_unit_test(a_kill_while_turning_back_is_being_written_leaves_it_undone_and_unpaid),
        cmocka_unit_test(it_turns_back_past_a_save_at_any_point),
        FOLDER_TEST(a_replay_has_the_goals_powers_and_ledger_that_were_shown),
    };
    return cmocka_run_group_tests(tests, play_unbroken, free_blueprints);
}
