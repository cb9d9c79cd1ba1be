/* Exploring and travelling, by memory alone. Each step lies on a shortest way to its goal, and
 * monsters are left out of that choice. So a monster can block a route, but never make it loop. */
#include "base/number.h"
#include "game/goals.h"
#include "game/hourglass.h"
#include "game/shops.h"
#include "game/view.h"
#include "world/ask.h"
#include "world/carry.h"

/* What a route avoids, strictest first. The next is tried when there is no way. */
enum {
    AVOID_ALL = WAY_BARRED | WAY_HAZARD | WAY_DOUBTED | WAY_BREAKABLE,
    AVOID_DOUBT = WAY_BARRED | WAY_HAZARD | WAY_DOUBTED,
    AVOID_HARM = WAY_BARRED | WAY_HAZARD,
    AVOID_WALLS = WAY_BARRED,
};

enum { LOOT_DETOUR = 4, SHOP_DETOUR = 8 };

static struct sg_point flood(struct sg_game *game, struct sg_point from, struct flood_rule rule)
{
    return sg_flood(&game->world->flood, &game->memory.ways, from, rule);
}

/* Only for the player's neighbours, which are always in sight. */
static bool has_enemy(const struct world *world, struct sg_point at)
{
    EACH_IN_CELL (thing, world, at)
        if (sg_look(world, thing).flags & SG_HOSTILE)
            return true;
    return false;
}

static bool has_threat(const struct sg_view *view, const struct entity *monster)
{
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].id == monster->id.number)
            return view->things[i].threat && view->things[i].max_hp;
    return false;
}

static bool is_under_attack(const struct sg_game *game)
{
    const struct world *world = game->world;
    EACH (actor, world->actors)
        if (sg_in_sight(world, world->player->at, (*actor)->at) &&
            sg_is_attack(sg_stance(world, *actor).intent) && has_threat(sg_view_now(game), *actor))
            return true;
    return false;
}

/* The flood came from the goal. Of the equally short first steps, one that no monster is on. */
static struct sg_point first_step(const struct sg_game *game)
{
    const struct flood *steps = &game->world->flood;
    const struct grid *ways = &game->memory.ways;
    struct sg_point from = game->world->player->at,
                    best = sg_flood_back(steps, ways, GAIT_ANY, from);
    for (enum sg_direction way = SG_N; way <= SG_NW && has_enemy(game->world, best); way++)
        if (sg_flood_steps(steps, ways, sg_step(from, way)) == sg_flood_steps(steps, ways, best))
            best = sg_step(from, way);
    return best;
}

/* One step in several may be free, so the slower of two in a row stands for the rest. */
static int usual_step_percent(struct world *world)
{
    int first = sg_stat(world, world->player, STAT_STEP, 100);
    world->state.steps++;
    int slower = sg_max(first, sg_stat(world, world->player, STAT_STEP, 100));
    world->state.steps--;
    return slower > 0 ? slower : 100;
}

static void cost_way(struct sg_game *game, struct order *order)
{
    const struct memory *memory = &game->memory;
    int percent = usual_step_percent(game->world);
    EACH (cell, order->way) {
        int number = memory->terrain.cells[sg_grid_index(&memory->terrain, *cell)];
        int time = number ? sg_library_terrain_at(game->library, number)->cost : TURN;
        bool bumps = sg_memory_cell(memory, *cell).flags & (SG_CLOSED | SG_BREAKABLE);
        order->way_ms += sg_sand_for(game, time * percent / 100 + bumps * TURN);
    }
}

/* Judges the first step towards a goal. Returns false if no way there is known. */
static bool set_out(struct sg_game *game, struct order *order, struct sg_point goal, unsigned avoid)
{
    struct sg_point from = game->world->player->at;
    struct flood_rule rule = {.blocked = avoid | WAY_UNKNOWN | WAY_CHEST, .target = &from};
    if (sg_same_point(flood(game, goal, rule), NOWHERE))
        return false;
    struct sg_point next = first_step(game);
    order->action = (struct action){.verb = SG_EXPLORE, .direction = sg_direction_to(from, next)};
    for (struct sg_point at = next;;
         at = sg_flood_back(&game->world->flood, &game->memory.ways, GAIT_ANY, at)) {
        VEC_PUSH(order->way, at);
        if (sg_same_point(at, goal))
            break;
    }
    if (has_enemy(game->world, next))
        sg_refuse_blocked(game->world, order, sg_target_at(game->world, next));
    else
        sg_judge_step(game, order, sg_direction_to(from, next));
    if (is_under_attack(game))
        sg_question(order, "You are under attack. Walk on all the same?");
    return true;
}

/* Judges the first step of the likeliest way to a place, through the dark if need be. */
static bool venture(struct sg_game *game, struct order *order, const struct sg_point *place,
                    unsigned avoid)
{
    sg_survey(game, avoid);
    const struct goal *goal = place ? NULL : sg_goal_in_hand(game);
    if (!place && !goal)
        return false;
    struct guess_of_way guess = sg_guess_way(game, place ? *place : goal->at);
    if (sg_same_point(guess.via, NOWHERE) || !guess.steps ||
        !set_out(game, order, guess.via, avoid))
        return false;
    cost_way(game, order);
    order->pursues = goal ? (int)(goal - game->memory.goals.items) + 1 : 0;
    order->way_ms += sg_sand_for(game, (guess.steps - order->way.count) * TURN);
    return true;
}

static void judge_venture(struct sg_game *game, struct order *order, struct sg_point place)
{
    if (venture(game, order, &place, AVOID_DOUBT) || venture(game, order, &place, AVOID_HARM))
        return;
    sg_refuse(order, venture(game, order, &place, AVOID_WALLS) ? "A hazard bars the way."
                                                               : "You know no way there.");
}

static bool is_for_guessing(const struct sg_game *game, struct sg_point place)
{
    return game->mode->goals && sg_grid_has(&game->memory.ways, place) &&
           !sg_same_point(place, game->world->player->at) &&
           (sg_grid_any(&game->memory.ways, place, WAY_UNKNOWN) || sg_goal_at(game, place));
}

void sg_judge_travel(struct sg_game *game, struct order *order)
{
    struct sg_point goal = order->command.target;
    if (is_for_guessing(game, goal))
        judge_venture(game, order, goal);
    else if (sg_grid_any(&game->memory.ways, goal, WAY_UNKNOWN))
        sg_refuse(order, "You do not know that place.");
    else if (sg_same_point(goal, game->world->player->at))
        sg_refuse(order, "You are already there.");
    else if (sg_memory_cell(&game->memory, goal).flags & (SG_WALL | SG_PIT))
        sg_refuse(order, "Nobody can stand there.");
    else if (set_out(game, order, goal, AVOID_ALL) || set_out(game, order, goal, AVOID_HARM))
        cost_way(game, order);
    else if (set_out(game, order, goal, AVOID_WALLS))
        sg_refuse(order, "A hazard bars the way.");
    else
        sg_refuse(order, "You know no way there.");
}

static bool is_relic_in_hand(const struct world *world, const struct memo *memo)
{
    return memo->stowage == STOW_RELIC && memo->name && sg_held_named(world->player, memo->name);
}

/* Gold is wanted if it buys more time than the steps to it take. */
static bool is_wanted(struct sg_game *game, const struct memo *memo)
{
    if (!(memo->flags & SG_LOOT) || sg_same_point(memo->at, game->world->player->at) ||
        is_relic_in_hand(game->world, memo))
        return false;
    if (!memo->gold_ms || !game->mode->turn_ms || game->mode->clock == CLOCK_NONE)
        return sg_has_room_for(game->world, game->world->player, memo->stowage);
    int bonus = sg_stat(game->world, game->world->player, STAT_GOLD, 100);
    int percent = game->mode->goals ? sg_clamp(bonus, 0, 100) : 100; /* rules 1 have no goals */
    struct flood_rule rule = {.blocked = AVOID_ALL | WAY_UNKNOWN | WAY_CHEST,
                              .limit = (memo->gold_ms / 100 * percent - 1) / game->mode->turn_ms,
                              .target = &memo->at};
    return sg_steps_between(game->world->player->at, memo->at) <= rule.limit &&
           !sg_same_point(flood(game, game->world->player->at, rule), NOWHERE);
}

static struct sg_point nearest_goal(struct sg_game *game, unsigned avoid)
{
    struct grid *ways = &game->memory.ways;
    EACH (memo, game->memory.memos)
        if (is_wanted(game, memo))
            ways->cells[sg_grid_index(ways, memo->at)] |= WAY_WANTED;
    struct sg_point goal =
        flood(game, game->world->player->at,
              (struct flood_rule){.blocked = avoid, .goal = WAY_UNKNOWN | WAY_WANTED});
    EACH (memo, game->memory.memos)
        ways->cells[sg_grid_index(ways, memo->at)] &= (uint8_t)~WAY_WANTED;
    return goal;
}

static bool explore(struct sg_game *game, struct order *order, unsigned avoid)
{
    struct sg_point goal = nearest_goal(game, avoid);
    return !sg_same_point(goal, NOWHERE) && set_out(game, order, goal, avoid);
}

static bool knows_a_lock(const struct sg_game *game)
{
    EACH (memo, game->memory.memos)
        if (memo->flags & SG_LOCKED)
            return true;
    return false;
}

/* On the way to a goal, only what lies close by, and need not be forced, is worth turning aside
 * for. */
static bool fetch_loot(struct sg_game *game, struct order *order)
{
    struct sg_point from = game->world->player->at, nearest = NOWHERE;
    int least = INT_MAX;
    EACH (memo, game->memory.memos) {
        bool new_shop = (memo->flags & (SG_SHOP | SG_STAIRS)) == SG_SHOP &&
                        !sg_grid_any(&game->memory.trodden, memo->at, 1);
        int limit = sg_min(new_shop ? SHOP_DETOUR : LOOT_DETOUR, least - 1);
        if (memo->flags & SG_LOCKED && !sg_held_with(game->world->player, TRAIT_KEY))
            continue;
        if (!sg_within(from, memo->at, limit) || !(new_shop || is_wanted(game, memo)))
            continue;
        struct flood_rule rule = {
            .blocked = AVOID_ALL | WAY_UNKNOWN | WAY_CHEST, .limit = limit, .target = &memo->at};
        if (!sg_same_point(flood(game, from, rule), NOWHERE)) {
            nearest = memo->at;
            least = sg_flood_steps(&game->world->flood, &game->memory.ways, nearest);
        }
    }
    return least < INT_MAX && set_out(game, order, nearest, AVOID_ALL);
}

static bool is_on_stairs_to_take(const struct sg_game *game)
{
    const struct goal *here = sg_goal_at(game, game->world->player->at);
    return here && here->kind == SG_GOAL_STAIRS && !game->run.chosen_goal &&
           sg_spare_crystals(game) >= 0;
}

static void choose_goal(struct sg_game *game, const struct order *order)
{
    const struct goal *goal = sg_goal_at(game, order->command.target);
    bool own_cell = sg_same_point(order->command.target, game->world->player->at);
    game->run.chosen_goal = own_cell ? 0 : (int)(goal - game->memory.goals.items) + 1;
}

void sg_judge_choose_goal(struct sg_game *game, struct order *order)
{
    order->carry_out = choose_goal;
    if (!game->mode->goals)
        sg_refuse(order, "No goals are known in this run.");
    else if (!sg_goal_at(game, order->command.target) &&
             !sg_same_point(order->command.target, game->world->player->at))
        sg_refuse(order, "There is no goal there.");
}

void sg_judge_explore(struct sg_game *game, struct order *order)
{
    if (is_on_stairs_to_take(game)) {
        sg_refuse(order, "You are on the stairs: go down, or choose another goal.");
        return;
    }
    if (game->memory.goals.count &&
        (fetch_loot(game, order) || venture(game, order, NULL, AVOID_DOUBT) ||
         venture(game, order, NULL, AVOID_HARM)))
        return;
    if (explore(game, order, AVOID_ALL) || explore(game, order, AVOID_HARM))
        return;
    if (explore(game, order, AVOID_WALLS))
        sg_refuse(order, "All that is left lies beyond a hazard.");
    else if (game->mode->goals)
        sg_refuse(order,
                  "Nothing is left to explore on foot: look for a lever%s, see if a gate has "
                  "lifted, roll over a pit, or open a wall.",
                  knows_a_lock(game) ? " or a lock" : "");
    else
        sg_refuse(order, "Nothing is left to explore%s.",
                  knows_a_lock(game) ? ", but for what is locked" : "");
}
