/* Stepping, bumping and rolling. */
#include "base/number.h"
#include "game/hourglass.h"
#include "game/state.h"
#include "world/ask.h"
#include "world/log.h"
#include "world/move.h"
#include "world/phrase.h"
#include "world/rule.h"

static void walk(struct sg_game *game, const struct order *order)
{
    struct world *world = game->world;
    world->state.steps++;
    world->state.last_step = sg_point_sub(order->lands, world->player->at);
    sg_trade_places(world, world->player, order->lands, BY_FOOT);
    sg_make_noise(world, order->lands, sg_stat(world, world->player, STAT_NOISE, 0));
}

static void open_it(struct sg_game *game, const struct order *order)
{
    sg_open_cell(game->world, game->world->player, order->subject->at);
}

static void judge_opening(struct sg_game *game, struct order *order, struct entity *closed)
{
    struct entry_query entry = {.actor = game->world->player};
    sg_ask_entry(game->world, closed, &entry);
    order->subject = closed;
    order->carry_out = open_it;
    sg_takes(game, order, TURN);
    if (!entry.forcing_seconds)
        return;
    order->sand_ms = game->mode->clock == CLOCK_NONE ? 0 : 1000 * entry.forcing_seconds;
    sg_question(order, "You have no key. Force the lock, in %s?",
                sg_count(entry.forcing_seconds, "noisy second").words);
}

/* Someone who stands in fire or gas is not asked at each step of the way out. */
static bool is_escaping(const struct world *world, const struct entity *ahead)
{
    const struct entity *here = sg_thing_at(world, world->player->at, TRAIT_HAZARD);
    if (!world->rules->exact_hazard_warnings)
        return sg_cell_is(world, world->player->at, CELL_HAZARD);
    return here && here->prototype == ahead->prototype && sg_stow(world, here).turns;
}

/* Flames and clouds only hurt. A device may do more, so nobody is proof against one. */
static bool is_proof_against(const struct world *world, const struct entity *hazard)
{
    struct rating_query rating = {.user = hazard};
    if (sg_entity_has_trait(hazard, TRAIT_FLAME))
        rating.harm = HARM_FIRE;
    else if (sg_stow(world, hazard).turns)
        sg_ask_rating(world, hazard, &rating);
    struct blow_query blow = {.origin = hazard->at, .harm = rating.harm, .least = 1, .most = 1};
    return rating.harm && sg_ask_blow(world, world->player, &blow) == EAT;
}

const struct entity *sg_hazard_at(const struct world *world, struct sg_point at)
{
    EACH_IN_CELL (thing, world, at)
        if (sg_entity_has_trait(thing, TRAIT_HAZARD) &&
            !(world->rules->exact_hazard_warnings && is_proof_against(world, thing)))
            return thing;
    return NULL;
}

void sg_warn_of_hazard(const struct sg_game *game, struct order *order)
{
    const struct world *world = game->world;
    const struct entity *hunter = sg_find_hunter(game);
    if (hunter && sg_steps_between(hunter->at, order->lands) <= 1)
        sg_question(order, "That is within reach of %s. Go there?", sg_name(world, hunter).words);
    const struct entity *hazard = sg_hazard_at(world, order->lands);
    const struct memo *memo = sg_memory_memo(&game->memory, order->lands);
    const char *go = order->deed == DEED_STEP ? "Step" : "Land";
    if (sg_in_sight(world, world->player->at, order->lands)) {
        if (hazard && !is_escaping(world, hazard))
            sg_question(order, "%s there, and risk %s?", go, sg_the(world, hazard).words);
    } else if (memo && memo->flags & SG_HAZARD && world->rules->exact_hazard_warnings) {
        sg_question(order, "%s there, and risk the %s?", go, memo->label);
    }
}

static void push(struct sg_game *game, const struct order *order)
{
    struct world *world = game->world;
    struct sg_point ahead = sg_step(order->lands, order->command.direction);
    sg_move(world, order->subject, ahead, BY_FORCE, world->player);
    if (!sg_cell_is(world, order->lands, CELL_TAKEN) &&
        sg_steps_between(world->player->at, order->lands) == 1)
        walk(game, order);
}

static void touch(struct sg_game *game, const struct order *order)
{
    sg_notice(game->world, order->subject, ON_BUMP, game->world->player);
}

/* Only a deliberate move pushes or touches: running and travel stop short. */
static void judge_obstacle(struct sg_game *game, struct order *order, struct entity *obstacle)
{
    const struct world *world = game->world;
    struct sg_point ahead = sg_step(obstacle->at, order->command.direction);
    bool pushes =
        sg_entity_has_trait(obstacle, TRAIT_PUSHABLE) && !sg_is(world, world->player, STAT_ROOTED);
    order->subject = obstacle;
    if (order->command.verb == SG_MOVE && pushes && sg_block_fits(world, obstacle, ahead)) {
        order->lands = obstacle->at;
        order->deed = DEED_STEP;
        order->carry_out = push;
        sg_takes(game, order, sg_step_time(world, world->player, obstacle->at));
        sg_warn_of_hazard(game, order);
    } else if (order->command.verb == SG_MOVE && sg_awaits(world, obstacle, ON_BUMP)) {
        order->carry_out = touch;
        sg_takes(game, order, TURN);
    } else if (order->command.verb == SG_MOVE && pushes) {
        sg_refuse(order, "%s will go no further that way.", sg_the(world, obstacle).words);
    } else {
        sg_refuse_blocked(world, order, obstacle);
    }
}

static void judge_walking(struct sg_game *game, struct order *order, struct sg_point to)
{
    const struct world *world = game->world;
    if (sg_cell_is(world, to, CELL_OBSTACLE) && sg_thing_at(world, to, TRAIT_SOLID)) {
        judge_obstacle(game, order, sg_thing_at(world, to, TRAIT_SOLID));
    } else if (sg_cell_is(world, to, CELL_SOLID)) {
        const struct terrain_spec *terrain = sg_terrain(world, to);
        sg_refuse(order, "The %s is in the way.", terrain->label);
    } else if (sg_cell_is(world, to, CELL_PIT)) {
        sg_refuse(order, "You would fall. Roll over the %s instead.", sg_terrain(world, to)->label);
    } else if (sg_is(world, world->player, STAT_ROOTED)) {
        sg_refuse(order, "You are held fast. You can still roll, or fight.");
    } else {
        order->lands = to;
        order->deed = DEED_STEP;
        order->carry_out = walk;
        sg_takes(game, order, sg_step_time(world, world->player, to));
        sg_warn_of_hazard(game, order);
    }
}

/* What a move that way would strike: a neighbour, or an enemy within a long weapon's reach. */
static const struct entity *bump_target(const struct world *world, enum sg_direction direction,
                                        bool reaching)
{
    struct sg_point from = world->player->at, at = sg_step(from, direction);
    const struct entity *target = sg_target_at(world, at);
    if (target && sg_entity_has_trait(target, TRAIT_PUSHABLE))
        return NULL;
    if (target)
        return !sg_is_creature(target) || sg_is_hostile(world, target) ? target : NULL;
    for (int steps = 1;
         reaching && steps < SIGHT_RADIUS && !target && !sg_cell_is(world, at, CELL_SOLID);
         steps++) {
        at = sg_step(at, direction);
        target =
            sg_cell_is(world, at, CELL_CREATURE) ? sg_thing_at(world, at, TRAIT_CREATURE) : NULL;
    }
    if (!target || !(sg_look(world, target).flags & SG_HOSTILE) || !sg_in_sight(world, from, at))
        return NULL;
    int reach = sg_aim(world, world->player, sg_melee_weapon(world, world->player)).range;
    return sg_within(from, at, reach) ? target : NULL;
}

void sg_judge_step(struct sg_game *game, struct order *order, enum sg_direction direction)
{
    const struct world *world = game->world;
    struct sg_point to = sg_step(world->player->at, direction);
    struct entity *closed = sg_cell_is(world, to, CELL_CREATURE) ? NULL : sg_closed_at(world, to);
    const struct entity *target = bump_target(world, direction, order->command.verb == SG_MOVE);
    if (closed)
        judge_opening(game, order, closed);
    else if (target)
        sg_judge_ability(game, order, sg_melee_weapon(world, world->player), target->at);
    else
        judge_walking(game, order, to);
}

void sg_judge_move(struct sg_game *game, struct order *order)
{
    sg_judge_step(game, order, order->command.direction);
}

void sg_judge_run(struct sg_game *game, struct order *order)
{
    const struct world *world = game->world;
    const struct entity *target =
        sg_target_at(world, sg_step(world->player->at, order->command.direction));
    if (target)
        sg_refuse_blocked(world, order, target);
    else
        sg_judge_step(game, order, order->command.direction);
}

static void roll(struct sg_game *game, const struct order *order)
{
    struct world *world = game->world;
    struct entity *player = world->player, *monster = order->subject;
    sg_send_exert(world, player, &(struct exert_event){order->energy});
    if (monster)
        sg_say(world, SG_TONE_BAD, "You roll into %s and stumble!", sg_the(world, monster).words);
    entity_list passed = {0};
    for (int i = 0; i < sg_steps_between(player->at, order->lands) - 1; i++)
        if (sg_thing_at(world, order->way.items[i], TRAIT_CREATURE))
            VEC_PUSH(passed, sg_thing_at(world, order->way.items[i], TRAIT_CREATURE));
    sg_move(world, player, order->lands, BY_ROLL, NULL);
    EACH (creature, passed)
        sg_notice(world, player, ON_PASS, *creature);
    VEC_FREE(passed);
    if (monster && !monster->doomed && order->volley.cells.count) {
        sg_send_noise(world, monster, &(struct noise_event){player->at});
        monster->due = sg_max(monster->due, world->state.now) + TURN; /* this is its attack */
        sg_unleash(world, monster, sg_melee_weapon(world, monster), &order->volley);
    }
}

static void judge_stumble(const struct world *world, struct order *order, struct entity *monster)
{
    order->stumbles = true;
    order->subject = monster;
    if (!sg_is_hostile(world, monster) || sg_is(world, monster, STAT_HELPLESS) ||
        (sg_is_halted(world) && !sg_entity_has_trait(monster, TRAIT_NEMESIS)))
        return;
    struct aim_query aim = sg_aim(world, monster, sg_melee_weapon(world, monster));
    aim.target = TARGET_CELL;
    aim.shape = SHAPE_SPOT;
    order->volley = sg_volley(world, &aim, order->lands);
}

void sg_judge_roll(struct sg_game *game, struct order *order)
{
    const struct world *world = game->world;
    const struct entity *player = world->player;
    struct sg_point at = player->at;
    struct entity *monster = NULL;
    for (int left = sg_roll_cells(world, player); left; left--) {
        at = sg_step(at, order->command.direction);
        if (sg_cell_is(world, at, CELL_SOLID))
            break;
        VEC_PUSH(order->way, at);
        if (!sg_cell_is(world, at, CELL_PIT))
            monster = sg_thing_at(world, at, TRAIT_CREATURE);
        if (!sg_cell_is(world, at, CELL_TAKEN))
            order->lands = at;
    }
    order->energy = sg_roll_energy(world, player);
    order->deed = DEED_ROLL;
    order->carry_out = roll;
    sg_takes(game, order, TURN);
    order->sand_ms *= 2;
    if (sg_vitals(world, player).energy < order->energy)
        sg_refuse(order, "A roll takes %d energy.", order->energy);
    else if (monster)
        judge_stumble(world, order, monster);
    else if (sg_same_point(order->lands, player->at))
        sg_refuse(order, "There is no room to roll that way.");
    sg_warn_of_hazard(game, order);
}
