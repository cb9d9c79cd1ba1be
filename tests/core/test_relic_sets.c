/* Random sets of relics, played by a mix of sense and chance. RELIC_TURNS sets how long, and
 * RELIC_SEED the first run. */
#include "support/test.h"

#include <inttypes.h>
#include <stdlib.h>

#include <sandglass/game.h>

#include "base/number.h"
#include "base/random.h"
#include "game/state.h"
#include "world/build.h"
#include "world/carry.h"

enum {
    DEFAULT_TURNS = 1500,
    RELICS = 20,
    MOST_COMMANDS = 1500,
    COMMANDS_A_RELOAD = 250,
    /* More than all the gold, kills, flasks and loans of any one floor can give. */
    MOST_GAIN_MS = 600000,
    MOST_FREE_STEPS = 40,
};

struct trial {
    const struct sg_blueprints *blueprints;
    struct sg_game *game;
    struct random random;
    uint64_t seed;
    int commands;
    int arrival_ms, free_steps;
};

#define CHECK(trial, promise)                                                                      \
    do {                                                                                           \
        if (!(promise))                                                                            \
            fail_msg("seed %" PRIu64 ", command %d: not %s", (trial)->seed, (trial)->commands,     \
                     #promise);                                                                    \
    } while (0)

static void give_relics(struct trial *trial)
{
    struct world *world = trial->game->world;
    struct sg_choice relic;
    int count = 0;
    while (sg_blueprints_relic(trial->blueprints, count, &relic))
        count++;
    for (int given = 0; given < RELICS;) {
        sg_blueprints_relic(trial->blueprints, sg_random_below(&trial->random, count), &relic);
        if (sg_held_named(world->player, relic.name))
            continue;
        sg_give(world, world->player, sg_spawn_named(world, relic.name), NULL);
        given++;
    }
    sg_game_set_entry(trial->game, sg_world_clone(world));
    sg_game_do(trial->game, &(struct sg_command){.verb = SG_WAIT});
}

static struct sg_command any_command(struct random *random, const struct sg_view *view)
{
    static const enum sg_verb verbs[] = {SG_MOVE,  SG_MOVE, SG_ROLL, SG_ROLL, SG_FIRE, SG_SKILL,
                                         SG_SKILL, SG_USE,  SG_TAKE, SG_WAIT, SG_BUY};
    struct sg_command command = {.verb = SG_EXPLORE, .target = view->at, .confirmed = true};
    command.direction = sg_random_below(random, SG_DIRECTIONS);
    command.index = sg_random_below(random, 4);
    for (int i = view->thing_count - 1; i >= 0; i--)
        if (view->things[i].cell.flags & SG_HOSTILE)
            command.target = view->things[i].at;
    if (sg_random_chance(random, 1)) {
        command.verb = SG_POWER;
    } else if (sg_random_chance(random, 25)) {
        command.verb = verbs[sg_random_below(random, COUNT_OF(verbs))];
    } else if (view->lists[SG_OFFERS].count && sg_random_chance(random, 50)) {
        command.verb = SG_BUY;
    } else if (view->exit_count && view->crystals >= view->crystals_needed) {
        command.verb = SG_DESCEND;
    } else if (sg_steps_between(view->at, command.target) == 1) {
        command.verb = SG_MOVE;
        command.direction = sg_direction_to(view->at, command.target);
    }
    return command;
}

static void check_view(const struct trial *trial, const struct sg_view *view)
{
    CHECK(trial, view->hp <= view->max_hp && (view->hp > 0 || view->state == SG_LOST));
    CHECK(trial, view->energy >= 0 && view->energy <= view->max_energy);
    CHECK(trial, view->lists[SG_PACK].count <= view->lists[SG_PACK].room);
    CHECK(trial, view->relics.count >= RELICS);
    for (int i = 0; i < view->relics.count; i++)
        for (int j = 0; j < i; j++)
            CHECK(trial, strcmp(view->relics.items[i].name, view->relics.items[j].name) != 0);
    for (int i = 0; i < view->message_count; i++)
        CHECK(trial, !strstr(view->messages[i].text, "set each other off"));
    int ledger_ms = 0;
    for (int i = 0; i < view->ledger_count; i++)
        ledger_ms += view->ledger[i].ms;
    CHECK(trial, ledger_ms == view->sand_ms);
    CHECK(trial, view->sand_ms <= trial->arrival_ms + MOST_GAIN_MS);
    CHECK(trial, trial->free_steps <= MOST_FREE_STEPS);
}

static void check_reload(const struct trial *trial)
{
    struct sg_faults *faults = sg_faults_new();
    char *save = sg_game_save(trial->game);
    struct sg_game *twin = sg_game_restore(trial->blueprints, save, strlen(save), faults);
    if (!twin)
        fail_msg("seed %" PRIu64 ": %s", trial->seed, sg_faults_at(faults, 0));
    CHECK(trial, sg_game_hash(twin) == sg_game_hash(trial->game));
    for (int i = 0; i < RELICS; i++)
        free(sg_game_describe_relic(trial->game, i));
    sg_game_free(twin);
    free(save);
    sg_faults_free(faults);
}

static void play_one_command(struct trial *trial)
{
    const struct sg_view before = *sg_game_view(trial->game);
    const struct sg_command command = any_command(&trial->random, &before);
    const uint64_t hash = sg_game_hash(trial->game);
    const struct sg_preview foreseen = *sg_game_preview(trial->game, &command);
    CHECK(trial, sg_game_hash(trial->game) == hash);
    CHECK(trial, sg_game_do(trial->game, &command).result == foreseen.result);
    const struct sg_view *view = sg_game_view(trial->game);
    if (foreseen.result != SG_DONE) {
        CHECK(trial, sg_game_hash(trial->game) == hash);
        return;
    }
    if (view->depth > before.depth)
        trial->arrival_ms = view->sand_ms;
    CHECK(trial, view->deaths == before.deaths || view->state != SG_PLAYING ||
                     view->sand_ms <= trial->arrival_ms);
    trial->free_steps = view->turn == before.turn ? trial->free_steps + 1 : 0;
    check_view(trial, view);
}

/* Returns the turns that it lasted. */
static int play_one_run(const struct sg_blueprints *blueprints, uint64_t seed, int *deepest)
{
    struct trial trial = {blueprints, .random = sg_random_stream(seed, "relics", 0), .seed = seed};
    struct sg_choice preset;
    while (!sg_blueprints_preset(blueprints, sg_random_below(&trial.random, 9), &preset))
        continue;
    /* One run in four is a daily, and so has a twist. */
    struct sg_setup setup = {.seed = seed % 4 ? seed : 20000101 + seed % 997 * 10000,
                             .preset = preset.name,
                             .curse = sg_random_below(&trial.random, 11)};
    struct sg_faults *faults = sg_faults_new();
    trial.game = sg_game_new(blueprints, &setup, faults);
    assert_non_null(trial.game);
    trial.arrival_ms = sg_game_view(trial.game)->sand_ms;
    give_relics(&trial);
    while (sg_game_view(trial.game)->state == SG_PLAYING && ++trial.commands < MOST_COMMANDS) {
        play_one_command(&trial);
        if (trial.commands % COMMANDS_A_RELOAD == 0)
            check_reload(&trial);
    }
    int turns = sg_game_view(trial.game)->turn;
    *deepest = sg_max(*deepest, sg_game_view(trial.game)->depth);
    sg_game_free(trial.game);
    sg_faults_free(faults);
    return turns;
}

TEST(random_sets_of_relics_break_no_promise)
{
    const char *turns_text = getenv("RELIC_TURNS"), *seed_text = getenv("RELIC_SEED");
    const long wanted = turns_text ? strtol(turns_text, NULL, 10) : DEFAULT_TURNS;
    uint64_t seed = seed_text ? strtoull(seed_text, NULL, 10) : 1;
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *stock = sg_blueprints_load(NULL, 0, faults);
    long turns = 0;
    int deepest = 0, sets = 0;
    for (; turns < wanted; sets++)
        turns += play_one_run(stock, seed++, &deepest);
    print_message("%ld turns with %d sets, as deep as floor %d\n", turns, sets, deepest);
    sg_blueprints_free(stock);
    sg_faults_free(faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_sets_of_relics_break_no_promise)};
    return cmocka_run_group_tests_name("relic sets", tests, NULL, NULL);
}
