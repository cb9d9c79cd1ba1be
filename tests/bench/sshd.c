/* PLAYERS strangers sign up and play for DURATION seconds through a real sshd on the loopback
 * address, set up as the manual says: all that one of them costs the server. Their ssh clients
 * share its cores, but are not counted. */
#include <dirent.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "bench/crowd.h"
#include "os/file.h"
#include "support/test.h"
#include "terminal/sshd.h"

struct cost {
    double pss_kib, tables_kib, cpu_ms;
    int processes;
};

struct costs {
    struct cost game, sshd;
};

static bool descends_from(pid_t pid, pid_t ancestor)
{
    while (pid > 1 && pid != ancestor)
        pid = (pid_t)crowd_proc_number(pid, "status", "PPid:");
    return pid == ancestor;
}

static struct costs measure(const struct server *server)
{
    struct costs costs = {0};
    DIR *processes = opendir("/proc");
    for (const struct dirent *entry; processes && (entry = readdir(processes));) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        if (pid == server->sshd->pid || !descends_from(pid, getpid()))
            continue;
        bool is_game = file_is_same(folder_format(server->home, "/proc/%s/exe", entry->d_name),
                                    getenv("SANDGLASS"));
        if (!is_game && !descends_from(pid, server->sshd->pid))
            continue;
        struct cost *cost = is_game ? &costs.game : &costs.sshd;
        cost->pss_kib += crowd_proc_number(pid, "smaps_rollup", "Pss:");
        cost->tables_kib += crowd_proc_number(pid, "status", "VmPTE:");
        cost->cpu_ms += crowd_proc_number(pid, "schedstat", "") / 1e6;
        cost->processes++;
    }
    if (processes)
        closedir(processes);
    return costs;
}

static void print_cost(const char *what, struct cost before, struct cost after, int count, int keys)
{
    printf("%s, for each player: %.0f process, %.2f MiB of PSS, %.2f MiB of page tables, %.0f ms "
           "of CPU to log in, %.2f ms a key\n",
           what, (double)after.processes / count, after.pss_kib / 1024 / count,
           after.tables_kib / 1024 / count, before.cpu_ms / count,
           (after.cpu_ms - before.cpu_ms) / count / keys);
}

static double sign_up(const struct server *server, struct player *player, int number)
{
    double start = crowd_now_ms();
    crowd_spawn(player,
                sshd_client(server, folder_format(server->home, "key%d", number), "-tt", NULL),
                NULL);
    crowd_await(player, "Your name:");
    dprintf(player->fd, "player%d\r", number);
    crowd_await(player, "Energy");
    return crowd_now_ms() - start;
}

TEST(strangers_play_through_sshd)
{
    int count = crowd_setting("PLAYERS", 100), keys = KEYS_A_SECOND * crowd_setting("DURATION", 30);
    /* A game that outlives its sshd is still saving, and must be waited for. */
    assert_int_equal(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
    char *names = sg_format("$(seq -f key%%g %d)", count);
    struct server *server = sshd_new(names);
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *blueprints = sg_blueprints_load(NULL, 0, faults);
    struct walk walk = crowd_plan_walk(server->home, blueprints, 0, keys);
    sshd_start(server, sshd_open_settings(server, folder_format(server->home,
                                                                "--preset brawler --seed %" PRIu64,
                                                                walk.seed)));
    struct player *players = sg_alloc((size_t)count, sizeof *players);
    samples logins = {0};
    for (int i = 0; i < count; i++) {
        players[i].walk = &walk;
        VEC_PUSH(logins, sign_up(server, &players[i], i + 1));
    }
    printf("from ssh with a new key to the map: median %.0f ms, worst %.0f ms\n",
           crowd_percentile(&logins, 50), crowd_percentile(&logins, 100));
    struct costs before = measure(server);
    crowd_play(players, count);
    struct costs after = measure(server);
    assert_int_equal(after.game.processes, count);
    print_cost("the game", before.game, after.game, count, keys);
    print_cost("sshd", before.sshd, after.sshd, count, keys);
    sshd_run_script(server, "du -sk state/players >disk");
    printf("disk, for each player: %ld KiB\n",
           strtol(folder_read(server->home, folder_find(server->home, "disk")), NULL, 10) / count);
    crowd_stop(players, count, SIGKILL);
    while (measure(server).game.processes)
        pty_read(server->sshd, 100);
    sshd_free(server);
    VEC_FREE(logins);
    free(players);
    sg_blueprints_free(blueprints);
    sg_faults_free(faults);
    free(names);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(strangers_play_through_sshd)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
