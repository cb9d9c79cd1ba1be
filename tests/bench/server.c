/* Many hosted players on ptys at once: the time from a key to its answer, and the memory of each.
 * Then all are killed and resumed, and must be where an unbroken game is. Linux only. */
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include <sandglass/game.h>

#include "base/vec.h"
#include "grid/point.h"
#include "support/child.h"
#include "support/test.h"

enum { PLAYERS = 200, KEYS_A_SECOND = 5, SECONDS = 30, KEYS = KEYS_A_SECOND * SECONDS };
enum { PATIENCE_MS = 60000 };

struct player {
    uint64_t seed, hash; /* the hash is of the game after all the keys */
    char keys[KEYS];
    int sent;
    double sent_at; /* 0 once the key is answered */
    pid_t pid;
    int fd;
};

struct crowd {
    struct folder *folder;
    struct player players[PLAYERS];
    VEC(double) latencies;
};

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Strikes what is next to the player, or else explores, or else takes any step. */
static struct sg_command next_step(struct sg_game *game, int turn)
{
    const struct sg_view *view = sg_game_view(game);
    struct sg_command step = {.verb = SG_MOVE, .direction = (enum sg_direction)(turn % 8)};
    const struct sg_preview *way = sg_game_preview(game, &(struct sg_command){.verb = SG_EXPLORE});
    if (way->result == SG_DONE && way->cell_count)
        step.direction = sg_direction_to(view->at, way->cells[0]);
    for (int i = view->thing_count - 1; i >= 0; i--)
        if (view->things[i].cell.flags & SG_HOSTILE)
            step.direction = sg_direction_to(view->at, view->things[i].at);
    for (int i = 0; i < SG_DIRECTIONS && sg_game_preview(game, &step)->result != SG_DONE; i++)
        step.direction = sg_turn(step.direction, 1);
    return step;
}

/* False if the walk would meet a question, which would swallow keys. */
static bool plan_walk(struct player *player, const struct sg_blueprints *blueprints)
{
    struct sg_setup setup = {.seed = player->seed, .preset = "brawler"};
    struct sg_game *game = sg_game_new(blueprints, &setup, NULL);
    bool smooth = true;
    for (int i = 0; smooth && i < KEYS; i++) {
        struct sg_command step = next_step(game, i);
        player->keys[i] = "wedcszaq"[step.direction];
        smooth = sg_game_do(game, &step).result == SG_DONE && !sg_game_view(game)->in_peril &&
                 !sg_game_view(game)->deaths && !sg_game_view(game)->lists[SG_OFFERS].count;
    }
    player->hash = sg_game_hash(game);
    sg_game_free(game);
    return smooth;
}

static void log_in(struct crowd *crowd, struct player *player)
{
    const char *seed = folder_format(crowd->folder, "%llu", (unsigned long long)player->seed);
    const char *game = getenv("SANDGLASS");
    player->pid = forkpty(&player->fd, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80});
    if (player->pid == 0) {
        execle(game ? game : "build/sandglass", "sandglass", "--host", "--name", seed, "--seed",
               seed, "--preset", "brawler", "--state-dir", crowd->folder->path, (char *)NULL,
               (const char *[]){"TERM=xterm-256color", "LANG=C.UTF-8", NULL});
        _exit(127);
    }
    assert_true(player->pid > 0);
    fcntl(player->fd, F_SETFD, FD_CLOEXEC);
}

/* Returns the time until the last of them saw the map. */
static double log_all_in(struct crowd *crowd)
{
    double start = now_ms();
    for (int i = 0; i < PLAYERS; i++)
        log_in(crowd, &crowd->players[i]);
    for (int i = 0; i < PLAYERS; i++) {
        char bytes[16384];
        ssize_t size;
        do {
            assert_int_equal(
                poll(&(struct pollfd){crowd->players[i].fd, POLLIN, 0}, 1, PATIENCE_MS), 1);
            size = read(crowd->players[i].fd, bytes, sizeof bytes);
            assert_true(size > 0);
        } while (!memchr(bytes, '@', (size_t)size));
    }
    return now_ms() - start;
}

static void signal_all(const struct crowd *crowd, int number)
{
    for (int i = 0; i < PLAYERS; i++)
        kill(crowd->players[i].pid, number);
    for (int i = 0; i < PLAYERS; i++) {
        close(crowd->players[i].fd);
        waitpid(crowd->players[i].pid, NULL, 0);
    }
}

static void take_answers(struct crowd *crowd, int timeout_ms)
{
    struct pollfd ptys[PLAYERS];
    for (int i = 0; i < PLAYERS; i++)
        ptys[i] = (struct pollfd){crowd->players[i].fd, POLLIN, 0};
    poll(ptys, PLAYERS, timeout_ms);
    for (int i = 0; i < PLAYERS; i++) {
        struct player *player = &crowd->players[i];
        char bytes[16384];
        if (!ptys[i].revents)
            continue;
        assert_true(read(player->fd, bytes, sizeof bytes) > 0);
        if (player->sent_at)
            VEC_PUSH(crowd->latencies, now_ms() - player->sent_at);
        player->sent_at = 0;
    }
}

/* The players are spread evenly over the beat. Each waits for an answer before the next key. */
static void play(struct crowd *crowd)
{
    take_answers(crowd, 100);
    double start = now_ms();
    while (crowd->latencies.count < PLAYERS * KEYS) {
        double elapsed = now_ms() - start;
        assert_true(elapsed < SECONDS * 1000 + PATIENCE_MS);
        for (int i = 0; i < PLAYERS; i++) {
            struct player *player = &crowd->players[i];
            double due = (player->sent + (double)i / PLAYERS) * 1000 / KEYS_A_SECOND;
            if (player->sent == KEYS || player->sent_at || elapsed < due)
                continue;
            player->sent_at = now_ms();
            assert_int_equal(write(player->fd, &player->keys[player->sent++], 1), 1);
        }
        take_answers(crowd, 1);
    }
    printf("%d players pressed %d keys in %.1f s\n", PLAYERS, PLAYERS * KEYS,
           (now_ms() - start) / 1000);
}

static double mean_pss_mib(struct crowd *crowd)
{
    long total_kib = 0;
    for (int i = 0; i < PLAYERS; i++) {
        char line[256];
        FILE *file = fopen(
            folder_format(crowd->folder, "/proc/%ld/smaps_rollup", (long)crowd->players[i].pid),
            "r");
        assert_non_null(file);
        while (fgets(line, sizeof line, file))
            total_kib += strncmp(line, "Pss:", 4) == 0 ? strtol(line + 4, NULL, 10) : 0;
        fclose(file);
    }
    return (double)total_kib / 1024 / PLAYERS;
}

static double journal_bytes_a_key(struct crowd *crowd)
{
    double total = 0;
    for (int i = 0; i < PLAYERS; i++) {
        struct stat status;
        const char *pattern = folder_format(crowd->folder, "players/%llu/runs/*.journal",
                                            (unsigned long long)crowd->players[i].seed);
        assert_int_equal(stat(folder_find(crowd->folder, pattern), &status), 0);
        total += (double)status.st_size;
    }
    return total / (PLAYERS * KEYS);
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static int count_intact(struct crowd *crowd)
{
    int intact = 0;
    for (const struct player *player = crowd->players; player < crowd->players + PLAYERS;
         player++) {
        const char *script = folder_format(crowd->folder, "script --state-dir ~ --name %llu",
                                           (unsigned long long)player->seed);
        const char *hash =
            folder_format(crowd->folder, "%016llx", (unsigned long long)player->hash);
        intact += strstr(child_run(crowd->folder, script, "").out, hash) != NULL;
    }
    return intact;
}

TEST(a_crowd_plays_is_killed_and_resumes)
{
    struct crowd *crowd = sg_alloc(1, sizeof *crowd);
    crowd->folder = *state;
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *blueprints = sg_blueprints_load(NULL, 0, faults);
    uint64_t seed = 0;
    for (int i = 0; i < PLAYERS; i++)
        do
            crowd->players[i].seed = ++seed;
        while (!plan_walk(&crowd->players[i], blueprints));
    sg_blueprints_free(blueprints);
    sg_faults_free(faults);

    printf("all saw the map of a new game after %.0f ms\n", log_all_in(crowd));
    play(crowd);
    double *ms = crowd->latencies.items;
    int count = crowd->latencies.count;
    qsort(ms, (size_t)count, sizeof *ms, by_size);
    printf("key to answer: median %.2f ms, p99 %.2f ms (target 20), worst %.2f ms\n", ms[count / 2],
           ms[count * 99 / 100], ms[count - 1]);
    printf("PSS a player: %.2f MiB (target 3)\n", mean_pss_mib(crowd));
    printf("journal: %.0f bytes a key\n", journal_bytes_a_key(crowd));

    signal_all(crowd, SIGKILL);
    printf("after kill -9, all saw their map again after %.0f ms\n", log_all_in(crowd));
    signal_all(crowd, SIGHUP);
    int intact = count_intact(crowd);
    printf("%d of %d lost no turn\n", intact, PLAYERS);
    assert_int_equal(intact, PLAYERS);
    VEC_FREE(crowd->latencies);
    free(crowd);
}

int main(void)
{
    const struct CMUnitTest tests[] = {FOLDER_TEST(a_crowd_plays_is_killed_and_resumes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
