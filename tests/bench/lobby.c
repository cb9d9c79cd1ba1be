/* A server with ACCOUNTS players and SCORES runs, from the last hundred days: how long the lobby
 * takes to open, and what else grows with the past. Then what ten seconds of a flood write. */
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "bench/crowd.h"
#include "os/clock.h"

#include "server/door.h"
#include "server/lobby.h"
#include "store/scores/scores.h"
#include "store/scores/xlogfile.h"
#include "support/test.h"
#include "support/visitor.h"

enum { DAYS = 100, REPEATS = 21, FLOOD_MS = 10000 };

/* As long as an Ed25519 key. */
static const char *key_of(struct folder *folder, int player)
{
    return folder_format(folder, "%064d", player);
}

static void add_score(struct text *lines, int number, int accounts, int64_t ended)
{
    uint64_t dice = sg_hash_mix((uint64_t)number + 1);
    bool daily = dice % 4 == 0, won = dice / 4 % 5 == 0;
    int depth = won ? 6 : 1 + (int)(dice / 20 % 6);
    sg_text_add(
        lines,
        "version=" SG_VERSION
        "\tname=p%d\tmode=escape\trole=brawler\tlisting=%s\trules=%d\tstate=%s\tpoints=%d\tdeath=%"
        "s\tmaxlvl=%d\tdeathlev=%d\tcrystals=1\tsand=%d\tturns=900\tdeaths=1\thp=9\tmaxhp=28\t",
        (int)(dice >> 40) % accounts, daily ? "daily" : "open", SG_NEWEST_RULES,
        won ? "won" : "lost", won ? (int)(dice % 200000) : 0, won ? "escaped" : "clock", depth,
        depth, (int)(dice % 90000));
    sg_text_add(lines,
                "%s=%" PRIu64 "\tstarttime=%" PRId64 "\tendtime=%" PRId64
                "\tdeathdate=%d\tid=%d-000000-%08x\n",
                daily ? "day" : "seed", daily ? (uint64_t)clock_day(ended) : dice >> 24,
                ended - 1200, ended, clock_day(ended), clock_day(ended), (unsigned)number);
}

static void make_past(struct folder *folder, int accounts, int scores)
{
    struct text lines = {0};
    door_prepare(folder->path);
    assert_int_equal(mkdir(folder_format(folder, "%s/players", folder->path), 0777), 0);
    for (int i = 0; i < accounts; i++) {
        sg_text_add(&lines, "name=p%d\tkey=%s\tby=sign-up\tadded=1\n", i,
                    visitor_key(folder, key_of(folder, i)));
        assert_int_equal(mkdir(folder_format(folder, "%s/players/p%d", folder->path, i), 0777), 0);
    }
    folder_write(folder_format(folder, "%s/accounts", folder->path), sg_text_string(&lines));
    sg_text_clear(&lines);
    for (int i = 0; i < scores; i++)
        add_score(&lines, i, accounts,
                  clock_now() - (int64_t)(scores - i) * DAYS * DAY_SECONDS / scores);
    folder_write(folder_format(folder, "%s/xlogfile", folder->path), sg_text_string(&lines));
    printf("%d accounts, and %d scores in %zu MB\n", accounts, scores, lines.length / 1000000);
    sg_text_free(&lines);
    sync();
}

static struct player log_in(struct folder *folder, int number)
{
    struct player player = {0};
    crowd_spawn(&player,
                (const char *[]){getenv("SANDGLASS"), "serve", "--state-dir", folder->path, NULL},
                visitor_proof(folder, key_of(folder, number)));
    crowd_await(&player, "Recent wins");
    return player;
}

static double time_login(struct folder *folder, int number)
{
    double start = crowd_now_ms();
    struct player player = log_in(folder, number);
    double ms = crowd_now_ms() - start;
    crowd_stop(&player, 1, SIGKILL);
    return ms;
}

static void time_lobby(struct folder *folder)
{
    samples first = {0}, whole = {0}, lists = {0};
    for (int i = 0; i < REPEATS; i++) {
        assert_int_equal(mkdir(folder_format(folder, "%s/players/p%d/runs", folder->path, i), 0777),
                         0);
        VEC_PUSH(first, time_login(folder, i));
        VEC_PUSH(whole, time_login(folder, i));
        double start = crowd_now_ms();
        struct lobby lobby = lobby_read(folder->path, "p0");
        VEC_PUSH(lists, crowd_now_ms() - start);
        lobby_free(&lobby);
    }
    printf("from starting serve to the lobby: median %.1f ms (target 50), worst %.1f ms; its lists "
           "take %.1f ms\n",
           crowd_percentile(&whole, 50), crowd_percentile(&whole, 100),
           crowd_percentile(&lists, 50));
    printf(
        "the first time after a win, when the player's curses are counted again: median %.1f ms\n",
        crowd_percentile(&first, 50));
    VEC_FREE(first);
    VEC_FREE(lists);
    VEC_FREE(whole);
}

static void time_scores(struct folder *folder)
{
    struct scores scores = {0};
    struct run_header run = {
        .id = run_new_id(&folder->pool), .name = "p0", .rules = SG_NEWEST_RULES};
    struct sg_view view = {
        .state = SG_LOST, .mode = "escape", .preset = "brawler", .cause = "clock", .scored = true};
    double start = crowd_now_ms();
    assert_true(xlogfile_enter(folder->path, &run, &view));
    double entered = crowd_now_ms();
    assert_true(scores_read_table(&scores, folder->path, run.id, NULL));
    printf("entering a score: %.0f ms; finding its rank: %.0f ms\n", entered - start,
           crowd_now_ms() - entered);
    scores_free(&scores);
    struct player player = log_in(folder, 0);
    start = crowd_now_ms();
    dprintf(player.fd, "h");
    crowd_await(&player, "Scores:");
    printf("opening the scores: %.0f ms, with a peak of %.1f MiB resident\n",
           crowd_now_ms() - start, crowd_proc_number(player.pid, "status", "VmHWM:") / 1024);
    crowd_stop(&player, 1, SIGKILL);
}

TEST(a_server_with_a_long_past)
{
    make_past(*state, crowd_setting("ACCOUNTS", 10000), crowd_setting("SCORES", 200000));
    time_lobby(*state);
    time_scores(*state);
}

/* What the process wrote, less what came to its terminal. */
static void flood(struct folder *folder, int number, const char *what, const char *keys)
{
    struct player player = log_in(folder, number);
    dprintf(player.fd, "p");
    crowd_await(&player, "Energy");
    double before = crowd_proc_number(player.pid, "io", "wchar:"), shown = 0;
    for (double end = crowd_now_ms() + FLOOD_MS; crowd_now_ms() < end;) {
        char bytes[16384];
        struct pollfd pty = {player.fd, POLLIN | POLLOUT, 0};
        poll(&pty, 1, 100);
        if (pty.revents & POLLIN)
            shown += (double)read(player.fd, bytes, sizeof bytes);
        else if (pty.revents & POLLOUT)
            dprintf(player.fd, "%s", keys);
        clock_sleep(pty.revents & POLLIN ? 0 : 1);
    }
    printf("ten seconds of %s write %.2f MB (target 2)\n", what,
           (crowd_proc_number(player.pid, "io", "wchar:") - before - shown) / 1e6);
    crowd_stop(&player, 1, SIGKILL);
}

TEST(floods)
{
    make_past(*state, 3, 0);
    flood(*state, 0, "lifting the fog", "F\033[C\rFFFFFF");
    flood(*state, 1, "new worlds", "R\033[C\r");
    flood(*state, 2, "runs of one turn", ".R\033[C\r");
}

int main(void)
{
    const struct CMUnitTest tests[] = {FOLDER_TEST(a_server_with_a_long_past), FOLDER_TEST(floods)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
