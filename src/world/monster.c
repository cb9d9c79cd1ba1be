#include "world/monster.h"

#include "base/number.h"
#include "grid/sight.h"
#include "world/ask.h"
#include "world/move.h"

static bool can_see(const struct world *world, const struct entity *seer,
                    const struct entity *other, int distance)
{
    int steps = sg_steps_between(seer->at, other->at);
    return steps <= distance && sg_in_sight(world, seer->at, other->at) &&
           steps <= SIGHT_RADIUS - sg_stat(world, other, STAT_STEALTH, 0);
}

const struct entity *sg_nearest_foe(const struct world *world, const struct entity *seer,
                                    int distance)
{
    bool hostile = sg_is_hostile(world, seer);
    const struct entity *nearest = NULL;
    if (hostile && can_see(world, seer, world->player, distance))
        nearest = world->player;
    if (hostile)
        distance =
            nearest && sg_steps_between(seer->at, nearest->at) == 1 ? 0 : sg_min(distance, 1);
    EACH (actor, world->actors) {
        if (sg_steps_between(seer->at, (*actor)->at) <= distance && *actor != seer &&
            can_see(world, seer, *actor, distance) && sg_is_hostile(world, *actor) != hostile) {
            nearest = *actor;
            distance = sg_steps_between(seer->at, nearest->at) - 1;
        }
    }
    return nearest;
}

static bool is_nearer_enemy(const struct world *world, const struct entity *seer,
                            const struct entity *other, const struct entity *nearest)
{
    return sg_steps_between(seer->at, other->at) <
               (nearest ? sg_steps_between(seer->at, nearest->at) : SIGHT_RADIUS + 1) &&
           sg_in_sight(world, seer->at, other->at) && sg_is_on_side(world, seer, other, SIDE_ENEMY);
}

struct entity *sg_nearest_enemy(const struct world *world, const struct entity *seer)
{
    struct entity *nearest =
        is_nearer_enemy(world, seer, world->player, NULL) ? world->player : NULL;
    EACH (actor, world->actors)
        if (is_nearer_enemy(world, seer, *actor, nearest))
            nearest = *actor;
    return nearest;
}

int sg_monster_step(struct world *world, struct entity *walker, struct sg_point to)
{
    if (sg_cell_is(world, to, CELL_TAKEN & ~CELL_DOOR) || sg_is(world, walker, STAT_ROOTED))
        return TURN;
    if (sg_cell_is(world, to, CELL_DOOR)) {
        sg_open_cell(world, walker, to);
        return TURN;
    }
    int time = sg_step_time(world, walker, to);
    sg_move(world, walker, to, BY_FOOT, NULL);
    return time;
}
