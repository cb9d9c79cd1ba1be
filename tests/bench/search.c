/* What a bot that looks ahead pays for: a copy, a step, and a whole search. It is built twice, the
 * second time against release 1, where a copy is a save and a restore. Both play rules 1. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <sandglass/game.h>

#include "bench/stopwatch.h"

enum { SEEDS = 10, WALK = 4000, ROUNDS = 5, PLIES = 3 };

static struct sg_blueprints *blueprints;
static struct sg_faults *faults;

#ifdef RELEASE_1
enum { COPIES = 20, SEARCHES = 1 };

static struct sg_blueprints *load(void)
{
    return sg_blueprints_load(NULL, 0, faults);
}

static struct sg_game *copy_of(const struct sg_game *game)
{
    char *xml = sg_game_save(game);
    struct sg_game *copy = sg_game_restore(blueprints, xml, strlen(xml), faults);
    free(xml);
    return copy;
}
#else
enum { COPIES = 2000, SEARCHES = 10 };

static struct sg_blueprints *load(void)
{
    return sg_blueprints_load_rules(1, NULL, 0, faults);
}

static struct sg_game *copy_of(const struct sg_game *game)
{
    return sg_game_copy(game);
}
#endif

static struct sg_game *new_game(int seed)
{
    return sg_game_new(blueprints, &(struct sg_setup){.seed = (uint64_t)seed}, faults);
}

static bool is_fighting(const struct sg_view *view)
{
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].cell.flags & SG_HOSTILE && view->things[i].awake)
            return true;
    return false;
}

static struct sg_game *first_fight(int seed)
{
    struct sg_game *game = new_game(seed);
    while (!is_fighting(sg_game_view(game)) &&
           sg_game_do(game, &(struct sg_command){SG_EXPLORE, .confirmed = true}).result == SG_DONE)
        continue;
    return game;
}

static double copy_us(void)
{
    double seconds = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        struct sg_game *game = first_fight(seed);
        double start = cpu_seconds();
        for (int i = 0; i < COPIES; i++)
            sg_game_free(copy_of(game));
        seconds += cpu_seconds() - start;
        sg_game_free(game);
    }
    return seconds * 1e6 / (SEEDS * COPIES);
}

/* Random walks of at most 300 steps, so that each ends before the sand does. Each is timed several
 * times and its best time counts, since other work on the machine only ever adds. */
static double step_us(void)
{
    double seconds = 0;
    int steps = 0;
    for (int walk = 0; walk < 4 * SEEDS; walk++) {
        double best = 1;
        int taken = 0;
        for (int round = 0; round < ROUNDS; round++) {
            struct sg_game *game = new_game(walk);
            uint32_t dice = (uint32_t)walk;
            double start = cpu_seconds();
            taken = 0;
            for (int tries = 0; taken < 300 && tries < WALK; tries++) {
                dice = dice * 1664525 + 1013904223;
                struct sg_command move = {SG_MOVE, (enum sg_direction)(dice >> 29),
                                          .confirmed = true};
                taken += sg_game_do(game, &move).result == SG_DONE;
            }
            double spent = cpu_seconds() - start;
            best = spent < best ? spent : best;
            sg_game_free(game);
        }
        seconds += best;
        steps += taken;
    }
    return seconds * 1e6 / steps;
}

/* Every wait, step and roll, with the view read at each leaf. Returns the best health found. */
static int search(const struct sg_game *game, int plies, int *nodes)
{
    if (!plies)
        return sg_game_view(game)->hp;
    int best = 0;
    for (int option = 0; option <= 2 * SG_DIRECTIONS; option++) {
        static const enum sg_verb verbs[] = {SG_MOVE, SG_ROLL, SG_WAIT};
        struct sg_command command = {verbs[option / SG_DIRECTIONS],
                                     (enum sg_direction)(option % SG_DIRECTIONS),
                                     .confirmed = true};
        struct sg_game *child = copy_of(game);
        if (sg_game_do(child, &command).result == SG_DONE) {
            int health = search(child, plies - 1, nodes);
            best = health > best ? health : best;
            ++*nodes;
        }
        sg_game_free(child);
    }
    return best;
}

int main(void)
{
    faults = sg_faults_new();
    blueprints = load();
    if (!blueprints)
        return EXIT_FAILURE;
    double copy = copy_us(), step = step_us();
    struct sg_game *game = first_fight(1);
    double start = cpu_seconds();
    int nodes = 0;
    for (int i = 0; i < SEARCHES; i++)
        search(game, PLIES, &nodes);
    printf("%.2f %.3f %.2f %d\n", copy, step, (cpu_seconds() - start) * 1e3 / SEARCHES,
           nodes / SEARCHES);
    sg_game_free(game);
    sg_blueprints_free(blueprints);
    sg_faults_free(faults);
    return EXIT_SUCCESS;
}
