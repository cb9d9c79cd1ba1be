#include "bench/crowd.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include <sandglass/game.h>

#include "grid/point.h"
#include "os/file.h"
#include "support/test.h"

enum { PATIENCE_MS = 60000, EVENTS = 64 };

double crowd_now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int crowd_setting(const char *name, int usual)
{
    const char *value = getenv(name);
    return value ? (int)strtol(value, NULL, 10) : usual;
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

struct walk crowd_plan_walk(struct folder *folder, const struct sg_blueprints *blueprints,
                            uint64_t seed, int keys)
{
    char *letters = sg_pool_alloc(&folder->pool, (size_t)keys + 1, 1);
    struct walk walk = {.seed = seed, .keys = letters};
    for (bool smooth = false; !smooth;) {
        struct sg_game *game = sg_game_new(
            blueprints, &(struct sg_setup){.seed = ++walk.seed, .preset = "brawler"}, NULL);
        smooth = true;
        for (int i = 0; smooth && i < keys; i++) {
            struct sg_command step = next_step(game, i);
            letters[i] = "wedcszaq"[step.direction];
            smooth = sg_game_do(game, &step).result == SG_DONE && !sg_game_view(game)->in_peril &&
                     !sg_game_view(game)->deaths && !sg_game_view(game)->pile.count &&
                     !sg_game_view(game)->lists[SG_OFFERS].count;
        }
        walk.hash = sg_game_hash(game);
        sg_game_free(game);
    }
    return walk;
}

void crowd_spawn(struct player *player, const char *const *command, const char *proof)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
    player->pid = forkpty(&player->fd, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80});
    if (player->pid == 0) {
        setenv("TERM", "xterm-256color", true);
        setenv("LC_ALL", "C.UTF-8", true);
        setenv("SSH_USER_AUTH", proof ? proof : "", true);
        execvp(command[0], (char *const *)command);
        _exit(127);
    }
    assert_true(player->pid > 0);
    fcntl(player->fd, F_SETFD, FD_CLOEXEC);
}

size_t crowd_await(const struct player *player, const char *text)
{
    struct text seen = {0};
    while (!strstr(sg_text_string(&seen), text)) {
        char bytes[16384];
        bool ready = poll(&(struct pollfd){player->fd, POLLIN, 0}, 1, PATIENCE_MS) == 1;
        ssize_t size = ready ? read(player->fd, bytes, sizeof bytes) : 0;
        if (size <= 0)
            fail_msg("\"%s\" never came after \"%s\"", text, sg_text_string(&seen));
        sg_text_add_bytes(&seen, bytes, (size_t)size);
    }
    size_t length = seen.length;
    sg_text_free(&seen);
    return length;
}

/* Returns how many bytes came. */
static size_t take_answers(int poller, samples *latencies, int timeout_ms)
{
    struct epoll_event events[EVENTS];
    size_t total = 0;
    for (int i = 0, count = epoll_wait(poller, events, EVENTS, timeout_ms); i < count; i++) {
        struct player *player = events[i].data.ptr;
        char bytes[16384];
        ssize_t size = read(player->fd, bytes, sizeof bytes);
        assert_true(size > 0);
        total += (size_t)size;
        if (player->sent_at)
            VEC_PUSH(*latencies, crowd_now_ms() - player->sent_at);
        player->sent_at = 0;
    }
    return total;
}

void crowd_play(struct player *players, int count)
{
    int poller = epoll_create1(EPOLL_CLOEXEC), keys = count * (int)strlen(players->walk->keys);
    for (int i = 0; i < count; i++)
        epoll_ctl(poller, EPOLL_CTL_ADD, players[i].fd,
                  &(struct epoll_event){EPOLLIN, {&players[i]}});
    samples latencies = {0};
    while (take_answers(poller, &latencies, 500))
        continue;
    size_t bytes = 0;
    double start = crowd_now_ms(), beat_ms = 1000.0 / KEYS_A_SECOND / count;
    for (int next = 0; latencies.count < keys; bytes += take_answers(poller, &latencies, 1)) {
        if (crowd_now_ms() > start + 3 * keys * beat_ms + PATIENCE_MS)
            fail_msg("key %d on seed %d got no answer", players[next % count].sent,
                     (int)players[next % count].walk->seed);
        for (; next < keys && start + next * beat_ms <= crowd_now_ms() &&
               !players[next % count].sent_at;
             next++) {
            struct player *player = &players[next % count];
            player->sent_at = crowd_now_ms();
            assert_int_equal(write(player->fd, &player->walk->keys[player->sent++], 1), 1);
        }
    }
    printf("%d players pressed %d keys in %.1f s (on time: %.1f s), for %.0f bytes a key\n", count,
           keys, (crowd_now_ms() - start) / 1000, keys * beat_ms / 1000, (double)bytes / keys);
    printf("key to answer: median %.2f ms, p99 %.2f ms (target 20), worst %.2f ms\n",
           crowd_percentile(&latencies, 50), crowd_percentile(&latencies, 99),
           crowd_percentile(&latencies, 100));
    while (take_answers(poller, &latencies, 500))
        continue;
    VEC_FREE(latencies);
    close(poller);
}

void crowd_stop(struct player *players, int count, int signal)
{
    for (int i = 0; i < count; i++)
        kill(players[i].pid, signal);
    for (int i = 0; i < count; i++) {
        close(players[i].fd);
        waitpid(players[i].pid, NULL, 0);
    }
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double crowd_percentile(samples *list, int percent)
{
    if (!list->count)
        return 0;
    qsort(list->items, (size_t)list->count, sizeof *list->items, by_size);
    return list->items[(int64_t)(list->count - 1) * percent / 100];
}

double crowd_proc_number(pid_t pid, const char *file, const char *label)
{
    char *path = sg_format("/proc/%ld/%s", (long)pid, file);
    struct text lines = {0};
    file_read(path, SIZE_MAX, &lines);
    const char *found = strstr(sg_text_string(&lines), label);
    double number = found ? strtod(found + strlen(label), NULL) : 0;
    sg_text_free(&lines);
    free(path);
    return number;
}
