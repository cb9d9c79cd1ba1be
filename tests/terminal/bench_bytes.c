/* What a step costs on the wire: a seeded walk to new ground, on the stock floors of five seeds.
 * The walker plays the same game alongside, so it knows the way and where the cursor must go. */
#include <stdio.h>

#include <sandglass/game.h>

#include "base/vec.h"
#include "grid/point.h"
#include "support/folder.h"
#include "terminal/pty.h"
#include "tui/scene/effects.h"

enum { SEEDS = 5, STEPS_A_SEED = 120, QUIET_MS = 4, EFFECT_MS = 300 };

struct byte_counts {
    VEC(int) steps;
    int first_frames;
};

static int read_frame(struct pty *pty)
{
    size_t before = pty->output.length;
    for (bool more = pty_read(pty, 2000); more;)
        more = pty_read(pty, QUIET_MS);
    return (int)(pty->output.length - before);
}

/* Strikes a monster that is in reach; or else explores; or else goes towards one in sight. */
static bool choose_step(struct sg_game *game, struct sg_command *step)
{
    const struct sg_view *view = sg_game_view(game);
    const struct sg_preview *way = sg_game_preview(game, &(struct sg_command){.verb = SG_EXPLORE});
    struct sg_point goal = way->result == SG_DONE && way->cell_count ? way->cells[0] : NOWHERE;
    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        if (thing->cell.flags & SG_HOSTILE &&
            (goal.x < 0 || sg_steps_between(thing->at, view->at) == 1)) {
            goal = thing->at;
            break;
        }
    }
    *step = (struct sg_command){.verb = SG_MOVE, .direction = sg_direction_to(view->at, goal)};
    if (sg_game_preview(game, step)->result != SG_DONE)
        *step = (struct sg_command){.verb = SG_WAIT};
    return goal.x >= 0 && view->state == SG_PLAYING;
}

static void walk(const struct sg_blueprints *blueprints, const char *const flags[2], int seed,
                 struct byte_counts *counts)
{
    struct folder *home = folder_new();
    const char *number = folder_format(home, "%d", seed);
    struct sg_faults *faults = sg_faults_new();
    struct sg_game *game =
        sg_game_new(blueprints, &(struct sg_setup){.seed = seed, .preset = "brawler"}, faults);
    struct pty *pty = pty_play((struct pty_setup){.home = home->path},
                               WORDS("--seed", number, "--preset", "brawler", flags[0], flags[1]));
    pty_expect(pty, "Energy");
    counts->first_frames += (int)pty->output.length;
    struct sg_command step;
    for (int i = 0; i < STEPS_A_SEED && choose_step(game, &step); i++) {
        struct sg_point from = sg_game_view(game)->at;
        sg_game_do(game, &step);
        pty_send(pty, (char[]){step.verb == SG_WAIT ? '.' : "wedcszaq"[step.direction], '\0'});
        int bytes = read_frame(pty);
        size_t before = pty->output.length;
        while (effects_length(sg_game_view(game), (struct medium){0}) && pty_read(pty, EFFECT_MS))
            continue;
        bytes += (int)(pty->output.length - before);
        if (!sg_same_point(from, sg_game_view(game)->at))
            VEC_PUSH(counts->steps, bytes);
    }
    pty_free(pty);
    sg_game_free(game);
    sg_faults_free(faults);
    folder_remove(home);
}

static int by_size(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int main(void)
{
    static const char *const flags[][2] = {
        {"--look", "rich"}, {"--look", "lean"}, {"--color", "16"}, {"--color", "never"}};
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *blueprints = sg_blueprints_load(NULL, 0, faults);
    printf("Bytes to an xterm-256color of 80x24\n");
    printf("%-13s %6s %6s %7s %5s %13s\n", "", "steps", "mean", "median", "p99", "first screen");
    for (int i = 0; blueprints && i < COUNT_OF(flags); i++) {
        struct byte_counts counts = {0};
        for (int seed = 1; seed <= SEEDS; seed++)
            walk(blueprints, flags[i], seed, &counts);
        int count = counts.steps.count, total = 0;
        if (!count)
            abort();
        qsort(counts.steps.items, (size_t)count, sizeof(int), by_size);
        EACH (bytes, counts.steps)
            total += *bytes;
        printf("%-7s %-5s %6d %6d %7d %5d %13d\n", flags[i][0], flags[i][1], count, total / count,
               counts.steps.items[count / 2], counts.steps.items[count * 99 / 100],
               counts.first_frames / SEEDS);
        VEC_FREE(counts.steps);
    }
    int status = !blueprints;
    sg_blueprints_free(blueprints);
    sg_faults_free(faults);
    return status;
}
