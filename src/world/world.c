#include "world/world.h"

#include "base/hash.h"

#include "world/log.h"

static const char *const deed_names[] = {"other", "step", "roll", NULL};

enum { BILLION = 1000000000 };

static const struct field state_fields[] = {
    {INT_FIELD(world_state, now, 0, 2 * BILLION), RELEASE_1_STATE},
    {INT_FIELD(world_state, sand_ms, -BILLION, BILLION), RELEASE_1_STATE},
    {INT_FIELD(world_state, might, 0, 1000), RELEASE_1_STATE},
    {INT_FIELD(world_state, agility, 0, 1000), RELEASE_1_STATE},
    {INT_FIELD(world_state, spirit, 0, 1000), RELEASE_1_STATE},
    {INT_FIELD(world_state, steps, 0, BILLION), RELEASE_1_STATE},
    {INT_FIELD(world_state, pursuit, 0, BILLION), RELEASE_1_STATE},
    {CHOICE_FIELD(world_state, last_deed, deed_names), RELEASE_1_STATE},
    {POINT_FIELD(world_state, last_step), RELEASE_1_STATE},
    {BOOL_FIELD(world_state, mapped), RELEASE_1_STATE},
    {BOOL_FIELD(world_state, crowded), .state = true},
    {INT_FIELD(world_state, halted_until, 0, 2 * BILLION), .state = true},
    {INT_FIELD(world_state, owed_ms, 0, BILLION), .state = true},
    {INT_FIELD(world_state, deferred_ms, 0, BILLION), .state = true},
    {INT_FIELD(world_state, instalment_ms, 0, BILLION), .state = true},
};

const field_table sg_world_state_fields = SPAN_OF(state_fields);

static const struct field counter_fields[] = {
    {ENTITY_FIELD(counter, owner), .state = true},
    {TEXT_FIELD(counter, name), .state = true},
    {INT_FIELD(counter, value, 0, 1000), .state = true},
};
const field_table sg_counter_fields = SPAN_OF(counter_fields);

static struct world *allocate(const struct library *library, struct grid terrain, struct grid cells)
{
    struct world *world = sg_alloc(1, sizeof *world);
    world->library = library;
    world->rules = sg_library_rules(library);
    world->terrain = terrain;
    world->cells = cells;
    world->dispatcher = sg_alloc(1, sizeof *world->dispatcher);
    world->dispatcher->world = world;
    world->dispatcher->finishes_abilities = world->rules->triggers_act_as_rules;
    return world;
}

static struct world *with_top(struct world *world)
{
    world->top = sg_alloc((size_t)sg_grid_area(&world->terrain), sizeof *world->top);
    return world;
}

struct world *sg_world_new(const struct library *library, struct grid terrain)
{
    struct grid cells = sg_grid_new(terrain.width, terrain.height);
    for (int cell = 0; cell < sg_grid_area(&terrain); cell++)
        cells.cells[cell] =
            (uint8_t)sg_terrain_bits(sg_library_terrain_at(library, terrain.cells[cell]));
    return with_top(allocate(library, terrain, cells));
}

struct world *sg_world_of_rock(const struct library *library, int width, int height)
{
    struct grid cells = sg_grid_new(width, height);
    memset(cells.cells, (int)sg_terrain_bits(&sg_no_terrain), (size_t)sg_grid_area(&cells));
    return with_top(allocate(library, sg_grid_new(width, height), cells));
}

void sg_world_set_place(struct world *world, const struct mode_spec *mode,
                        const struct floor_spec *floor)
{
    world->floor = floor;
    world->gifts[MODE_GIFTS] = mode->gifts;
    world->gifts[FLOOR_GIFTS] = floor->gifts;
    world->bounty_ms = mode->clock == CLOCK_NONE ? 0 : 1000 * mode->bounty_seconds;
}

void sg_world_copy_place(struct world *world, const struct world *other)
{
    world->floor = other->floor;
    memcpy(world->gifts, other->gifts, sizeof world->gifts);
    world->bounty_ms = other->bounty_ms;
    world->curse = other->curse;
    world->twist = other->twist;
}

static struct world *copy_with(const struct world *world,
                               void (*copy_roster)(struct roster *, const struct roster *))
{
    struct world *clone =
        allocate(world->library, sg_grid_copy(&world->terrain), sg_grid_copy(&world->cells));
    VEC_COPY(clone->rooms, world->rooms);
    VEC_COPY(clone->warded, world->warded);

    clone->ledger = world->ledger;
    VEC_COPY(clone->cashed, world->cashed);
    VEC_COPY(clone->actors, world->actors);
    VEC_COPY(clone->ticking, world->ticking);
    clone->ticking_at = world->ticking_at;
    VEC_COPY(clone->counters, world->counters);
    sg_world_copy_place(clone, world);
    clone->random = world->random;
    clone->state = world->state;
    copy_roster(&clone->roster, &world->roster);
    clone->player = sg_roster_twin(&clone->roster, world->player);
    EACH (actor, clone->actors)
        *actor = sg_roster_twin(&clone->roster, *actor);
    return clone;
}

struct world *sg_world_pack(const struct world *world)
{
    return copy_with(world, sg_roster_pack);
}

struct world *sg_world_clone(const struct world *world)
{
    struct world *clone =
        with_top(copy_with(world, world->top ? sg_roster_copy : sg_roster_unpack));
    /* The newest entity of a cell is on top, and comes last. */
    EACH (entity, clone->roster.all)
        if (!sg_same_point((*entity)->at, NOWHERE))
            clone->top[sg_grid_index(&clone->cells, (*entity)->at)] = *entity;
    return clone;
}

void sg_world_free(struct world *world)
{
    if (!world)
        return;
    sg_command_log_free(&world->log);
    sg_flood_free(&world->flood);
    VEC_FREE(world->ticking);
    sg_roster_free(&world->roster);
    sg_grid_free(&world->terrain);
    sg_grid_free(&world->cells);
    VEC_FREE(world->rooms);
    VEC_FREE(world->warded);
    VEC_FREE(world->cashed);
    VEC_FREE(world->counters);
    VEC_FREE(world->actors);
    free(world->top);
    free(world->dispatcher);
    free(world);
}

uint64_t sg_world_hash(uint64_t hash, const struct world *world)
{
    hash = sg_hash_bytes(hash, world->terrain.cells, (size_t)sg_grid_area(&world->terrain));
    hash = sg_hash_number(hash, world->random.state);
    hash = sg_hash_number(hash, (uint64_t)world->roster.last_id);
    hash = sg_fields_hash(hash, sg_world_state_fields, &world->state, &(struct world_state){0});
    EACH (counter, world->counters)
        hash = sg_fields_hash(hash, sg_counter_fields, counter, &(struct counter){0});
    EACH (id, world->cashed)
        hash = sg_hash_number(hash, (uint64_t)id->number);
    return sg_roster_hash(hash, &world->roster);
}
