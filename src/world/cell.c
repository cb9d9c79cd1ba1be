/* Who stands where. */
#include "base/names.h"
#include "grid/sight.h"
#include "world/ask.h"

const struct terrain_spec *sg_terrain(const struct world *world, struct sg_point at)
{
    const struct grid *terrain = &world->terrain;
    int number = sg_grid_has(terrain, at) ? terrain->cells[sg_grid_index(terrain, at)] : 0;
    return sg_library_terrain_at(world->library, number);
}

void sg_set_terrain(struct world *world, struct sg_point at, const struct terrain_spec *terrain)
{
    world->terrain.cells[sg_grid_index(&world->terrain, at)] = terrain->number;
    sg_cell_refresh(world, at);
}

static unsigned bits_of(const struct world *world, const struct entity *thing)
{
    if (sg_is_creature(thing))
        return CELL_CREATURE;
    struct look_query look = sg_look(world, thing);
    unsigned bits = (look.opaque ? CELL_OPAQUE : 0) | (look.flags & SG_HAZARD ? CELL_HAZARD : 0);
    if (look.flags & SG_STAIRS || sg_is_precious(thing))
        bits |= CELL_PRECIOUS;
    if ((look.flags & (SG_CLOSED | SG_LOCKED | SG_LOOT)) == SG_CLOSED)
        return bits | CELL_DOOR;
    return bits | (look.flags & (SG_WALL | SG_BREAKABLE | SG_CLOSED) ? CELL_OBSTACLE : 0);
}

bool sg_terrain_is(const struct terrain_spec *terrain, const char *word)
{
    EACH (tag, terrain->tags)
        if (sg_same_name(*tag, word))
            return true;
    return sg_same_name(terrain->name, word) || (terrain->wet && sg_same_name(word, TERRAIN_WET));
}

unsigned sg_terrain_bits(const struct terrain_spec *terrain)
{
    return (terrain->solid ? CELL_WALL : 0) | (terrain->opaque ? CELL_OPAQUE : 0) |
           (terrain->pit ? CELL_PIT : 0);
}

void sg_cell_refresh(struct world *world, struct sg_point at)
{
    if (!sg_grid_has(&world->cells, at))
        return;
    unsigned bits = sg_terrain_bits(sg_terrain(world, at));
    EACH_IN_CELL (thing, world, at)
        bits |= bits_of(world, thing);
    world->cells.cells[sg_grid_index(&world->cells, at)] = (uint8_t)bits;
}

entity_list sg_things_at(const struct world *world, struct sg_point at)
{
    entity_list things = {0};
    EACH_IN_CELL (thing, world, at)
        VEC_PUSH(things, thing);
    return things;
}

struct entity *sg_thing_at(const struct world *world, struct sg_point at, unsigned traits)
{
    EACH_IN_CELL (thing, world, at)
        if (sg_entity_has_trait(thing, traits))
            return thing;
    return NULL;
}

/* Cells and actors are kept in order of id, so that a loaded game lists them as a live one does. */
static struct entity **link_for(struct world *world, const struct entity *entity)
{
    struct entity **link = &world->top[sg_grid_index(&world->cells, entity->at)];
    while (*link && (*link)->id.number > entity->id.number)
        link = &(*link)->under;
    return link;
}

static void set_acting(struct world *world, struct entity *entity, bool acting)
{
    int index = world->actors.count;
    while (index && world->actors.items[index - 1]->id.number >= entity->id.number)
        index--;
    if (acting)
        VEC_INSERT(world->actors, index, entity);
    else
        VEC_REMOVE(world->actors, index);
}

void sg_place(struct world *world, struct entity *entity, struct sg_point at)
{
    struct sg_point from = entity->at;
    bool was_here = sg_grid_has(&world->cells, from), is_here = sg_grid_has(&world->cells, at);
    if (was_here)
        *link_for(world, entity) = entity->under;
    entity->at = is_here ? at : NOWHERE;
    entity->under = NULL;
    if (is_here) {
        struct entity **link = link_for(world, entity);
        entity->under = *link;
        *link = entity;
    }
    if (was_here != is_here && sg_prototype_hears(entity->prototype, &sg_act_type))
        set_acting(world, entity, is_here);
    sg_cell_refresh(world, from);
    sg_cell_refresh(world, at);
}

void sg_destroy(struct world *world, struct entity *entity)
{
    sg_place(world, entity, NOWHERE);
    sg_roster_doom(&world->roster, entity);
}

bool sg_in_sight(const struct world *world, struct sg_point a, struct sg_point b)
{
    return sg_grid_has(&world->cells, a) && sg_grid_has(&world->cells, b) &&
           sg_sees(&world->cells, CELL_OPAQUE, a, b);
}

bool sg_witnessed(const struct world *world, const struct entity *entity)
{
    while (entity->holder)
        entity = entity->holder;
    return sg_in_sight(world, world->player->at, entity->at);
}
