#include "world/move.h"

#include "base/number.h"
#include "grid/sight.h"
#include "world/ask.h"
#include "world/harm.h"
#include "world/log.h"
#include "world/phrase.h"
#include "world/rule.h"

enum { FARTHEST_CHASE = 24, FARTHEST_DETOUR = 6, SLOWEST_STEP = 20 * TURN };

static void arrive(struct world *world, struct entity *mover, struct sg_point from,
                   enum travel travel)
{
    entity_list things = sg_things_at(world, mover->at);
    sg_send_move(world, mover, &(struct move_event){from, travel == BY_FOOT, travel == BY_ROLL});
    if (travel != BY_FORCE)
        sg_notice_event(
            world, mover,
            (struct notice_event){.occasion = travel == BY_FOOT ? ON_STEP : ON_ROLL, .at = from});
    EACH (thing, things) {
        if (*thing == mover || !sg_same_point((*thing)->at, mover->at))
            continue;
        sg_notice(world, *thing, ON_ENTER, mover);
        sg_send_enter(world, *thing, &(struct enter_event){mover});
    }
    VEC_FREE(things);

    things = sg_things_at(world, from);
    EACH (thing, things)
        if (!sg_is_creature(*thing))
            sg_notice(world, *thing, ON_LEAVE, mover);
    VEC_FREE(things);
}

void sg_move(struct world *world, struct entity *mover, struct sg_point to, enum travel travel,
             struct entity *blame)
{
    struct sg_point from = mover->at;
    if (mover->doomed || sg_same_point(from, to))
        return;
    if (sg_cell_is(world, to, CELL_PIT)) {
        sg_record(world, SG_EVENT_FALL, blame, mover, (struct sg_event){.at = to});
        /* A creature that falls dies at the pit's edge, so that what it carried can be reached. */
        if (sg_witnessed(world, mover))
            sg_say(world, SG_TONE_GOOD, "%s into the %s.", sg_does(world, mover, "fall").words,
                   sg_terrain(world, to)->label);
        sg_send_fall(world, mover, &(struct fall_event){to});
        sg_kill(world, mover, &(struct hurt_event){.attacker = blame, .harm = HARM_FALL});
        return;
    }
    if (travel == BY_FORCE)
        sg_record(world, SG_EVENT_PUSH, blame, mover, (struct sg_event){.at = to});
    sg_place(world, mover, to);
    arrive(world, mover, from, travel);
}

void sg_trade_places(struct world *world, struct entity *mover, struct sg_point to,
                     enum travel travel)
{
    struct sg_point from = mover->at;
    struct entity *other = sg_thing_at(world, to, TRAIT_CREATURE);
    sg_place(world, mover, to);
    if (other && other != mover) {
        sg_record(world, SG_EVENT_PUSH, mover, other, (struct sg_event){.at = from});
        sg_place(world, other, from);
        arrive(world, other, to, BY_FORCE);
    }
    arrive(world, mover, from, travel);
}

bool sg_appear(struct world *world, struct entity *entity, struct sg_point near)
{
    bool bulky = sg_entity_has_trait(entity, TRAIT_CREATURE | TRAIT_SOLID);
    struct sg_point at = bulky ? sg_room_for(world, entity, near) : near;
    if (sg_same_point(at, NOWHERE)) {
        sg_destroy(world, entity);
        return false;
    }
    entity->due = world->state.now + TURN;
    sg_place(world, entity, at);
    sg_record(world, SG_EVENT_APPEAR, NULL, entity,
              (struct sg_event){.name = entity->prototype->name});
    sg_send_noise(world, entity, &(struct noise_event){world->player->at});
    sg_notice(world, entity, ON_APPEAR, NULL);
    return true;
}

void sg_rise(struct world *world, struct entity *entity, struct sg_point near)
{
    if (sg_appear(world, entity, near) && sg_is_creature(entity) && sg_witnessed(world, entity))
        sg_say(world, sg_is_hostile(world, entity) ? SG_TONE_BAD : SG_TONE_GOOD, "%s!",
               sg_does(world, entity, "rise").words);
}

struct entity *sg_closed_at(const struct world *world, struct sg_point at)
{
    EACH_IN_CELL (thing, world, at)
        if (sg_look(world, thing).flags & SG_CLOSED)
            return thing;
    return NULL;
}

void sg_open_cell(struct world *world, struct entity *opener, struct sg_point at)
{
    struct entity *closed = sg_closed_at(world, at);
    if (closed && sg_send_open(world, closed, &(struct open_event){opener}) == PASS)
        sg_notice(world, closed, ON_OPEN, opener);
}

int sg_step_time(const struct world *world, const struct entity *walker, struct sg_point to)
{
    const struct entity *other =
        sg_cell_is(world, to, CELL_CREATURE) ? sg_thing_at(world, to, TRAIT_CREATURE) : NULL;
    int percent = sg_clamp(sg_stat_against(world, walker, STAT_STEP, 100, other), 0, SLOWEST_STEP);
    return sg_terrain(world, to)->cost * percent / 100;
}

int sg_roll_cells(const struct world *world, const struct entity *roller)
{
    return sg_clamp(sg_stat(world, roller, STAT_ROLL_CELLS, 0), 1, SIGHT_RADIUS);
}

int sg_roll_energy(const struct world *world, const struct entity *roller)
{
    return sg_max(sg_stat(world, roller, STAT_ROLL_ENERGY, 0), 1);
}

bool sg_can_be_walked_round(const struct world *world, struct sg_point at)
{
    bool open[SG_DIRECTIONS];
    int stretches = 0;
    for (enum sg_direction way = SG_N; way <= SG_NW; way++)
        open[way] = !sg_cell_is(world, sg_step(at, way), CELL_WALL | CELL_OBSTACLE | CELL_PIT);
    /* Count where a stretch of open cells begins. Two sides join across a blocked corner. */
    for (enum sg_direction way = SG_N; way <= SG_NW; way++)
        stretches +=
            open[way] && !open[sg_turn(way, -1)] && !(way % 2 == 0 && open[sg_turn(way, -2)]);
    return stretches <= 1;
}

/* A block stays in its room, or it could plug a corridor for good. */
bool sg_block_fits(const struct world *world, const struct entity *block, struct sg_point to)
{
    EACH (room, world->rooms)
        if (sg_rect_has(*room, block->at) && !sg_rect_has(*room, to))
            return false;
    return !sg_cell_is(world, to, CELL_SOLID | CELL_CREATURE | CELL_PRECIOUS);
}

struct sg_point sg_push_end(const struct world *world, const struct entity *pushed,
                            struct sg_point origin, int cells)
{
    unsigned stops = pushed == world->player ? CELL_TAKEN : CELL_SOLID | CELL_CREATURE;
    struct sg_point at = pushed->at;
    bool block = sg_entity_has_trait(pushed, TRAIT_PUSHABLE);
    if (!block && (!sg_is_creature(pushed) || sg_is(world, pushed, STAT_STEADY)))
        return at;
    int step = sg_steps_between(origin, at), last = sg_max(step + cells, 0);
    while (step != last && !sg_cell_is(world, at, CELL_PIT)) {
        step += sg_sign(cells);
        struct sg_point next =
            sg_sight_line_cell(&world->cells, CELL_OPAQUE, origin, pushed->at, step);
        if (block ? !sg_block_fits(world, pushed, next) : sg_cell_is(world, next, stops))
            break;
        at = next;
    }
    return at;
}

struct sg_point sg_room_for(struct world *world, const struct entity *entity, struct sg_point near)
{
    unsigned bits = sg_is_creature(entity) ? CELL_TAKEN : CELL_NO_FOOTING;
    if (sg_entity_has_trait(entity, TRAIT_SOLID))
        bits = CELL_TAKEN | CELL_PRECIOUS;
    if (!sg_cell_is(world, near, bits))
        return near;
    sg_flood(&world->flood, &world->cells, near,
             (struct flood_rule){.blocked = CELL_SOLID, .limit = FARTHEST_DETOUR});
    for (int i = 0; i < world->flood.count; i++)
        if (!(world->cells.cells[world->flood.reached[i]] & bits))
            return sg_grid_point(&world->cells, world->flood.reached[i]);
    return NOWHERE;
}

void sg_make_noise(struct world *world, struct sg_point at, int steps)
{
    if (steps <= 0)
        return;
    entity_list hearers = {0};
    sg_flood(&world->flood, &world->cells, at,
             (struct flood_rule){.blocked = CELL_WALL, .limit = steps});
    EACH (actor, world->actors)
        if (sg_flood_steps(&world->flood, &world->cells, (*actor)->at) != UNREACHED)
            VEC_PUSH(hearers, *actor);
    EACH (hearer, hearers)
        sg_send_noise(world, *hearer, &(struct noise_event){at});
    VEC_FREE(hearers);
}

/* Floods from the goal, so that the step back from the walker is the step to take. */
static struct sg_point first_step(struct world *world, struct sg_point from, struct sg_point goal,
                                  struct flood_rule rule)
{
    rule.target = &from;
    if (sg_same_point(sg_flood(&world->flood, &world->cells, goal, rule), NOWHERE))
        return from;
    return sg_flood_back(&world->flood, &world->cells, rule.gait, from);
}

/* The free neighbour, or the walker's own cell, that is nearest to a point or farthest from it. */
static struct sg_point greedy_step(const struct world *world, struct sg_point from,
                                   struct sg_point point, enum gait gait, int nearer)
{
    struct sg_point best = from;
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
        struct sg_point to = sg_step(from, direction);
        int gain = nearer * (sg_distance_squared(best, point) - sg_distance_squared(to, point));
        if (gain > 0 && sg_gait_allows(gait, direction) &&
            !sg_cell_is(world, to, CELL_TAKEN | CELL_HAZARD))
            best = to;
    }
    return best;
}

struct sg_point sg_way_towards(struct world *world, const struct entity *walker,
                               struct sg_point goal, enum gait gait)
{
    const unsigned ground = CELL_WALL | CELL_OBSTACLE | CELL_PIT;
    int short_way = sg_min(sg_steps_between(walker->at, goal) + FARTHEST_DETOUR, FARTHEST_CHASE);
    /* Round the others and round hazards if that is not much longer; else queue, or brave them. */
    const struct flood_rule rules[] = {
        {.blocked = ground | CELL_HAZARD | CELL_CREATURE, .gait = gait, .limit = short_way},
        {.blocked = ground, .gait = gait, .limit = FARTHEST_CHASE},
    };
    for (int i = 0; i < COUNT_OF(rules); i++) {
        struct sg_point to = first_step(world, walker->at, goal, rules[i]);
        if (!sg_same_point(to, walker->at))
            return sg_cell_is(world, to, ground | CELL_CREATURE) ? walker->at : to;
    }
    return greedy_step(world, walker->at, goal, gait, 1);
}

struct sg_point sg_way_from(const struct world *world, const struct entity *walker,
                            struct sg_point threat)
{
    return greedy_step(world, walker->at, threat, GAIT_ANY, -1);
}
