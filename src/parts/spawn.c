#include "parts/macros.h"
#include "world/build.h"
#include "world/harm.h"
#include "world/move.h"

struct spawn {
    const char *entity;
    bool kindles;
};

static const struct field fields[] = {
    {NAME_FIELD(spawn, entity, "entity"), .required = true, .help = "what appears"},
    {BOOL_FIELD(spawn, kindles), .help = "only where something would burn"},
};

static bool can_appear(const struct world *world, const struct spawn *spawn, struct sg_point at)
{
    return !sg_cell_is(world, at, CELL_WALL | CELL_PIT) &&
           (!spawn->kindles || sg_has_fuel(world, at));
}

static void replace_twin(struct world *world, const struct entity *spawned, struct sg_point at)
{
    EACH_IN_CELL (thing, world, at) {
        if (thing->prototype == spawned->prototype) {
            sg_dissolve(world, thing);
            return;
        }
    }
}

ON(spawn, activate)
{
    struct sg_point at = activate->cell;
    if (!can_appear(world, spawn, at))
        return PASS;
    activate->worked = true;
    struct entity *spawned = sg_spawn_named(world, spawn->entity);
    if (!spawned)
        return PASS;
    if (!sg_entity_has_trait(spawned, TRAIT_CREATURE | TRAIT_SOLID))
        replace_twin(world, spawned, at);
    sg_rise(world, spawned, at);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(spawn, activate, PRIORITY_FOLLOW),
};

const struct part_type sg_spawn_part = {
    PART(spawn, "Spawn"),
    .help = "An effect: a new entity appears in each cell, or beside it if it needs room. It "
            "carries no loot.",
};
