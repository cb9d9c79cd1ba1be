#include "support/trial.h"

#include <sys/wait.h>
#include <unistd.h>

#include "store/scores/scores.h"
#include "store/session/verify.h"
#include "support/test.h"

const struct sg_setup trial_setup = {.seed = 7, .mode = "trial", .preset = "tester"};

static void expect_none(struct sg_faults *faults)
{
    if (sg_faults_count(faults))
        fail_msg("%s", sg_faults_at(faults, 0));
    sg_faults_free(faults);
}

const struct sg_blueprints *trial_blueprints(void)
{
    static struct sg_blueprints *loaded;
    if (!loaded) {
        struct sg_faults *faults = sg_faults_new();
        loaded = sg_blueprints_load((const char *[]){TRIAL_FILE}, 1, faults);
        expect_none(faults);
    }
    return loaded;
}

struct sg_command trial_command(int step)
{
    char letter = "sseeee>sseee"[step];
    if (letter == '>')
        return (struct sg_command){.verb = SG_DESCEND, .confirmed = true};
    return (struct sg_command){.verb = SG_MOVE, .direction = letter == 's' ? SG_S : SG_E};
}

int trial_steps_to(const struct sg_game *game)
{
    static uint64_t hashes[TRIAL_STEPS + 1];
    if (!hashes[0]) {
        struct sg_faults *faults = sg_faults_new();
        struct sg_game *unbroken = sg_game_new(trial_blueprints(), &trial_setup, faults);
        expect_none(faults);
        hashes[0] = sg_game_hash(unbroken);
        for (int step = 0; step < TRIAL_STEPS; step++) {
            struct sg_command command = trial_command(step);
            assert_int_equal(sg_game_do(unbroken, &command).result, SG_DONE);
            hashes[step + 1] = sg_game_hash(unbroken);
        }
        assert_int_equal(sg_game_view(unbroken)->state, SG_WON);
        sg_game_free(unbroken);
    }
    for (int steps = 0; steps <= TRIAL_STEPS; steps++)
        if (hashes[steps] == sg_game_hash(game))
            return steps;
    fail_msg("an unbroken run never comes to this game");
    return -1;
}

struct session *trial_open(const struct folder *folder)
{
    struct session *session = NULL;
    struct session_options options = {
        .root = folder->path, .name = "Tester", .blueprints = trial_blueprints()};
    struct sg_faults *faults = sg_faults_new();
    assert_int_equal(session_open(&session, &options, faults), SESSION_OPEN);
    expect_none(faults);
    return session;
}

static struct session *open_run(const struct folder *folder, bool may_start)
{
    struct session *session = trial_open(folder);
    struct sg_faults *faults = sg_faults_new();
    if (session_load(session, faults) == SESSION_EMPTY && may_start)
        session_start(session, &trial_setup, seed_chosen(trial_setup.seed), faults);
    expect_none(faults);
    assert_non_null(session_game(session));
    return session;
}

struct session *trial_start(const struct folder *folder)
{
    return open_run(folder, true);
}

struct session *trial_resume(const struct folder *folder)
{
    return open_run(folder, false);
}

void trial_play_to(struct session *session, int steps)
{
    for (int step = trial_steps_to(session_game(session)); step < steps; step++) {
        struct sg_command command = trial_command(step);
        assert_int_equal(session_do(session, &command).result, SG_DONE);
    }
}

void trial_close(struct session *session)
{
    struct sg_faults *faults = sg_faults_new();
    assert_true(session_close(session, faults));
    expect_none(faults);
}

void trial_crash_at(const struct folder *folder, int steps)
{
    trial_blueprints();
    pid_t pid = fork();
    if (pid == 0) {
        trial_play_to(trial_start(folder), steps);
        _exit(0);
    }
    int status;
    assert_int_equal(waitpid(pid, &status, 0), pid);
    assert_int_equal(status, 0);
}

const char *trial_notices(struct folder *folder, struct session *session)
{
    const char *all = "";
    for (const char *notice; (notice = session_notice(session));)
        all = folder_format(folder, "%s%s\n", all, notice);
    return all;
}

const char *trial_faults(struct folder *folder, struct sg_faults *faults)
{
    const char *all = "";
    for (int i = 0; i < sg_faults_count(faults); i++)
        all = folder_format(folder, "%s%s\n", all, sg_faults_at(faults, i));
    sg_faults_free(faults);
    return all;
}

const char *trial_verify(struct folder *folder)
{
    struct sg_faults *faults = sg_faults_new();
    char *verdict = verify_journal(folder_find(folder, "players/tester/runs/*.journal"), NULL,
                                   trial_blueprints(), faults);
    const char *said =
        folder_format(folder, "%s%s", verdict ? verdict : "", trial_faults(folder, faults));
    free(verdict);
    return said;
}

int trial_score_count(const struct folder *folder)
{
    struct scores scores = {0};
    struct sg_faults *faults = sg_faults_new();
    scores_query(&scores, folder->path, (struct score_query){0}, faults);
    expect_none(faults);
    int count = scores.list.count;
    scores_free(&scores);
    return count;
}
