#include "base/names.h"
#include "parts/macros.h"
#include "world/build.h"
#include "world/harm.h"
#include "world/move.h"

struct spawn {
    const char *entity;
    bool kindles;
    int most;
    bool alike, replaces;
};

static const struct field fields[] = {
    {NAME_FIELD(spawn, entity, "entity"), .required = true, .help = "what appears"},
    {BOOL_FIELD(spawn, kindles), .help = "only where something would burn"},
    {INT_FIELD(spawn, most, 0, 100),
     .help = "how many that its user made may be there at once; 0 for no limit"},
    {BOOL_FIELD(spawn, alike), .help = "only those of this blueprint count towards that"},
    {BOOL_FIELD(spawn, replaces),
     .help = "at that limit the oldest makes way, and it is not refused"},
};

static bool can_appear(const struct world *world, const struct spawn *spawn, struct sg_point at)
{
    return !sg_cell_is(world, at, CELL_WALL | CELL_PIT) &&
           (!spawn->kindles || sg_has_fuel(world, at));
}

/* The oldest of those that count towards the limit, if that is reached; else NULL. */
static struct entity *one_too_many(const struct world *world, const struct spawn *spawn,
                                   const struct entity *user)
{
    struct entity *oldest = NULL;
    int count = 0;
    for (int i = spawn->most ? world->roster.all.count : 0; i--;) {
        struct entity *entity = world->roster.all.items[i];
        if (entity->maker.number == user->id.number && !entity->doomed &&
            (!spawn->alike || sg_same_name(entity->prototype->name, spawn->entity))) {
            oldest = entity;
            count++;
        }
    }
    return count >= spawn->most ? oldest : NULL;
}

ASKED(spawn, aim)
{
    if (!spawn->replaces && one_too_many(world, spawn, aim->user))
        aim->refusal = "You have as many of those as you can keep.";
    return PASS;
}

ASKED(spawn, describe)
{
    sg_add_line(describe->lines, "Brings forth %s%s%s.",
                sg_blueprint_name(world, spawn->entity).words,
                spawn->kindles ? " where something would burn" : "",
                spawn->most ? sg_phrase(", up to %d at once", spawn->most).words : "");
    return PASS;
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
    struct entity *oldest = one_too_many(world, spawn, activate->user);
    if (!can_appear(world, spawn, at) || (oldest && !spawn->replaces))
        return PASS;
    if (oldest)
        sg_dissolve(world, oldest);
    activate->worked = true;
    struct entity *spawned = sg_spawn_named(world, spawn->entity);
    if (!spawned)
        return PASS;
    spawned->maker = spawn->most ? activate->user->id : spawned->maker;
    spawned->group = activate->user->group;
    if (!sg_entity_has_trait(spawned, TRAIT_CREATURE | TRAIT_SOLID))
        replace_twin(world, spawned, at);
    sg_rise(world, spawned, at);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(spawn, aim, PRIORITY_LAST),
    HEARS(spawn, describe, PRIORITY_FOLLOW),
    HEARS(spawn, activate, PRIORITY_FOLLOW),
};

const struct part_type sg_spawn_part = {
    PART(spawn, "Spawn"),
    .help =
        "An effect: a new entity appears in each cell, or beside it if it needs room. It "
        "carries no loot. Unless it is a creature or an obstacle, it silently takes the place of "
        "another of its blueprint in that cell, so that gas and fire start afresh.",
};
