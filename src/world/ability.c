#include "world/ability.h"

#include "base/number.h"
#include "grid/sight.h"
#include "world/ask.h"
#include "world/carry.h"

enum { SLOWEST_ATTACK = 2000 };

struct aim_query sg_aim(const struct world *world, const struct entity *user,
                        const struct entity *ability)
{
    return sg_aim_rule(world, user, ability, NULL);
}

struct aim_query sg_aim_rule(const struct world *world, const struct entity *user,
                             const struct entity *ability, const struct group *rule)
{
    struct aim_query aim = {.user = user, .target = TARGET_CREATURE, .range = 1, .time = TURN};
    sg_dispatch_to(world->dispatcher, (struct entity *)ability, rule, &sg_aim_type, &aim);
    if (rule) /* it takes no time of its own */
        return aim;
    aim.time = aim.time * sg_clamp(sg_stat(world, user, STAT_ATTACK, 100), 1, SLOWEST_ATTACK) / 100;
    return aim;
}

struct entity *sg_target_at(const struct world *world, struct sg_point at)
{
    if (sg_cell_is(world, at, CELL_CREATURE))
        return sg_thing_at(world, at, TRAIT_CREATURE);
    EACH_IN_CELL (thing, world, at)
        if (sg_prototype_hears(thing->prototype, &sg_hurt_type) && sg_vitals(world, thing).max_hp)
            return thing;
    return NULL;
}

const char *sg_aim_fault(const struct world *world, const struct aim_query *aim, struct sg_point at)
{
    struct sg_point from = aim->user->at;
    if (aim->target == TARGET_SELF)
        return NULL;
    if (!sg_in_sight(world, from, at))
        return "You cannot see that spot.";
    if (sg_steps_between(from, at) > aim->range)
        return "That is out of range.";
    if (sg_same_point(from, at))
        return "Aim away from yourself.";
    if (aim->target == TARGET_CELL)
        return sg_cell_is(world, at, CELL_WALL) ? "That is solid wall." : NULL;
    return sg_target_at(world, at) ? NULL : "There is no target there.";
}

static void cover(struct volley *volley, struct sg_point at)
{
    if (volley->cells.count < MOST_COVERED)
        volley->cells.items[volley->cells.count++] = at;
}

/* Up to the cell aimed at, a shot follows the line of sight and passes low obstacles. Beyond it,
 * the shot stops at the first solid cell. */
static void cover_line(const struct world *world, struct volley *volley, struct sg_point at)
{
    bool bolt = volley->aim.shape == SHAPE_BOLT;
    int aimed = sg_steps_between(volley->origin, at);
    int length = bolt && !volley->aim.windup ? aimed : volley->aim.range;
    for (int step = 1; aimed && step <= length; step++) {
        struct sg_point cell =
            sg_sight_line_cell(&world->cells, CELL_OPAQUE, volley->origin, at, step);
        if (!sg_grid_has(&world->cells, cell))
            return;
        cover(volley, cell);
        if (step >= aimed && sg_cell_is(world, cell, CELL_SOLID))
            return;
        if (bolt && !volley->aim.windup && sg_cell_is(world, cell, CELL_CREATURE))
            return;
    }
}

static void cover_around(const struct world *world, struct volley *volley)
{
    int radius = volley->aim.radius;
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            struct sg_point cell = sg_point_add(volley->origin, (struct sg_point){x, y});
            bool wanted =
                x || y ? x * x + y * y <= radius * (radius + 1) : volley->aim.shape == SHAPE_BURST;
            if (wanted && !sg_cell_is(world, cell, CELL_WALL) &&
                sg_in_sight(world, volley->origin, cell))
                cover(volley, cell);
        }
    }
}

static void cover_cone(const struct world *world, struct volley *volley, struct sg_point at)
{
    struct sg_point way = sg_point_sub(at, volley->origin), zero = {0, 0};
    int range = volley->aim.range;
    for (int y = -range; y <= range; y++) {
        for (int x = -range; x <= range; x++) {
            struct sg_point offset = {x, y}, cell = sg_point_add(volley->origin, offset);
            int along = x * way.x + y * way.y;
            /* Within 45 degrees, the square of the cosine is at least a half. */
            bool inside = along > 0 && 2 * along * along >= sg_distance_squared(offset, zero) *
                                                                sg_distance_squared(way, zero);
            if (inside && !sg_cell_is(world, cell, CELL_WALL) &&
                sg_in_sight(world, volley->origin, cell))
                cover(volley, cell);
        }
    }
}

static bool is_covered(const struct volley *volley, struct sg_point at)
{
    EACH (cell, volley->cells)
        if (sg_same_point(*cell, at))
            return true;
    return false;
}

static bool conducts(const struct world *world, const struct volley *volley, struct sg_point at)
{
    return sg_grid_has(&world->cells, at) &&
           sg_terrain_is(sg_terrain(world, at), volley->aim.through);
}

/* The cells found so far are the queue of a flood fill. */
static void cover_spread(const struct world *world, struct volley *volley)
{
    cover(volley, volley->origin);
    for (int i = 0; i < volley->cells.count && conducts(world, volley, volley->origin); i++) {
        for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
            struct sg_point cell = sg_step(volley->cells.items[i], direction);
            if (sg_steps_between(volley->origin, cell) <= volley->aim.radius &&
                conducts(world, volley, cell) && !is_covered(volley, cell))
                cover(volley, cell);
        }
    }
}

struct phrase sg_area_words(const struct aim_query *aim)
{
    static const char *const sides[] = {"all", "allies", "enemies"};
    const char *whom = aim->spares_allies && !aim->side ? "all but allies" : sides[aim->side];
    switch (aim->shape) {
    case SHAPE_SPOT:
        return aim->side ? sg_phrase("%s only", whom) : (struct phrase){""};
    case SHAPE_BOLT:
        return sg_phrase("the first creature in line");
    case SHAPE_LINE:
        return sg_phrase("%s in line", whom);
    case SHAPE_ARC:
        return sg_phrase("%s in the three cells that way", whom);
    case SHAPE_BURST:
        return aim->radius ? sg_phrase("%s within %d", whom, aim->radius) : (struct phrase){""};
    case SHAPE_RING:
        return sg_phrase("%s around, within %d", whom, aim->radius);
    case SHAPE_CONE:
        return sg_phrase("%s in a cone", whom);
    case SHAPE_SPREAD:
        break;
    }
    return sg_phrase("%s on the same %s ground, within %d", whom, aim->through, aim->radius);
}

struct volley sg_volley(const struct world *world, const struct aim_query *aim, struct sg_point at)
{
    struct volley volley; /* its cells are many, and too slow to clear for every blow */
    volley.aim = *aim;
    volley.rule = NULL;
    volley.origin = aim->user->at;
    volley.cells.count = 0;
    if (aim->target == TARGET_SELF)
        at = aim->user->at;
    switch (aim->shape) {
    case SHAPE_SPOT:
        cover(&volley, at);
        break;
    case SHAPE_BOLT:
    case SHAPE_LINE:
        cover_line(world, &volley, at);
        break;
    case SHAPE_ARC:
        for (int side = -1; side <= 1; side++)
            cover(&volley,
                  sg_step(volley.origin, sg_turn(sg_direction_to(volley.origin, at), side)));
        break;
    case SHAPE_BURST:
    case SHAPE_RING:
        volley.origin = at;
        cover_around(world, &volley);
        break;
    case SHAPE_CONE:
        cover_cone(world, &volley, at);
        break;
    case SHAPE_SPREAD:
        volley.origin = at;
        cover_spread(world, &volley);
        break;
    }
    return volley;
}

/* A bolt flies over vases on its way, and nothing behind the first creature is hit. */
struct entity *sg_volley_target(const struct world *world, const struct volley *volley, int cell)
{
    struct entity *target = sg_target_at(world, volley->cells.items[cell]);
    const struct aim_query *aim = &volley->aim;
    if (target && (!sg_is_on_side(world, aim->user, target, aim->side) ||
                   (aim->spares_allies && sg_is_on_side(world, aim->user, target, SIDE_ALLY))))
        return NULL;
    if (!target || aim->shape != SHAPE_BOLT)
        return target;
    for (int before = 0; before < cell; before++)
        if (sg_cell_is(world, volley->cells.items[before], CELL_CREATURE))
            return NULL;
    return sg_is_creature(target) || cell == volley->cells.count - 1 ? target : NULL;
}

bool sg_unleash(struct world *world, struct entity *user, struct entity *ability,
                const struct volley *volley)
{
    /* Targets are chosen first, so that nobody is thrown into a later cell and hit twice. */
    struct entity *targets[MOST_COVERED];
    const int count = volley->cells.count;
    for (int i = 0; i < count; i++)
        targets[i] = sg_volley_target(world, volley, i);
    bool worked = !sg_table_hears(volley->rule ? &volley->rule->table : &ability->prototype->table,
                                  &sg_activate_type);
    for (int i = 0; i < count; i++) {
        struct entity *target = targets[i] && !targets[i]->doomed ? targets[i] : NULL;
        struct activate_event activate = {.user = user,
                                          .target = target,
                                          .origin = volley->origin,
                                          .cell = volley->cells.items[i],
                                          .first = i == 0,
                                          .halts = volley->aim.shape == SHAPE_BOLT && target};
        sg_dispatch_to(world->dispatcher, ability, volley->rule, &sg_activate_type, &activate);
        worked |= activate.worked;
        if (activate.halts)
            break;
    }
    sg_dispatch_to(world->dispatcher, ability, volley->rule, &sg_spend_type,
                   &(struct spend_event){user});
    return worked;
}

bool sg_rehearse(struct world *copy, const struct entity *ability, struct volley volley,
                 enum luck luck)
{
    struct entity *user = sg_roster_find(&copy->roster, volley.aim.user->id);
    copy->luck = luck;
    volley.aim.user = user;
    return sg_unleash(copy, user, sg_roster_find(&copy->roster, ability->id), &volley);
}

struct entity *sg_melee_weapon(const struct world *world, const struct entity *fighter)
{
    struct entity *weapon = sg_worn(world, fighter, SG_SLOT_MELEE);
    return weapon ? weapon : sg_roster_find(&world->roster, fighter->id);
}
