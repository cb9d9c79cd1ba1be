#include "game/goals.h"

#include <limits.h>

#include "base/number.h"
#include "game/floors.h"
#include "game/shops.h"
#include "world/ask.h"
#include "world/rule.h"

enum {
    MOST_GOALS = 32,
    GUARD_STEPS = 4,
    /* Corridors turn square corners and seldom lead straight there. */
    DARK_PERCENT = 125,
    DARK_STEPS = 2,
    /* The goal that exploring has set out for seems this much nearer, so that it does not dither.
     */
    LOYALTY_PERCENT = 80,
};

static const struct entity *outermost(const struct entity *entity)
{
    while (entity->holder)
        entity = entity->holder;
    return entity;
}

static void note_guards(const struct world *world, struct goal *goal)
{
    struct rect room = sg_room_around(world, goal->at);
    bool in_room = room.w < world->cells.width || room.h < world->cells.height;
    int toughest = 0;
    EACH (actor, world->actors) {
        struct look_query look = sg_look(world, *actor);
        bool near = in_room ? sg_rect_has(room, (*actor)->at)
                            : sg_steps_between((*actor)->at, goal->at) <= GUARD_STEPS;
        if (!near || !(look.flags & SG_HOSTILE))
            continue;
        goal->guards++;
        if (sg_vitals(world, *actor).max_hp > toughest) {
            toughest = sg_vitals(world, *actor).max_hp;
            goal->guard = look.label;
        }
    }
}

static void learn(struct sg_game *game, enum sg_goal_kind kind, const struct entity *entity)
{
    struct look_query look = sg_look(game->world, entity);
    struct goal goal = {kind, entity->id, outermost(entity)->at, .glyph = look.glyph,
                        .color = look.color};
    if (kind == SG_GOAL_MARK) {
        struct hearsay_query rumour = {0};
        sg_ask_hearsay(game->world, entity, &rumour);
        goal.rumour = rumour.of;
        goal.glyph = '?';
        goal.color = SG_COLOR_MAGIC;
    } else if (kind == SG_GOAL_CRYSTAL) {
        note_guards(game->world, &goal);
    }
    if (game->memory.goals.count < MOST_GOALS && sg_grid_has(&game->world->cells, goal.at))
        VEC_PUSH(game->memory.goals, goal);
}

void sg_goals_learn(struct sg_game *game)
{
    const entity_list *all = &game->world->roster.all;
    if (!game->mode->goals)
        return;
    EACH (entity, *all)
        if (!(*entity)->holder && sg_prototype_hears((*entity)->prototype, &sg_exits_type) &&
            !sg_on_last_floor(game))
            learn(game, SG_GOAL_STAIRS, *entity);
    EACH (entity, *all)
        if (sg_entity_has_trait(*entity, TRAIT_CRYSTAL))
            learn(game, SG_GOAL_CRYSTAL, *entity);
    EACH (entity, *all)
        if (!(*entity)->holder && sg_entity_has_trait(*entity, TRAIT_RUMOURED))
            learn(game, SG_GOAL_MARK, *entity);
}

void sg_goals_update(struct sg_game *game)
{
    const struct world *world = game->world;
    EACH (goal, game->memory.goals) {
        if (goal->kind == SG_GOAL_MARK)
            goal->done = !sg_grid_any(&game->memory.ways, goal->at, WAY_UNKNOWN);
        const struct entity *crystal =
            goal->kind == SG_GOAL_CRYSTAL ? sg_roster_find(&world->roster, goal->entity) : NULL;
        /* A copy of what the player knows lacks the crystals that are out of sight. */
        if (goal->kind == SG_GOAL_CRYSTAL && (crystal || !game->run.imagined))
            goal->done = !crystal || crystal->holder == world->player;
        if (crystal && sg_grid_has(&world->cells, outermost(crystal)->at))
            goal->at = outermost(crystal)->at;
    }
    const struct goal *chosen =
        game->run.chosen_goal ? &game->memory.goals.items[game->run.chosen_goal - 1] : NULL;
    if (chosen &&
        (chosen->kind == SG_GOAL_CRYSTAL
             ? chosen->done
             : sg_steps_between(chosen->at, world->player->at) <= (chosen->kind == SG_GOAL_MARK) &&
                   sg_in_sight(world, world->player->at, chosen->at)))
        game->run.chosen_goal = 0;
}

const struct goal *sg_goal_at(const struct sg_game *game, struct sg_point at)
{
    EACH (goal, game->memory.goals)
        if (!goal->done && sg_same_point(goal->at, at))
            return goal;
    return NULL;
}

/* With the builder's plan in hand the player knows every corridor, and need not guess. */
static bool has_plan(const struct sg_game *game)
{
    return game->world->state.mapped && !game->run.imagined;
}

static void survey_by_plan(struct sg_game *game, unsigned avoid)
{
    struct grid ways = sg_grid_copy(&game->memory.ways);
    for (int cell = 0; cell < sg_grid_area(&ways); cell++)
        if (ways.cells[cell] & WAY_UNKNOWN && game->world->cells.cells[cell] & CELL_WALL)
            ways.cells[cell] = WAY_BARRED;
    sg_flood(&game->survey.flood, &ways, game->world->player->at,
             (struct flood_rule){.blocked = avoid, .ends = WAY_CHEST});
    sg_grid_free(&ways);
}

void sg_survey(struct sg_game *game, unsigned avoid)
{
    struct survey *survey = &game->survey;
    const struct grid *ways = &game->memory.ways;
    if (survey->current && survey->avoid == avoid)
        return;
    survey->current = true;
    survey->avoid = avoid;
    if (has_plan(game))
        survey_by_plan(game, avoid);
    else
        sg_flood(&survey->flood, ways, game->world->player->at,
                 (struct flood_rule){.blocked = avoid, .ends = WAY_UNKNOWN | WAY_CHEST});
    survey->frontier.count = 0;
    for (int i = 0; i < survey->flood.count && !has_plan(game); i++)
        if (ways->cells[survey->flood.reached[i]] & WAY_UNKNOWN)
            VEC_PUSH(survey->frontier, survey->flood.reached[i]);
}

static int steps_in_dark(struct sg_point from, struct sg_point goal)
{
    return sg_manhattan(from, goal) * DARK_PERCENT / 100 + DARK_STEPS;
}

/* The first unknown cell on the surveyed way to a place, or else the place itself. */
static struct sg_point end_of_known_way(const struct sg_game *game, struct sg_point place)
{
    const struct grid *ways = &game->memory.ways;
    struct sg_point end = place;
    for (struct sg_point at = place; has_plan(game) && !sg_same_point(at, game->world->player->at);
         at = sg_flood_back(&game->survey.flood, ways, GAIT_ANY, at))
        if (sg_grid_any(ways, at, WAY_UNKNOWN))
            end = at;
    return end;
}

struct guess_of_way sg_guess_way(const struct sg_game *game, struct sg_point goal)
{
    const struct grid *ways = &game->memory.ways;
    const struct flood *flood = &game->survey.flood;
    struct guess_of_way best = {NOWHERE, INT_MAX};
    if (sg_flood_steps(flood, ways, goal) != UNREACHED)
        best =
            (struct guess_of_way){end_of_known_way(game, goal), sg_flood_steps(flood, ways, goal)};
    EACH (cell, game->survey.frontier) {
        if (flood->steps[*cell] >= best.steps)
            break;
        struct sg_point edge = sg_grid_point(ways, *cell);
        int steps = flood->steps[*cell] + steps_in_dark(edge, goal);
        if (steps < best.steps)
            best = (struct guess_of_way){edge, steps};
    }
    if (best.steps == INT_MAX)
        best.steps = steps_in_dark(game->world->player->at, goal);
    return best;
}

const struct goal *sg_goal_in_hand(const struct sg_game *game)
{
    if (game->run.chosen_goal)
        return &game->memory.goals.items[game->run.chosen_goal - 1];
    enum sg_goal_kind wanted = sg_spare_crystals(game) < 0 ? SG_GOAL_CRYSTAL : SG_GOAL_STAIRS;
    const struct goal *nearest = NULL;
    int least = INT_MAX;
    EACH (goal, game->memory.goals) {
        if (goal->kind != wanted || goal->done)
            continue;
        struct guess_of_way way = sg_guess_way(game, goal->at);
        if (goal - game->memory.goals.items + 1 == game->run.pursued_goal)
            way.steps = way.steps * LOYALTY_PERCENT / 100;
        if (way.steps < least && !sg_same_point(way.via, NOWHERE)) {
            least = way.steps;
            nearest = goal;
        }
    }
    return nearest;
}
