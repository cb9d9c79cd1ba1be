#include "world/build.h"

#include "mapgen/table.h"
#include "world/ask.h"
#include "world/carry.h"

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

struct entity *sg_spawn_named(struct world *world, const char *name)
{
    const struct entity_spec *spec = name ? sg_library_entity(world->library, name) : NULL;
    if (!spec || world->roster.all.count >= MOST_ENTITIES)
        return NULL;
    struct entity *entity = sg_spawn(world, &spec->prototype);
    for (int i = entity->held.count - 1; i >= 0 && sg_is_creature(entity); i--)
        if (!entity->held.items[i]->worn)
            sg_destroy(world, entity->held.items[i]);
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
    struct builder builder = {world, sg_random_stream(seed, "loot", depth), {.depth = depth}};
    world->random = sg_random_stream(seed, "play", depth);
    EACH (room, plan->rooms)
        VEC_PUSH(world->rooms, room->rect);
    EACH (placement, plan->placements) {
        const struct room *room = sg_plan_room_at(plan, placement->at);
        builder.habitat.theme = room ? room->theme : NULL;
        struct entity *entity = spawn_stocked(&builder, placement->thing);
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

int sg_crystals_needed(const struct world *world, const struct plan *plan,
                       struct plan_request request)
{
    int present = plan->prefab_crystals;
    EACH (entity, world->roster.all)
        present += sg_entity_has_trait(*entity, TRAIT_CRYSTAL) && !is_in_prefab(plan, *entity);
    return request.last ? present : sg_min(present, request.floor->crystals_needed);
}
