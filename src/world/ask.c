#include "world/ask.h"

#include "base/names.h"
#include "base/number.h"
#include "world/counter.h"

static void tick_everything(struct world *world, struct turn_event *event)
{
    const struct roster *roster = &world->roster;
    if (world->ticking_at != roster->changes) {
        world->ticking_at = roster->changes;
        world->ticking.count = 0;
        EACH (entity, roster->all)
            if (sg_prototype_hears((*entity)->prototype, &sg_turn_type))
                VEC_PUSH(world->ticking, (*entity)->place);
    }
    EACH (place, world->ticking)
        if (!roster->all.items[*place]->doomed)
            sg_send_turn(world, roster->all.items[*place], event);
}

void sg_broadcast_turn(struct world *world, struct turn_event *event)
{
    if (event->now > world->state.halted_until) {
        tick_everything(world, event);
        return;
    }
    entity_list held = {0};
    VEC_COPY(held, world->player->held);
    sg_send_turn(world, world->player, event);
    EACH (item, held)
        sg_send_turn(world, *item, event);
    VEC_FREE(held);
}

void sg_broadcast_crystal(struct world *world, struct crystal_event *event)
{
    for (int i = 0, count = world->roster.all.count; i < count; i++) {
        struct entity *entity = world->roster.all.items[i];
        if (sg_prototype_hears(entity->prototype, &sg_crystal_type) && !entity->doomed)
            sg_send_crystal(world, entity, event);
    }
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
    return sg_stat_against(world, entity, stat, base, NULL);
}

int sg_stat_against(const struct world *world, const struct entity *entity, enum stat_kind stat,
                    int base, const struct entity *other)
{
    struct stat_query query = {.stat = stat, .value = base, .other = other};
    sg_ask_stat(world, entity, &query);
    return query.value;
}

int sg_growth(const struct world *world, const struct entity *self, const struct entity *user,
              const struct growth *growth)
{
    int points = growth->per ? sg_counter(world, user, growth->per) : 0;
    if (growth->scaling == SCALING_STACKS)
        points += sg_max(sg_stow(world, self).stacks - 1, 0);
    else if (growth->scaling != SCALING_NONE)
        points += sg_stat(world, user,
                          (enum stat_kind)(STAT_MIGHT + (growth->scaling - SCALING_MIGHT)), 0);
    return points * growth->percent / 100;
}

bool sg_has_tag(const struct world *world, const struct entity *entity, const char *tag)
{
    const char *kin = sg_look(world, entity).kin;
    return (kin && sg_same_name(kin, tag)) ||
           sg_ask_tag(world, entity, &(struct tag_query){tag}) == EAT;
}

bool sg_is_on_side(const struct world *world, const struct entity *self, const struct entity *other,
                   enum side side)
{
    if (side == SIDE_ANY || !sg_is_creature(other))
        return side == SIDE_ANY;
    bool against_player = !sg_is_creature(self) || sg_is_hostile(world, self);
    return (against_player == sg_is_hostile(world, other)) == (side == SIDE_ALLY);
}

bool sg_is_hostile(const struct world *world, const struct entity *entity)
{
    /* Every monster is asked this on every turn, and most have nothing that could answer. */
    bool plain = !entity->held.count && !sg_prototype_hears(entity->prototype, &sg_stat_type);
    return sg_entity_has_trait(entity, TRAIT_HOSTILE) &&
           (plain || !sg_is(world, entity, STAT_CHARMED));
}

bool sg_is_cashed(const struct world *world, const struct entity *entity)
{
    EACH (id, world->cashed)
        if (id->number == entity->id.number)
            return true;
    return false;
}

bool sg_has_fuel(const struct world *world, struct sg_point at)
{
    bool fuel = sg_terrain(world, at)->burns_to != NULL;
    EACH_IN_CELL (thing, world, at)
        fuel |= sg_look(world, thing).fuel;
    return fuel && !sg_terrain(world, at)->wet;
}

struct award_query sg_feat_in(const struct world *world, const struct entity *entity,
                              const struct group *rule)
{
    struct award_query feat = {0};
    sg_dispatch_to(world->dispatcher, (struct entity *)entity, rule, &sg_award_type, &feat);
    return feat;
}
