/* sg_game_do(): a command is judged and carried out, and then everyone else acts. */
#include "base/hash.h"

#include "game/floors.h"
#include "game/history.h"
#include "game/hourglass.h"
#include "game/play.h"
#include "game/schedule.h"
#include "game/stop.h"
#include "game/trace.h"
#include "game/view.h"
#include "world/counter.h"
#include "world/log.h"

static const char *const state_names[] = {"playing", "won", "lost", NULL};

static const struct field run_fields[] = {
    {TEXT_FIELD(run, mode), RELEASE_1_STATE},
    {TEXT_FIELD(run, preset), RELEASE_1_STATE},
    {TEXT_FIELD(run, floor), RELEASE_1_STATE},
    {CHOICE_FIELD(run, state, state_names), RELEASE_1_STATE},
    {TEXT_FIELD(run, cause), RELEASE_1_STATE},
    {TEXT_FIELD(run, killer), RELEASE_1_STATE},
    {INT_FIELD(run, depth, 1, INT_MAX), RELEASE_1_STATE},
    {INT_FIELD(run, turn, 0, INT_MAX / 2), RELEASE_1_STATE},
    {INT_FIELD(run, deaths, 0, INT_MAX / 2), RELEASE_1_STATE},
    {INT_FIELD(run, score, 0, INT_MAX), RELEASE_1_STATE},
    {INT_FIELD(run, crystals_needed, 0, INT_MAX), RELEASE_1_STATE},
    {BOOL_FIELD(run, unscored), RELEASE_1_STATE},
    {BOOL_FIELD(run, fog_lifted), RELEASE_1_STATE},
    {BOOL_FIELD(run, imagined), .state = true},
    {TEXT_FIELD(run, wing), .state = true},
    {INT_FIELD(run, curse, 0, 99), .state = true},
    {INT_FIELD(run, day, 0, INT_MAX), .state = true},
    {INT_FIELD(run, chosen_goal, 0, INT_MAX), .state = true},
    {INT_FIELD(run, pursued_goal, 0, INT_MAX), .state = true},
};

const field_table sg_run_fields = SPAN_OF(run_fields);

static const struct field action_fields[] = {
    {"verb", FIELD_INT, offsetof(struct action, verb), 0, INT_MAX, .state = true},
    {CHOICE_FIELD(action, direction, sg_direction_names), .state = true},
    {INT_FIELD(action, index, INT_MIN, INT_MAX), .state = true},
    {POINT_FIELD(action, target), .state = true},
};
const field_table sg_action_fields = SPAN_OF(action_fields);

static const struct field split_fields[] = {
    {TEXT_FIELD(sg_split, floor)},
    {INT_FIELD(sg_split, ms, 0, INT_MAX)},
    {INT_FIELD(sg_split, par_ms, 0, INT_MAX)},
};
const field_table sg_split_fields = SPAN_OF(split_fields);

uint64_t sg_game_hash(const struct sg_game *game)
{
    uint64_t hash = sg_hash_number(game->run.imagined ? 0 : game->entry_hash, game->seed);
    /* Only the lengths: the floor's hash covers what the actions did. */
    for (int i = 0; i < game->history.count; i++)
        hash = sg_hash_number(hash, (uint64_t)game->history.stretches[i].count);
    hash = sg_fields_hash(hash, sg_run_fields, &game->run, &(struct run){0});
    return sg_hash_mix(sg_memory_hash(sg_world_hash(hash, game->world), &game->memory));
}

void sg_game_trace(struct sg_game *game, struct text *sink)
{
    game->trace = sink;
}

static void report_runaway(struct world *world)
{
    if (world->dispatcher->runaway)
        sg_say(world, SG_TONE_BAD,
               "The parts of %s set each other off without end, and were "
               "stopped (events nest %d deep at most).",
               world->dispatcher->runaway->name, DEEPEST_EVENT);
    world->dispatcher->runaway = NULL;
}

void sg_play_action(struct sg_game *game, const struct order *order)
{
    sg_add_sand(game->world, -order->sand_ms, sg_cause_of(game, order));
    game->world->log.acting = true;
    if (order->carry_out)
        order->carry_out(game, order);
    game->world->log.acting = false;
}

void sg_play_answer(struct sg_game *game, const struct order *order)
{
    struct world *world = game->world;
    if (order->time || (order->deed != DEED_OTHER && !order->turns_back))
        world->state.last_deed = order->deed;
    world->player->due = world->state.now + order->time;
    sg_check_victory(game);
    if (game->run.state == SG_PLAYING)
        game->run.turn += sg_schedule_run(world);
}

static void settle(struct sg_game *game, int sand_before)
{
    if (game->run.state == SG_PLAYING)
        sg_hourglass_check(game, sand_before);
    sg_schedule_think(game->world);
    sg_roster_sweep(&game->world->roster);
    sg_counters_sweep(game->world);
}

void sg_replay(struct sg_game *game, struct action action)
{
    int sand_before = game->world->state.sand_ms;
    sg_judge_action(game, action, &game->order);
    if (game->order.result != SG_DONE) /* only a save that was tampered with has such an action */
        return;
    sg_command_log_clear(&game->world->log);
    sg_play_action(game, &game->order);
    sg_play_answer(game, &game->order);
    settle(game, sand_before);
}

static void play(struct sg_game *game, const struct order *order)
{
    int sand_before = game->world->state.sand_ms;
    bool was_last_life = sg_on_last_life(game);
    sg_history_note(game, order);
    if (order->pursues)
        game->run.pursued_goal = order->pursues;
    sg_command_log_clear(&game->world->log);
    game->world->dispatcher->trace = game->trace;
    sg_play_action(game, order);
    if (order->command.verb != SG_CHOOSE_GOAL) {
        sg_play_answer(game, order);
        report_runaway(game->world);
        if (game->run.state == SG_PLAYING && game->world->log.killer)
            sg_die(game, was_last_life);
        settle(game, sand_before);
    }
    game->world->dispatcher->trace = NULL;
    sg_view_observe(game);
}

struct sg_outcome sg_game_do(struct sg_game *game, const struct sg_command *command)
{
    struct order *order = &game->order;
    bool repeats =
        command->verb == SG_EXPLORE || command->verb == SG_TRAVEL || command->verb == SG_RUN;
    game->world->dispatcher->trace = game->trace;
    sg_judge(game, command, order);
    game->world->dispatcher->trace = NULL;
    if (order->result != SG_DONE) {
        sg_command_log_clear(&game->world->log);
        game->view.message_count = game->view.cue_count = game->view.event_count = 0;
        return (struct sg_outcome){order->result, sg_text_string(&order->text),
                                   repeats ? "" : NULL};
    }
    struct before before = repeats ? sg_before_step(game, command) : (struct before){0};
    play(game, order);
    return (struct sg_outcome){.stop = repeats ? sg_stop_reason(game, order, before) : NULL};
}
