#include "parts/macros.h"
#include "world/build.h"
#include "world/harm.h"
#include "world/rule.h"

static bool catches(const struct world *world, const struct entity *flame, struct sg_point at)
{
    EACH_IN_CELL (thing, world, at)
        if (thing->prototype == flame->prototype)
            return false;
    return sg_has_fuel(world, at);
}

static void burn_cell(struct world *world, struct entity *flame, struct sg_point at)
{
    if (sg_terrain(world, at)->burns_to)
        sg_set_terrain(world, at, sg_terrain(world, at)->burns_to);
    entity_list things = sg_things_at(world, at);
    EACH (thing, things) {
        sg_notice(world, *thing, ON_BURN, flame);
        sg_send_burn(world, *thing, &(struct burn_event){flame});
    }
    VEC_FREE(things);
}

ON(flame, turn)
{
    struct sg_point at = self->at;
    if (sg_same_point(at, NOWHERE))
        return PASS;
    if (sg_terrain(world, at)->wet) {
        sg_dissolve(world, self);
        return EAT;
    }

    burn_cell(world, self, at);
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
        struct sg_point beside = sg_step(at, direction);
        struct entity *spark =
            catches(world, self, beside) ? sg_spawn_named(world, self->prototype->name) : NULL;
        if (spark)
            sg_place(world, spark, beside);
    }

    return PASS;
}

static const struct listener listeners[] = {
    HEARS(flame, turn, PRIORITY_TRAP),
};

const struct part_type sg_flame_part = {
    BARE_PART("Flame"),
    .traits = TRAIT_FLAME,
    .help = "Each turn it burns its cell and spreads to fuel beside it. Water puts it out.",
};
