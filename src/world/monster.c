#include "world/monster.h"

#include "base/number.h"
#include "grid/sight.h"
#include "world/ask.h"
#include "world/move.h"

static inline bool can_see(const struct world *world, const struct entity *seer,
                           const struct entity *other, int distance)
{
    return sg_within(seer->at, other->at, distance) && sg_in_sight(world, seer->at, other->at) &&
           sg_within(seer->at, other->at, SIGHT_RADIUS - sg_stat(world, other, STAT_STEALTH, 0));
}

/* False only if none of the eight cells around has a creature. */
static bool may_have_company(const struct grid *cells, struct sg_point at)
{
    if (!sg_rect_has((struct rect){1, 1, cells->width - 2, cells->height - 2}, at))
        return true;
    const uint8_t *here = &cells->cells[sg_grid_index(cells, at)];
    const uint8_t *above = here - cells->width, *below = here + cells->width;
    return (above[-1] | above[0] | above[1] | here[-1] | here[1] | below[-1] | below[0] |
            below[1]) &
           CELL_CREATURE;
}

const struct entity *sg_nearest_foe(const struct world *world, const struct entity *seer,
                                    int distance)
{
    bool hostile = sg_is_hostile(world, seer);
    const struct entity *nearest = NULL;
    if (hostile && can_see(world, seer, world->player, distance))
        nearest = world->player;
    /* The player's allies draw a monster only from beside it, and only if the player is not. */
    if (hostile && ((nearest && sg_within(seer->at, nearest->at, 1)) ||
                    !may_have_company(&world->cells, seer->at)))
        return nearest;
    distance = hostile ? sg_min(distance, 1) : distance;
    EACH (actor, world->actors) {
        if (sg_within(seer->at, (*actor)->at, distance) && *actor != seer &&
            sg_is_hostile(world, *actor) != hostile && can_see(world, seer, *actor, distance)) {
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
