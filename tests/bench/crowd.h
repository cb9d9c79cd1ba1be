/* Many players on ptys at once, for the benchmarks of a server. Linux only. */
#ifndef SG_TESTS_BENCH_CROWD_H
#define SG_TESTS_BENCH_CROWD_H

#include <stdint.h>
#include <sys/types.h>

#include <sandglass/blueprints.h>

#include "base/vec.h"
#include "support/folder.h"

enum { KEYS_A_SECOND = 2 };

/* Steps and blows for a brawler, which meet no question and no deadly danger. */
struct walk {
    uint64_t seed, hash; /* the hash is of the game after all the keys */
    const char *keys;
};

struct player {
    const struct walk *walk;
    pid_t pid;
    int fd;
    int sent;
    double sent_at; /* 0 once the key is answered */
};

typedef VEC(double) samples;

double crowd_now_ms(void);

/* The number in that environment variable, or else the usual one. */
int crowd_setting(const char *name, int usual);

/* On the first seed after `seed` that has such a walk. */
struct walk crowd_plan_walk(struct folder *folder, const struct sg_blueprints *blueprints,
                            uint64_t seed, int keys);

/* Starts a command on a pty of 80x24. `proof` is for SSH_USER_AUTH, and may be NULL. */
void crowd_spawn(struct player *player, const char *const *command, const char *proof);

/* Reads until the text has come, and returns how many bytes did. */
size_t crowd_await(const struct player *player, const char *text);

/* Each presses the keys of their walk, spread evenly over the beat, and waits for an answer before
 * the next. Prints the times from key to answer. */
void crowd_play(struct player *players, int count);

/* Sends the signal to all, and waits for them to end. */
void crowd_stop(struct player *players, int count, int signal);

/* Sorts the samples. */
double crowd_percentile(samples *list, int percent);

/* The number after a label in a file of /proc/PID, such as "Pss:" in smaps_rollup; 0 if the process
 * has gone. An empty label gives the file's first number. */
double crowd_proc_number(pid_t pid, const char *file, const char *label);

#endif
