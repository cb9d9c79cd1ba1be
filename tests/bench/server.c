/* PLAYERS guests of `serve` on ptys, for DURATION seconds: the time from a key to its answer, and
 * the memory of each. Then all are killed and resumed, and must be where an unbroken game is. */
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>

#include "bench/crowd.h"
#include "server/accounts.h"
#include "store/session/session.h"
#include "support/test.h"
#include "support/visitor.h"

enum { WALKS = 100, LOGINS_AT_ONCE = 8 };

static void log_in(struct folder *folder, struct player *player, int number)
{
    const char *seed = folder_format(folder, "%" PRIu64, player->walk->seed);
    const char *command[] = {getenv("SANDGLASS"), "serve",       "--seed",     seed, "--preset",
                             "brawler",           "--state-dir", folder->path, NULL};
    crowd_spawn(player, command, visitor_proof(folder, folder_format(folder, "p%d", number)));
}

/* Returns the seconds until the last of them saw the map. */
static double log_all_in(struct folder *folder, struct player *players, int count)
{
    double start = crowd_now_ms();
    for (int i = 0; i < count + LOGINS_AT_ONCE; i++) {
        if (i >= LOGINS_AT_ONCE)
            crowd_await(&players[i - LOGINS_AT_ONCE], "@");
        if (i < count)
            log_in(folder, &players[i], i);
    }
    return (crowd_now_ms() - start) / 1000;
}

static double mean_of(const struct player *players, int count, const char *file, const char *label)
{
    double total = 0;
    for (int i = 0; i < count; i++)
        total += crowd_proc_number(players[i].pid, file, label);
    return total / count;
}

static int count_intact(struct folder *folder, const struct sg_blueprints *blueprints,
                        const struct player *players, int count)
{
    int intact = 0;
    for (int i = 0; i < count; i++) {
        struct session_options options = {.root = folder->path,
                                          .name = folder_format(folder, "p%d", i),
                                          .blueprints = blueprints};
        struct session *session;
        assert_int_equal(session_open(&session, &options, NULL), SESSION_OPEN);
        intact += session_load(session, NULL) == SESSION_LOADED &&
                  session_hash(session) == players[i].walk->hash;
        assert_true(session_close(session, NULL));
    }
    return intact;
}

TEST(a_crowd_plays_is_killed_and_resumes)
{
    struct folder *folder = *state;
    int count = crowd_setting("PLAYERS", 2000),
        keys = KEYS_A_SECOND * crowd_setting("DURATION", 30);
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *blueprints = sg_blueprints_load(NULL, 0, faults);
    struct player *players = sg_alloc((size_t)count, sizeof *players);
    struct walk walks[WALKS];
    for (int i = 0; i < count; i++) {
        const char *name = folder_format(folder, "p%d", i);
        if (i < WALKS)
            walks[i] = crowd_plan_walk(folder, blueprints, i ? walks[i - 1].seed : 0, keys);
        players[i].walk = &walks[i % WALKS];
        assert_true(accounts_add_key(folder->path, visitor_key(folder, name), name, faults));
    }
    printf("all saw the map of a new game after %.1f s\n", log_all_in(folder, players, count));
    double cpu_ns = mean_of(players, count, "schedstat", "");
    crowd_play(players, count);
    printf("CPU: %.0f ms to log in, and %.2f ms a key\n", cpu_ns / 1e6,
           (mean_of(players, count, "schedstat", "") - cpu_ns) / 1e6 / keys);
    printf("PSS a player: %.2f MiB (target 2)\n",
           mean_of(players, count, "smaps_rollup", "Pss:") / 1024);

    crowd_stop(players, count, SIGKILL);
    printf("after kill -9, all saw their map again after %.1f s\n",
           log_all_in(folder, players, count));
    printf("PSS a resumed player: %.2f MiB\n",
           mean_of(players, count, "smaps_rollup", "Pss:") / 1024);
    crowd_stop(players, count, SIGKILL);
    int intact = count_intact(folder, blueprints, players, count);
    printf("%d of %d lost no turn\n", intact, count);
    assert_int_equal(intact, count);
    free(players);
    sg_blueprints_free(blueprints);
    sg_faults_free(faults);
}

int main(void)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    const struct CMUnitTest tests[] = {FOLDER_TEST(a_crowd_plays_is_killed_and_resumes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
