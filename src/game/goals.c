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

void sg_guess_prepare(const struct sg_game *game, unsigned avoid)
{
    sg_flood(&game->world->flood, &game->memory.ways, game->world->player->at,
             (struct flood_rule){.blocked = avoid, .ends = WAY_UNKNOWN | WAY_CHEST});
}

/* With the builder's plan in hand the player knows every corridor, and need not guess. */
static int steps_in_dark(const struct sg_game *game, const struct flood *plan, struct sg_point from,
                         struct sg_point goal)
{
    if (!plan->count)
        return sg_manhattan(from, goal) * DARK_PERCENT / 100 + DARK_STEPS;
    return sg_flood_steps(plan, &game->world->cells, from);
}

struct guess_of_way sg_guess_way(const struct sg_game *game, struct sg_point goal)
{
    const struct world *world = game->world;
    const struct grid *ways = &game->memory.ways;
    const struct flood *known = &world->flood;
    struct flood plan = {0};
    if (world->state.mapped && !game->run.imagined)
        sg_flood(&plan, &world->cells, goal, (struct flood_rule){.blocked = CELL_WALL});

    int direct = sg_flood_steps(known, ways, goal);
    struct guess_of_way best = {direct == UNREACHED ? NOWHERE : goal,
                                direct == UNREACHED ? INT_MAX : direct};
    for (int i = 0; i < known->count && known->steps[known->reached[i]] < best.steps; i++) {
        if (!(ways->cells[known->reached[i]] & WAY_UNKNOWN))
            continue;
        struct sg_point edge = sg_grid_point(ways, known->reached[i]);
        int dark = steps_in_dark(game, &plan, edge, goal),
            steps = known->steps[known->reached[i]] + dark;
        if (dark != UNREACHED && steps < best.steps)
            best = (struct guess_of_way){edge, steps};
    }
    sg_flood_free(&plan);
    if (best.steps == INT_MAX)
        best.steps = steps_in_dark(game, &(struct flood){0}, world->player->at, goal);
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
        if (way.steps < least && !sg_same_point(way.via, NOWHERE)) {
            least = way.steps;
            nearest = goal;
        }
    }
    return nearest;
}
