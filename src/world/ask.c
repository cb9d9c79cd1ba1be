#include "world/ask.h"

static void broadcast(struct world *world, const struct event_type *type, void *event)
{
    for (int i = 0, count = world->roster.all.count; i < count; i++) {
        struct entity *entity = world->roster.all.items[i];
        if (sg_prototype_hears(entity->prototype, type) && !entity->doomed)
            sg_dispatch(world->dispatcher, entity, type, event);
    }
}

void sg_broadcast_turn(struct world *world, struct turn_event *event)
{
    broadcast(world, &sg_turn_type, event);
}

void sg_broadcast_crystal(struct world *world, struct crystal_event *event)
{
    broadcast(world, &sg_crystal_type, event);
}

struct look_query sg_look(const struct world *world, const struct entity *entity)
{
    struct look_query look = {.glyph = '?', .label = entity->prototype->name};
    sg_ask_look(world, entity, &look);
    return look;
}

struct vitals_query sg_vitals(const struct world *world, const struct entity *entity)
{
    struct vitals_query vitals = {0};
    sg_ask_vitals(world, entity, &vitals);
    return vitals;
}

struct stow_query sg_stow(const struct world *world, const struct entity *entity)
{
    struct stow_query stow = {0};
    sg_ask_stow(world, entity, &stow);
    return stow;
}

struct stance_query sg_stance(const struct world *world, const struct entity *entity)
{
    struct stance_query stance = {.intent = INTENT_WAIT};
    sg_ask_stance(world, entity, &stance);
    return stance;
}

int sg_stat(const struct world *world, const struct entity *entity, enum stat_kind stat, int base)
{
    struct stat_query query = {stat, base};
    sg_ask_stat(world, entity, &query);
    return query.value;
}

int sg_scaled(const struct world *world, const struct entity *entity, enum scaling scaling,
              int percent)
{
    if (scaling == SCALING_NONE)
        return 0;
    enum stat_kind attribute = (enum stat_kind)(STAT_MIGHT + (scaling - SCALING_MIGHT));
    return sg_stat(world, entity, attribute, 0) * percent / 100;
}

bool sg_is_hostile(const struct world *world, const struct entity *entity)
{
    return sg_entity_has_trait(entity, TRAIT_HOSTILE) && !sg_is(world, entity, STAT_CHARMED);
}

bool sg_has_fuel(const struct world *world, struct sg_point at)
{
    bool fuel = sg_terrain(world, at)->burns_to != NULL;
    EACH_IN_CELL (thing, world, at)
        fuel |= sg_look(world, thing).fuel;
    return fuel && !sg_terrain(world, at)->wet;
}
