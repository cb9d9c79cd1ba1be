#include <sandglass/practice.h>

#include "base/number.h"
#include "game/difficulty.h"
#include "game/floors.h"
#include "game/view.h"
#include "world/ask.h"
#include "world/build.h"
#include "world/carry.h"

enum { ROOM_WIDTH = 13, ROOM_HEIGHT = 7, LEAST_SAND_MS = 60000 };

static const struct sg_point player_place = {3, 4};
static const struct sg_point thing_places[] = {{7, 4}, {7, 3}, {7, 5}, {7, 2}, {7, 6}};

static struct world *empty_room(const struct sg_game *game)
{
    struct rect room = {1, 1, ROOM_WIDTH, ROOM_HEIGHT};
    const struct floor_spec *floor = sg_current_floor(game);
    struct grid terrain = sg_grid_new(room.w + 2, room.h + 2);
    for (int cell = 0; cell < sg_grid_area(&terrain); cell++) {
        bool inside = sg_rect_has(room, sg_grid_point(&terrain, cell));
        terrain.cells[cell] = (uint8_t)(inside ? floor->ground : floor->wall)->number;
    }
    struct world *world = sg_world_new(game->library, terrain);
    VEC_PUSH(world->rooms, room);
    sg_world_set_place(world, game->mode, floor);
    sg_difficulty_apply(game, world);
    return world;
}

static void rest(struct world *world)
{
    struct vitals_query vitals = sg_vitals(world, world->player);
    sg_send_heal(world, world->player, &(struct heal_event){vitals.max_hp, true});
    sg_send_exert(world, world->player, &(struct exert_event){vitals.energy - vitals.max_energy});
}

struct sg_game *sg_game_copy_practice(const struct sg_game *game, const char *const *names,
                                      int count, uint64_t seed)
{
    struct sg_game *copy = sg_game_copy_known(game, seed);
    struct world *world = empty_room(copy);
    world->random = copy->world->random;
    for (int i = 0; i < sg_min(count, COUNT_OF(thing_places)); i++) {
        struct entity *thing = sg_spawn_named(world, names[i]);
        if (thing)
            sg_place(world, thing, thing_places[i]);
    }
    sg_bring_player(world, copy->world, player_place);
    world->state.sand_ms = sg_max(world->state.sand_ms, LEAST_SAND_MS);
    rest(world);
    sg_floor_begin(copy, world);
    sg_view_observe(copy);
    return copy;
}

static enum sg_footing footing_at(const struct world *world, struct sg_point at, unsigned blocked)
{
    if (sg_cell_is(world, at, blocked))
        return SG_FOOTING_BLOCKED;
    return sg_cell_is(world, at, CELL_HAZARD) ? SG_FOOTING_UNSAFE : SG_FOOTING_SAFE;
}

static void note_mark(struct sg_glance *glance, struct sg_point at)
{
    int steps = sg_steps_between(glance->at, at);
    if (steps > 1)
        return;
    enum sg_footing *footing =
        steps ? &glance->around[sg_direction_to(glance->at, at)] : &glance->here;
    if (*footing == SG_FOOTING_SAFE)
        *footing = SG_FOOTING_UNSAFE;
}

/* Keeps the list in order of distance. When it is full, the farthest foe drops out. */
static void add_foe(struct sg_glance *glance, struct sg_foe foe)
{
    int steps = sg_steps_between(glance->at, foe.at), place = glance->foe_count;
    for (; place && sg_steps_between(glance->at, glance->foes[place - 1].at) > steps; place--)
        if (place < SG_GLANCE_FOES)
            glance->foes[place] = glance->foes[place - 1];
    if (place < SG_GLANCE_FOES)
        glance->foes[place] = foe;
    glance->foe_count += glance->foe_count < SG_GLANCE_FOES;
}

static void note_actor(struct sg_glance *glance, const struct world *world,
                       const struct entity *actor)
{
    struct stance_query stance = sg_stance(world, actor);
    EACH (at, stance.marked)
        note_mark(glance, *at);
    if (actor == world->player)
        return;
    bool at_peace = !(sg_look(world, actor).flags & SG_HOSTILE);
    bool has_crystal = sg_held_with(actor, TRAIT_CRYSTAL) != NULL;
    if (at_peace && actor->maker.number == world->player->id.number)
        glance->servants_hp += sg_vitals(world, actor).hp;
    if (at_peace && !has_crystal)
        return;
    struct vitals_query vitals = sg_vitals(world, actor);
    add_foe(glance, (struct sg_foe){actor->id.number, actor->at, vitals.hp, vitals.max_hp,
                                    stance.intent != INTENT_SLEEP, has_crystal, at_peace});
}

bool sg_game_glance(const struct sg_game *game, struct sg_glance *glance)
{
    if (!game->run.imagined)
        return false;
    const struct world *world = game->world;
    struct sg_point at = world->player->at;
    struct vitals_query vitals = sg_vitals(world, world->player);
    *glance = (struct sg_glance){.state = game->run.state,
                                 .at = at,
                                 .hp = vitals.hp,
                                 .max_hp = vitals.max_hp,
                                 .energy = vitals.energy,
                                 .max_energy = vitals.max_energy,
                                 .sand_ms = world->state.sand_ms,
                                 .crystals = sg_count_held(world->player, TRAIT_CRYSTAL),
                                 .here = footing_at(world, at, 0),
                                 .lives_on_sand = vitals.sand_ms > 0};
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++)
        glance->around[direction] = footing_at(world, sg_step(at, direction), CELL_TAKEN);
    EACH (actor, world->actors)
        note_actor(glance, world, *actor);
    return true;
}

struct sg_role sg_game_role(const struct sg_game *game, int id)
{
    const struct entity *creature = sg_roster_find(&game->world->roster, (entity_id){id});
    if (!creature)
        return (struct sg_role){0};
    return (struct sg_role){creature->group, sg_has_tag(game->world, creature, TAG_BOSS)};
}
