/* Which judge takes which verb, and the verbs that concern the run as a whole. */
#include <stddef.h>
#include <string.h>

#include "game/exits.h"
#include "game/floors.h"
#include "game/hourglass.h"
#include "game/lists.h"
#include "game/shops.h"
#include "game/state.h"
#include "world/ask.h"
#include "world/log.h"
#include "world/phrase.h"
#include "world/rule.h"

void sg_refuse(struct order *order, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sg_text_clear(&order->text);
    sg_add_sentence(&order->text, format, arguments);
    va_end(arguments);
    order->result = SG_REFUSED;
}

void sg_refuse_blocked(const struct world *world, struct order *order, const struct entity *blocker)
{
    sg_refuse(order, "%s in the way.", sg_does(world, blocker, "are").words);
}

void sg_question(struct order *order, const char *format, ...)
{
    if (order->command.confirmed || order->result != SG_DONE)
        return;
    va_list arguments;
    va_start(arguments, format);
    sg_add_sentence(&order->text, format, arguments);
    va_end(arguments);
    order->result = SG_CONFIRM;
}

void sg_takes(const struct sg_game *game, struct order *order, int time)
{
    order->time = time;
    order->sand_ms = sg_sand_for(game, time);
}

static void stand(struct sg_game *game, const struct order *order)
{
    (void)order;
    sg_notice(game->world, game->world->player, ON_WAIT, NULL);
}

static void judge_wait(struct sg_game *game, struct order *order)
{
    const struct world *world = game->world;
    const struct entity *hazard = sg_hazard_at(world, world->player->at);
    order->carry_out = stand;
    sg_takes(game, order, TURN);
    if (hazard && sg_stow(world, hazard).turns && world->rules->exact_hazard_warnings)
        sg_question(order, "Wait here, in %s?", sg_the(world, hazard).words);
}

static void descend(struct sg_game *game, const struct order *order)
{
    struct exits exits = sg_exits_here(game);
    sg_descend(game, exits.items[exits.count > 1 ? order->command.index : 0]);
}

static bool crystal_would_buy(const struct sg_game *game)
{
    const struct entity *ware;
    for (int i = 0; (ware = sg_listed(game, SG_OFFERS, i)); i++)
        if (sg_price_of(game->world, ware).crystal && sg_can_afford(game, ware))
            return true;
    return false;
}

static void judge_descend(struct sg_game *game, struct order *order)
{
    int exits = sg_exits_here(game).count, index = order->command.index;
    int missing = -sg_spare_crystals(game);
    order->carry_out = descend;
    if (!exits)
        sg_refuse(order, "There are no stairs here.");
    else if (exits > 1 && (index < 0 || index >= exits))
        sg_refuse(order, "The stairs lead to no such floor.");
    else if (missing > 0)
        sg_refuse(order, "The stairs are sealed: you need %d more crystal%s.", missing,
                  sg_plural(missing));
    else if (crystal_would_buy(game))
        sg_question(order, "Your spare crystal would buy a skill here. Leave it behind?");
}

static void toggle_fog(struct sg_game *game, const struct order *order)
{
    (void)order;
    game->run.fog_lifted = !game->run.fog_lifted;
    game->run.unscored = game->store.stale = true;
    sg_say(game->world, SG_TONE_PLAIN, "The fog %s.", game->run.fog_lifted ? "lifts" : "returns");
}

static void judge_fog(struct sg_game *game, struct order *order)
{
    order->carry_out = toggle_fog;
    if (!game->run.unscored)
        sg_question(order, "Lift the fog? This run will then not be scored.");
}

static void judge_wall_clock(struct sg_game *game, struct order *order)
{
    order->deed = game->world->state.last_deed;
    order->sand_ms = 1000 * (order->command.verb == SG_TICK ? 1 : game->mode->resume_seconds);
    if (game->mode->clock != CLOCK_WALL)
        sg_refuse(order, "This run does not go by the wall clock.");
}

static void give_up(struct sg_game *game, const struct order *order)
{
    (void)order;
    sg_say(game->world, SG_TONE_MILESTONE, "You give up.");
    sg_lose(game, SG_GAVE_UP);
}

static void judge_give_up(struct sg_game *game, struct order *order)
{
    (void)game;
    order->carry_out = give_up;
    sg_question(order, "Give up this run?");
}

static void begin(const struct sg_game *game, const struct sg_command *command, struct order *order)
{
    /* The volley is too large to clear, so only its count is reset. */
    memset(order, 0, offsetof(struct order, way));
    order->command = *command;
    order->action =
        (struct action){command->verb, command->direction, command->index, command->target};
    order->lands = game->world->player->at;
    order->way.count = order->volley.cells.count = 0;
    sg_text_clear(&order->text);
}

void sg_judge(struct sg_game *game, const struct sg_command *command, struct order *order)
{
    static judge *const judges[] = {
        [SG_WAIT] = judge_wait,
        [SG_MOVE] = sg_judge_move,
        [SG_ROLL] = sg_judge_roll,
        [SG_FIRE] = sg_judge_fire,
        [SG_SKILL] = sg_judge_skill,
        [SG_USE] = sg_judge_use,
        [SG_DROP] = sg_judge_drop,
        [SG_FORGET] = sg_judge_forget,
        [SG_TAKE] = sg_judge_take,
        [SG_BUY] = sg_judge_buy,
        [SG_DESCEND] = judge_descend,
        [SG_EXPLORE] = sg_judge_explore,
        [SG_TRAVEL] = sg_judge_travel,
        [SG_RUN] = sg_judge_run,
        [SG_FOG] = judge_fog,
        [SG_TICK] = judge_wall_clock,
        [SG_RESUME] = judge_wall_clock,
        [SG_GIVE_UP] = judge_give_up,
        [SG_TAKE_ITEM] = sg_judge_take_item,
        [SG_CHOOSE_GOAL] = sg_judge_choose_goal,
        [SG_POWER] = sg_judge_power,
    };
    begin(game, command, order);
    if (game->run.state != SG_PLAYING)
        sg_refuse(order, "The run is over.");
    else if ((unsigned)command->verb >= COUNT_OF(judges) ||
             (unsigned)command->direction >= SG_DIRECTIONS)
        sg_refuse(order, "There is no such command.");
    else
        judges[command->verb](game, order);
}

void sg_judge_action(struct sg_game *game, struct action action, struct order *order)
{
    struct sg_command command = {action.verb, action.direction, action.index, action.target,
                                 .confirmed = true};
    if (action.verb != SG_EXPLORE) {
        sg_judge(game, &command, order);
        return;
    }
    begin(game, &command, order);
    sg_judge_step(game, order, action.direction);
}

void sg_order_free(struct order *order)
{
    sg_text_free(&order->text);
    VEC_FREE(order->way);
}
