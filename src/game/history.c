#include "game/history.h"

#include <string.h>

#include "base/number.h"
#include "game/copy.h"
#include "game/hourglass.h"
#include "game/play.h"
#include "game/powers.h"
#include "world/ask.h"
#include "world/build.h"
#include "world/log.h"

void sg_history_forget(struct undo_history *history)
{
    while (history->count)
        sg_checkpoint_release(history->stretches[--history->count].start);
}

void sg_history_copy(struct undo_history *copy, const struct undo_history *history)
{
    copy->count = history->count;
    memcpy(copy->stretches, history->stretches,
           (size_t)history->count * sizeof *history->stretches);
    for (int i = 0; i < copy->count; i++)
        copy->stretches[i].start->users++;
}

static void begin_stretch(struct undo_history *history, const struct world *world)
{
    if (history->count == MOST_STRETCHES) {
        sg_checkpoint_release(history->stretches[0].start);
        memmove(history->stretches, history->stretches + 1,
                (size_t)--history->count * sizeof *history->stretches);
    }
    history->stretches[history->count++] = (struct stretch){.start = sg_checkpoint_new(world)};
}

void sg_history_note(struct sg_game *game, const struct order *order)
{
    struct undo_history *history = &game->history;
    enum sg_verb verb = order->command.verb;
    if (!game->turns_back || game->run.imagined || order->turns_back || verb == SG_CHOOSE_GOAL)
        return;
    if (verb == SG_BUY || verb == SG_DESCEND) {
        sg_history_forget(history);
        return;
    }
    if (!history->count || history->stretches[history->count - 1].closed)
        begin_stretch(history, game->world);
    struct stretch *stretch = &history->stretches[history->count - 1];
    stretch->actions[stretch->count] = order->action;
    /* A verb that ignores its target may have any, and a save holds only cells. */
    if (!sg_grid_has(&game->world->cells, order->action.target))
        stretch->actions[stretch->count].target = (struct sg_point){0};
    stretch->count++;
    stretch->closed = stretch->count == STRETCH_ACTIONS;
}

/* Ticks of the wall clock and the fog are played again like the rest, but do not count. */
static bool is_deliberate(const struct action *action)
{
    return action->verb != SG_TICK && action->verb != SG_RESUME && action->verb != SG_FOG;
}

int sg_history_length(const struct undo_history *history)
{
    int length = 0;
    for (const struct stretch *stretch = history->stretches;
         stretch < history->stretches + history->count; stretch++)
        for (int i = 0; i < stretch->count; i++)
            length += is_deliberate(&stretch->actions[i]);
    return length;
}

/* Cuts the actions off the history, and returns the floor as it was before the first of them. */
static struct world *unwind(struct sg_game *game, int actions)
{
    struct undo_history *history = &game->history;
    struct stretch *stretch = &history->stretches[history->count - 1];
    while (actions && (stretch->count || history->count > 1)) {
        if (stretch->count) {
            actions -= is_deliberate(&stretch->actions[--stretch->count]);
        } else {
            sg_checkpoint_release(stretch->start);
            stretch = &history->stretches[--history->count - 1];
        }
    }
    /* Turning back changes the sand, so later actions need a new checkpoint. */
    stretch->closed = true;

    struct sg_game *replay = sg_game_around(game, sg_world_clone(stretch->start->world));
    for (int i = 0; i < stretch->count; i++)
        sg_replay(replay, stretch->actions[i]);
    struct world *world = replay->world;
    replay->world = NULL;
    sg_game_free(replay);
    return world;
}

static int spilt_ms(const struct world *world)
{
    struct vitals_query vitals = sg_vitals(world, world->player);
    return (vitals.max_hp - vitals.hp) * vitals.sand_ms;
}

static void carry_sand_over(struct world *then, const struct world *now)
{
    /* Where health is sand, the sand of wounds and of healing goes back with them. */
    int unspilt_ms = spilt_ms(now) - spilt_ms(then);
    int sand_ms = now->state.sand_ms;
    for (enum cause cause = 0; cause < CAUSE_COUNT; cause++) {
        if (sg_is_gain(cause))
            sand_ms -= now->ledger.ms[cause] - then->ledger.ms[cause];
        else
            then->ledger.ms[cause] = now->ledger.ms[cause];
    }
    then->state.sand_ms = sand_ms;
    sg_add_sand(then, unspilt_ms, CAUSE_DRAINED);
}

static void carry_hunter_over(struct sg_game *game, struct world *then)
{
    const struct world *now = game->world;
    const struct entity *hunter = sg_find_hunter(game);
    struct entity *former = sg_hunter_in(then, game->mode);
    if (former)
        sg_destroy(then, former);
    then->state.pursuit = now->state.pursuit;
    if (!hunter)
        return;
    struct entity *same = sg_spawn(then, hunter->prototype);
    same->due = then->state.now + sg_max(hunter->due - now->state.now, 0);
    sg_place(then, same, hunter->at);
}

void sg_turn_back(struct sg_game *game, int actions)
{
    struct world *now = game->world, *then = unwind(game, actions);
    carry_sand_over(then, now);
    carry_hunter_over(game, then);
    EACH (power, game->mode->powers)
        sg_set_power_uses(then, *power, sg_power_uses(now, *power));
    sg_command_log_free(&then->log);
    then->log = now->log;
    then->dispatcher->trace = now->dispatcher->trace;
    now->log = (struct command_log){0};
    sg_memory_undo(&game->memory, now, then);
    sg_game_set_world(game, then);
}
