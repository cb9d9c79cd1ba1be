/* Random commands, sensible and not, with the game's promises checked after each.
 * MONKEY_TURNS sets how long, and MONKEY_SEED the first run. */
#include "support/test.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include <sandglass/game.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "base/text.h"
#include "grid/sight.h"
#include "world/phrase.h"

enum { DEFAULT_TURNS = 4000, MOST_COMMANDS = 6000, COMMANDS_A_RELOAD = 400 };

/* Ordinary characters who play at random die on the first floor, so every other run is played by
 * one who lasts, and meets what lives deeper. */
static const char *const hardy_mod = "tests/samples/hardy.xml";

struct monkey {
    const struct sg_blueprints *blueprints;
    struct sg_game *game;
    struct sg_game *twin; /* restored from a save, and never looked at */
    struct random random;
    uint64_t seed;
    int commands;
};

#define CHECK(monkey, promise)                                                                     \
    do {                                                                                           \
        if (!(promise))                                                                            \
            fail_msg("seed %" PRIu64 ", command %d: not %s", (monkey)->seed, (monkey)->commands,   \
                     #promise);                                                                    \
    } while (0)

static int any_index(struct random *random)
{
    static const int absurd[] = {INT_MIN, -1, 1000, INT_MAX};
    return sg_random_chance(random, 5) ? absurd[sg_random_below(random, COUNT_OF(absurd))]
                                       : sg_random_below(random, 6);
}

static struct sg_point any_target(struct random *random, const struct sg_view *view)
{
    if (view->thing_count && sg_random_chance(random, 60))
        return view->things[sg_random_below(random, view->thing_count)].at;
    bool near = sg_random_chance(random, 90);
    int x = near ? view->at.x + sg_random_between(random, -6, 6) : any_index(random);
    int y = near ? view->at.y + sg_random_between(random, -6, 6) : any_index(random);
    return (struct sg_point){x, y};
}

static struct sg_command any_command(struct random *random, const struct sg_view *view)
{
    static const enum sg_verb common[] = {SG_MOVE, SG_MOVE, SG_ROLL, SG_FIRE, SG_SKILL, SG_USE};
    struct sg_command command = {.verb = common[sg_random_below(random, COUNT_OF(common))]};
    command.direction = sg_random_below(random, SG_DIRECTIONS);
    command.index = any_index(random);
    command.target = any_target(random, view);
    command.confirmed = sg_random_chance(random, 70);
    if (sg_random_chance(random, 15))
        command.verb = sg_random_below(random, SG_POWER + 1);
    if (command.verb == SG_GIVE_UP)
        command.verb = SG_POWER;
    if (command.verb == SG_CHOOSE_GOAL && view->goal_count)
        command.target = view->goals[sg_random_below(random, view->goal_count)].at;
    if (command.verb == SG_FOG && view->fog && sg_random_chance(random, 98))
        command.verb = SG_WAIT;
    return command;
}

/* Chance alone would never find the stairs. */
static struct sg_command onward_command(const struct sg_view *view)
{
    struct sg_command command = {.verb = SG_EXPLORE, .confirmed = true};
    if (view->thing_count && view->things[0].cell.flags & SG_HOSTILE) {
        command.verb = SG_MOVE;
        command.direction = sg_direction_to(view->at, view->things[0].at);
        if (sg_steps_between(view->at, view->things[0].at) == 1)
            return command;
    }
    command.verb = SG_EXPLORE;
    for (int i = 0; i < view->landmark_count && view->crystals >= view->crystals_needed; i++) {
        if (view->landmarks[i].cell.flags & SG_STAIRS) {
            command.target = view->landmarks[i].at;
            command.verb = sg_same_point(view->at, command.target) ? SG_DESCEND : SG_TRAVEL;
        }
    }
    return command;
}

static unsigned flags_at(const struct monkey *monkey, const struct sg_view *view,
                         struct sg_point at)
{
    CHECK(monkey, at.x >= 0 && at.y >= 0 && at.x < view->width && at.y < view->height);
    return view->cells[at.y * view->width + at.x].flags;
}

/* The mode's hunter is listed even out of sight, and passes through walls and monsters. */
static bool is_hunter(const struct sg_thing *thing)
{
    return thing->cell.flags & SG_HOSTILE && !thing->max_hp;
}

static bool takes_room(const struct sg_thing *thing)
{
    return thing->cell.flags & SG_CREATURE && !is_hunter(thing);
}

static void check_things(const struct monkey *monkey, const struct sg_view *view)
{
    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        if (is_hunter(thing))
            continue;
        CHECK(monkey, !view->fog || flags_at(monkey, view, thing->at) & SG_IN_SIGHT);
        CHECK(monkey, !view->fog ||
                          sg_distance_squared(view->at, thing->at) <= SIGHT_RADIUS * SIGHT_RADIUS);
        CHECK(monkey, thing->hp <= thing->max_hp && (thing->hp > 0) == (thing->max_hp > 0));
        CHECK(monkey, thing->threat >= 0 && sg_is_plain_text(thing->label));
        if (!takes_room(thing) || view->state != SG_PLAYING)
            continue;
        CHECK(monkey, !sg_same_point(thing->at, view->at));
        for (int j = 0; j < i; j++)
            CHECK(monkey,
                  !takes_room(&view->things[j]) || !sg_same_point(view->things[j].at, thing->at));
    }
}

static void check_view(const struct monkey *monkey, const struct sg_view *view)
{
    const struct sg_items *pack = &view->lists[SG_PACK], *skills = &view->lists[SG_SKILLS];
    CHECK(monkey, view->hp <= view->max_hp && (view->hp > 0 || view->state == SG_LOST));
    CHECK(monkey, view->energy >= 0 && view->energy <= view->max_energy);
    CHECK(monkey, view->depth >= 1 && view->depth <= view->depths);
    CHECK(monkey, view->crystals >= 0 && view->keys >= 0);
    CHECK(monkey, pack->count <= pack->room && skills->count <= skills->room);
    CHECK(monkey, (view->cause != NULL) == (view->state == SG_LOST));
    CHECK(monkey, view->score >= 0 && (view->score == 0 || view->state == SG_WON));
    CHECK(monkey, flags_at(monkey, view, view->at) & SG_IN_SIGHT);
    CHECK(monkey, !(flags_at(monkey, view, view->at) & (SG_WALL | SG_PIT)));
    unsigned slots = 0;
    for (int i = 0; i < pack->count; i++) {
        unsigned slot = pack->items[i].worn ? 1U << pack->items[i].slot : 0;
        CHECK(monkey, !(slots & slot));
        slots |= slot;
    }
    for (int i = 0; i < view->message_count; i++)
        CHECK(monkey, *view->messages[i].text && sg_is_plain_text(view->messages[i].text));
    check_things(monkey, view);
}

static void look_at_everything(struct monkey *monkey, const struct sg_command *command)
{
    free(sg_game_describe_cell(monkey->game, command->target));
    free(sg_game_describe_player(monkey->game));
    for (enum sg_list list = SG_PACK; list <= SG_OFFERS; list++)
        free(sg_game_describe_item(monkey->game, list, command->index));
}

static void reload_twin(struct monkey *monkey)
{
    struct sg_faults *faults = sg_faults_new();
    char *save = sg_game_save(monkey->game);
    sg_game_free(monkey->twin);
    monkey->twin = sg_game_restore(monkey->blueprints, save, strlen(save), faults);
    if (!monkey->twin)
        fail_msg("seed %" PRIu64 ": %s", monkey->seed, sg_faults_at(faults, 0));
    free(save);
    sg_faults_free(faults);
}

static void play_one_command(struct monkey *monkey)
{
    const struct sg_view before = *sg_game_view(monkey->game);
    const uint64_t hash = sg_game_hash(monkey->game);
    struct sg_command command = sg_random_chance(&monkey->random, 55)
                                    ? onward_command(&before)
                                    : any_command(&monkey->random, &before);
    if (sg_random_chance(&monkey->random, 10))
        look_at_everything(monkey, &command);
    const struct sg_preview *preview = sg_game_preview(monkey->game, &command);
    enum sg_result foreseen = preview->result;
    struct phrase foretold = sg_phrase("%s", preview->text ? preview->text : "");
    struct sg_outcome outcome = sg_game_do(monkey->game, &command);
    const struct sg_view *view = sg_game_view(monkey->game);

    /* No preview can know of a creature that is hidden where the command is aimed. */
    bool hit_the_unseen = foreseen == SG_REFUSED && strstr(foretold.words, "no effect");
    CHECK(monkey, outcome.result == foreseen || hit_the_unseen);
    CHECK(monkey, outcome.result == SG_DONE || (outcome.text && *outcome.text));
    CHECK(monkey, outcome.result == SG_DONE || sg_game_hash(monkey->game) == hash);
    CHECK(monkey, sg_game_do(monkey->twin, &command).result == outcome.result);
    CHECK(monkey, sg_game_hash(monkey->twin) == sg_game_hash(monkey->game));
    CHECK(monkey, memcmp(sg_game_view(monkey->twin)->cells, view->cells,
                         (size_t)(view->width * view->height) * sizeof *view->cells) == 0);
    CHECK(monkey, view->turn >= before.turn && view->deaths >= before.deaths);
    CHECK(monkey, view->depth == before.depth || command.verb == SG_DESCEND);
    CHECK(monkey, view->crystals >= before.crystals || view->deaths > before.deaths ||
                      command.verb == SG_DESCEND || command.verb == SG_BUY ||
                      command.verb == SG_POWER);
    int64_t entered_ms = 0;
    for (int i = 0; i < view->ledger_count; i++)
        entered_ms += view->ledger[i].ms;
    CHECK(monkey, entered_ms == view->sand_ms);
    check_view(monkey, view);
}

static struct sg_setup any_setup(struct monkey *monkey)
{
    struct sg_choice mode, preset;
    bool usual = sg_random_chance(&monkey->random, 60);
    while (!sg_blueprints_mode(monkey->blueprints, usual ? 0 : sg_random_below(&monkey->random, 9),
                               &mode))
        continue;
    while (!sg_blueprints_preset(monkey->blueprints, sg_random_below(&monkey->random, 9), &preset))
        continue;
    return (struct sg_setup){.seed = monkey->seed, .mode = mode.name, .preset = preset.name};
}

/* Returns the turns that it lasted. */
static int play_one_run(const struct sg_blueprints *blueprints, uint64_t seed, int *deepest)
{
    struct monkey monkey = {blueprints, .random = sg_random_stream(seed, "monkey", 0),
                            .seed = seed};
    struct sg_setup setup = any_setup(&monkey);
    struct sg_faults *faults = sg_faults_new();
    monkey.game = sg_game_new(blueprints, &setup, faults);
    assert_non_null(monkey.game);
    while (sg_game_view(monkey.game)->state == SG_PLAYING && monkey.commands < MOST_COMMANDS) {
        if (monkey.commands++ % COMMANDS_A_RELOAD == 0)
            reload_twin(&monkey);
        play_one_command(&monkey);
    }
    int turns = sg_game_view(monkey.game)->turn;
    *deepest = sg_max(*deepest, sg_game_view(monkey.game)->depth);
    sg_game_free(monkey.game);
    sg_game_free(monkey.twin);
    sg_faults_free(faults);
    return turns;
}

static long setting(const char *name, long otherwise)
{
    const char *value = getenv(name);
    return value ? strtol(value, NULL, 10) : otherwise;
}

TEST(random_commands_break_no_promise)
{
    const long wanted = setting("MONKEY_TURNS", DEFAULT_TURNS);
    uint64_t seed = (uint64_t)setting("MONKEY_SEED", 1);
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *sets[] = {sg_blueprints_load(NULL, 0, faults),
                                    sg_blueprints_load(&hardy_mod, 1, faults)};
    assert_int_equal(sg_faults_count(faults), 0);
    long turns = 0;
    int deepest = 0, runs = 0;
    for (; turns < wanted; runs++, seed++)
        turns += play_one_run(sets[seed % 2 == 0], seed, &deepest);
    print_message("%ld turns in %d runs, as deep as floor %d\n", turns, runs, deepest);
    sg_blueprints_free(sets[0]);
    sg_blueprints_free(sets[1]);
    sg_faults_free(faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_commands_break_no_promise)};
    return cmocka_run_group_tests_name("monkey", tests, NULL, NULL);
}
