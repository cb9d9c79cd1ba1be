#include "world/build.h"

#include "mapgen/table.h"
#include "world/ask.h"
#include "world/carry.h"

#include "world/log.h"

enum { THINGS_PER_CREATURE = 20 };

static void dress(struct world *world, struct entity *entity)
{
    EACH (item, entity->held) {
        dress(world, *item);
        sg_settle(world, *item);
    }
}

struct entity *sg_spawn(struct world *world, const struct prototype *prototype)
{
    struct entity *entity = sg_roster_spawn(&world->roster, prototype);
    entity->due = world->state.now;
    dress(world, entity);
    return entity;
}

/* Summoned entities are the last ones of the roster and of the actors. */
static bool has_too_many(const struct world *world, const entity_list *list, int most)
{
    return list->count >= most && sg_is_summoned(world, list->items[list->count - most]);
}

static bool has_room_for(struct world *world, const struct entity_spec *spec)
{
    int most = world->rules->most_summoned;
    bool creature = spec->prototype.traits & TRAIT_CREATURE;
    if (!most || !((creature && has_too_many(world, &world->actors, most)) ||
                   has_too_many(world, &world->roster.all, THINGS_PER_CREATURE * most)))
        return world->roster.all.count < MOST_ENTITIES;
    if (!world->state.crowded)
        sg_say(world, SG_TONE_BAD,
               "No more of %s can appear: a floor holds %d summoned creatures and %d other things "
               "at most.",
               spec->prototype.name, most, THINGS_PER_CREATURE * most);
    world->state.crowded = true;
    return false;
}

static void hand_over(struct world *world, struct entity *holder, struct entity *item)
{
    sg_entity_hold(holder, item);
    sg_settle(world, item);
}

struct entity *sg_spawn_named(struct world *world, const char *name)
{
    const struct entity_spec *spec = name ? sg_library_entity(world->library, name) : NULL;
    if (!spec || !has_room_for(world, spec))
        return NULL;
    struct entity *entity = sg_spawn(world, &spec->prototype);
    for (int source = 0; source < GIFT_SOURCES && sg_is_hostile(world, entity); source++)
        EACH (gift, world->gifts[source])
            if (gift->to == TO_MONSTERS && !gift->tag && gift->chance == 100 && gift->spawn.thing &&
                sg_gift_applies(world, gift))
                hand_over(
                    world, entity,
                    sg_spawn(
                        world,
                        &sg_library_entity(world->library, gift->spawn.thing->name)->prototype));
    for (int i = entity->held.count - 1; i >= 0 && sg_is_creature(entity); i--)
        if (!entity->held.items[i]->worn)
            sg_destroy(world, entity->held.items[i]);
    return entity;
}

static bool is_born_with(const struct entity *holder, const struct entity *item)
{
    EACH (prototype, holder->prototype->holds)
        if ((*prototype)->name == item->prototype->name)
            return item->worn;
    return false;
}

struct entity *sg_transform(struct world *world, struct entity *old, const char *name)
{
    const struct prototype *prototype = &sg_library_entity(world->library, name)->prototype;
    struct entity *holder = old->holder;
    struct sg_point at = old->at;
    entity_list kept = {0};
    EACH (item, old->held)
        if (!is_born_with(old, *item))
            VEC_PUSH(kept, *item);
    EACH (item, kept)
        sg_entity_hold(NULL, *item);
    sg_place(world, old, NOWHERE);

    struct entity *entity = sg_roster_replace(&world->roster, old, prototype);
    entity->due = world->state.now + TURN;
    EACH (item, prototype->holds) {
        hand_over(world, entity, sg_spawn(world, *item));
        /* As with what is summoned, a change of shape brings no new loot. */
        if (sg_is_creature(entity) && !entity->held.items[entity->held.count - 1]->worn)
            sg_destroy(world, entity->held.items[entity->held.count - 1]);
    }
    EACH (item, kept) {
        hand_over(world, entity, *item);
        if (!sg_is_creature(entity) && sg_stow(world, *item).stowage >= STOW_STATUS)
            sg_destroy(world, *item);
    }
    VEC_FREE(kept);
    if (holder)
        hand_over(world, holder, entity);
    else
        sg_place(world, entity, at);
    return entity;
}

struct entity *sg_spawn_copy(struct world *world, const struct entity *original)
{
    struct roster *roster = &world->roster;
    struct entity *copy =
        sg_roster_add(roster, original->prototype, (entity_id){roster->last_id + 1});
    memcpy(copy->data, original->data, original->prototype->size);
    EACH (item, original->held) {
        struct entity *item_copy = sg_spawn_copy(world, *item);
        sg_entity_hold(copy, item_copy);
        item_copy->worn = (*item)->worn;
    }
    return copy;
}

struct entity *sg_specimen(const struct world *world, const char *name)
{
    const struct entity_spec *spec = name ? sg_library_entity(world->library, name) : NULL;
    return spec ? sg_entity_new(&spec->prototype) : NULL;
}

struct look_query sg_blueprint_look(const struct world *world, const char *name)
{
    struct entity *specimen = sg_specimen(world, name);
    struct look_query look = specimen ? sg_look(world, specimen) : (struct look_query){0};
    free(specimen);
    return look;
}

struct builder {
    struct world *world;
    struct random random;
    struct habitat habitat;
};

static struct entity *spawn_stocked(struct builder *builder, const struct thing_spec *thing);

/* Rolls the loot of an entity, and of what it was spawned holding. */
static void stock(struct builder *builder, struct entity *entity)
{
    struct world *world = builder->world;
    const struct entity_spec *spec = sg_library_entity(world->library, entity->prototype->name);
    EACH (item, entity->held)
        stock(builder, *item);
    if (!spec)
        return;
    thing_list things = {0};
    EACH (loot, spec->loot)
        for (int i = 0; i < loot->count; i++)
            if (sg_random_chance(&builder->random, loot->chance))
                sg_spawn_roll(loot->spawn, builder->habitat, &builder->random, &things);
    EACH (thing, things)
        if (world->roster.all.count < MOST_ENTITIES)
            sg_entity_hold(entity, spawn_stocked(builder, *thing));
    VEC_FREE(things);
}

static struct entity *spawn_stocked(struct builder *builder, const struct thing_spec *thing)
{
    struct world *world = builder->world;
    struct entity *entity =
        sg_spawn(world, &sg_library_entity(world->library, thing->name)->prototype);
    stock(builder, entity);
    return entity;
}

struct world *sg_world_build(const struct library *library, const struct plan *plan, uint64_t seed,
                             int depth)
{
    struct world *world = sg_world_new(library, sg_grid_copy(&plan->terrain));
    struct builder builder = {
        world, sg_random_stream(seed, "loot", depth), {.depth = depth, .seed = &seed}};
    world->random = sg_random_stream(seed, "play", depth);
    EACH (room, plan->rooms) {
        VEC_PUSH(world->rooms, room->rect);
        if (room->vault || room->prefab)
            VEC_PUSH(world->warded, room->rect);
    }
    EACH (placement, plan->placements) {
        const struct room *room = sg_plan_room_at(plan, placement->at);
        builder.habitat.theme = room ? room->theme : NULL;
        struct entity *entity = spawn_stocked(&builder, placement->thing);
        entity->group = placement->group ? placement->group->name : NULL;
        if (placement->holds)
            sg_entity_hold(entity, spawn_stocked(&builder, placement->holds));
        sg_place(world, entity, placement->at);
    }
    return world;
}

static bool is_in_prefab(const struct plan *plan, const struct entity *entity)
{
    while (entity->holder)
        entity = entity->holder;
    const struct room *room = sg_plan_room_at(plan, entity->at);
    return room && room->prefab;
}

static void give(struct builder *builder, struct entity *monster, const struct gift_spec *gift)
{
    thing_list things = {0};
    if (gift->to == TO_MONSTERS && sg_gift_applies(builder->world, gift) &&
        sg_random_chance(&builder->random, gift->chance))
        sg_spawn_roll(gift->spawn, builder->habitat, &builder->random, &things);
    EACH (thing, things)
        if (builder->world->roster.all.count < MOST_ENTITIES)
            hand_over(builder->world, monster, spawn_stocked(builder, *thing));
    VEC_FREE(things);
}

void sg_hand_out_gifts(struct world *world, uint64_t seed, int depth)
{
    struct builder builder = {
        world, sg_random_stream(seed, "gifts", depth), {.depth = depth, .seed = &seed}};
    int count = world->gifts[MODE_GIFTS].count || world->gifts[FLOOR_GIFTS].count
                    ? world->roster.all.count
                    : 0;
    for (int i = 0; i < count; i++) {
        struct entity *entity = world->roster.all.items[i];
        for (int source = 0; source < GIFT_SOURCES && !entity->holder; source++)
            EACH (gift, world->gifts[source])
                if (gift->tag ? sg_has_tag(world, entity, gift->tag) : sg_is_hostile(world, entity))
                    give(&builder, entity, gift);
    }
}

int sg_crystals_needed(const struct world *world, const struct plan *plan,
                       struct plan_request request)
{
    int present = plan->prefab_crystals;
    EACH (entity, world->roster.all)
        present += sg_entity_has_trait(*entity, TRAIT_CRYSTAL) && !is_in_prefab(plan, *entity);
    return request.last ? present : sg_min(present, request.floor->crystals_needed);
}
