#include "game/stop.h"

#include "game/hourglass.h"
#include "game/view.h"
#include "world/ask.h"
#include "world/move.h"
#include "world/rule.h"

enum { NEAR_STEPS = 3, MARGIN_MS = 20000, SETBACK_SECONDS = 6 };

static int count_monsters(const struct sg_view *view, const struct sg_thing **nearest_awake)
{
    int count = 0;
    for (int i = view->thing_count - 1; i >= 0; i--) {
        /* A creature with no health, such as the hunter, stops a walk only when it is close. */
        bool far_hunter =
            !view->things[i].max_hp && sg_steps_between(view->things[i].at, view->at) > NEAR_STEPS;
        if (!(view->things[i].cell.flags & SG_HOSTILE) || far_hunter)
            continue;
        count++;
        if (view->things[i].awake || !*nearest_awake || !(*nearest_awake)->awake)
            *nearest_awake = &view->things[i];
    }
    return count;
}

static int count_awake(const struct sg_view *view)
{
    int count = 0;
    for (int i = 0; i < view->thing_count; i++)
        count += view->things[i].cell.flags & SG_HOSTILE && view->things[i].awake;
    return count;
}

/* Where goals are known, a player may walk away from a fight. Travel or exploring then goes on
 * while it leads away from the monsters that were already after them, and none could strike. */
static bool is_in_the_way(const struct sg_game *game, const struct order *order,
                          struct before before)
{
    const struct sg_view *view = &game->view;
    if (!game->mode->goals || order->command.verb == SG_RUN || view->threat)
        return true;
    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        if (thing->cell.flags & SG_HOSTILE && thing->awake &&
            sg_steps_between(view->at, thing->at) < sg_steps_between(before.at, thing->at))
            return true;
    }
    return count_awake(view) > before.awake;
}

/* A bit for each side of the runner that is open. */
static unsigned flanks(const struct sg_game *game, enum sg_direction direction)
{
    const struct grid *ways = &game->memory.ways;
    struct sg_point at = game->world->player->at;
    return (unsigned)!sg_grid_any(ways, sg_step(at, sg_turn(direction, 2)), WAY_BARRED) |
           (unsigned)!sg_grid_any(ways, sg_step(at, sg_turn(direction, -2)), WAY_BARRED) << 1;
}

/* The stairs, if they are known and would open; else NULL. */
static const struct sg_landmark *way_down(const struct sg_view *view)
{
    for (int i = 0; i < view->landmark_count && view->crystals >= view->crystals_needed; i++)
        if (view->landmarks[i].cell.flags & SG_STAIRS)
            return &view->landmarks[i];
    return NULL;
}

/* Whether exploring on would soon leave too little sand for the way to the stairs. */
static bool must_turn_back(const struct sg_game *game)
{
    const struct sg_view *view = &game->view;
    const struct sg_landmark *stairs = way_down(view);
    int step_ms = sg_sand_for(game, TURN);
    if (!stairs || !step_ms || game->mode->goals)
        return false;
    struct flood_rule rule = {.blocked = WAY_UNKNOWN | WAY_BARRED,
                              .limit = (view->sand_ms - MARGIN_MS) / step_ms,
                              .target = &stairs->at};
    return rule.limit < 1 ||
           (!sg_same_point(view->at, stairs->at) &&
            sg_same_point(sg_flood(&game->world->flood, &game->memory.ways, view->at, rule),
                          NOWHERE));
}

/* The estimate for the crystal or stairs that exploring heads for; 0 if it has no such goal. */
static int seconds_to_goal(const struct sg_view *view)
{
    for (int i = 0; i < view->goal_count; i++)
        if (view->goals[i].chosen)
            return view->goals[i].seconds;
    return 0;
}

struct before sg_before_step(const struct sg_game *game, const struct sg_command *command)
{
    const struct sg_view *view = sg_view_now(game);
    const struct sg_thing *monster = NULL;
    return (struct before){view->sand_ms,
                           view->deaths,
                           count_monsters(view, &monster),
                           count_awake(view),
                           seconds_to_goal(view),
                           view->crystals,
                           view->at,
                           flanks(game, command->direction),
                           way_down(view) != NULL,
                           game->run.chosen_goal != 0};
}

static bool has_arrived(const struct sg_game *game, const struct order *order, struct before before)
{
    const struct sg_command *command = &order->command;
    if (command->verb == SG_TRAVEL)
        return order->way.count == 1 && (order->deed == DEED_STEP || game->view.message_count);
    if (command->verb == SG_EXPLORE)
        return before.had_chosen_goal && !game->run.chosen_goal;
    struct sg_point ahead = sg_step(game->world->player->at, command->direction);
    return sg_grid_any(&game->memory.ways, ahead, UINT8_MAX) ||
           flanks(game, command->direction) & ~before.flanks;
}

/* Whether the guessed way has just proved shut. The player may prefer digging to going round. */
static bool meets_dead_end(const struct sg_game *game, const struct order *order,
                           struct before before)
{
    const struct sg_view *view = &game->view;
    return order->command.verb == SG_EXPLORE && order->pursues && before.goal_seconds &&
           view->crystals == before.crystals && !has_arrived(game, order, before) &&
           seconds_to_goal(view) >= before.goal_seconds + SETBACK_SECONDS;
}

static bool has_notable_message(const struct sg_view *view, struct before before)
{
    bool only_gold = view->message_count == 1 && view->sand_ms > before.sand_ms;
    for (int i = 0; i < view->message_count && !only_gold; i++)
        if (view->messages[i].tone != SG_TONE_PLAIN)
            return true;
    return false;
}

/* Health would mislead: healing can hide a wound, and health that is sand falls with the clock. */
static bool was_wounded(const struct world *world)
{
    EACH (record, world->log.records)
        if (record->event.kind == SG_EVENT_HURT && record->event.whom == world->player->id.number &&
            record->event.amount)
            return true;
    return false;
}

/* A crystal's chest that exploring has just stepped up to, if opening it would start something. */
static const struct entity *rigged_chest_ahead(const struct sg_game *game,
                                               const struct order *order)
{
    const struct world *world = game->world;
    if (order->command.verb != SG_EXPLORE || order->deed != DEED_STEP)
        return NULL;
    EACH (goal, game->memory.goals) {
        if (goal->kind != SG_GOAL_CRYSTAL || !sg_within(goal->at, world->player->at, 1))
            continue;
        const struct entity *chest = sg_closed_at(world, goal->at);
        if (chest && sg_awaits(world, chest, ON_OPEN))
            return chest;
    }
    return NULL;
}

const char *sg_stop_reason(const struct sg_game *game, struct order *order, struct before before)
{
    const struct sg_view *view = sg_view_now(game);
    const struct sg_thing *monster = NULL;
    int monsters = count_monsters(view, &monster);
    if (view->state != SG_PLAYING || view->deaths != before.deaths)
        return "";
    const struct entity *chest = rigged_chest_ahead(game, order);
    if (was_wounded(game->world))
        sg_text_add(&order->text, "You stop: you are hurt.");
    else if (monster &&
             (monsters > before.monsters || (monster->awake && is_in_the_way(game, order, before))))
        sg_text_add(&order->text, "You stop: %s in sight.", monster->label);
    else if (sg_sand_alarm(game, before.sand_ms))
        sg_text_add(&order->text, "You stop: the sand is low.");
    else if (way_down(view) && !before.could_descend)
        sg_text_add(&order->text, "You have the crystals, and know the stairs.");
    else if (order->command.verb == SG_EXPLORE && must_turn_back(game))
        sg_text_add(&order->text, "You stop: it is time to make for the stairs.");
    else if (order->command.verb == SG_EXPLORE && view->stairs_ms == 0 && view->exit_count &&
             view->crystals >= view->crystals_needed)
        sg_text_add(&order->text, "You reach the stairs.");
    else if (order->command.verb == SG_EXPLORE && game->mode->goals && !view->exit_count &&
             view->lists[SG_OFFERS].count)
        sg_text_add(&order->text, "You stop: something is on offer here.");
    else if (chest)
        sg_text_add(&order->text, "You stop at the %s. %s", sg_look(game->world, chest).label,
                    sg_look(game->world, chest).description);
    else if (game->find)
        sg_text_add(&order->text, "You find: %s.", game->find);
    else if (meets_dead_end(game, order, before))
        sg_text_add(&order->text, "You stop: no way through here. Going round is about %d s.",
                    seconds_to_goal(view));
    else if (!has_notable_message(view, before) && !has_arrived(game, order, before))
        return NULL;
    return sg_text_string(&order->text);
}
