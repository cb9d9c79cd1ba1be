#include "world/known.h"

#include <string.h>

#include "base/number.h"
#include "world/ask.h"
#include "world/counter.h"

static struct rect around(const struct world *world, int steps)
{
    struct sg_point at = world->player->at;
    int x = sg_max(at.x - steps, 0), y = sg_max(at.y - steps, 0);
    return (struct rect){x, y, sg_min(at.x + steps + 1, world->cells.width) - x,
                         sg_min(at.y + steps + 1, world->cells.height) - y};
}

static void lay_terrain(struct world *known, const struct world *world,
                        const struct knowledge *knowledge)
{
    const struct memory *memory = knowledge->memory;
    struct rect area = around(world, knowledge->reach), near = around(world, SIGHT_RADIUS);
    const struct terrain_spec *terrain = &sg_no_terrain;
    unsigned bits = sg_terrain_bits(terrain);
    for (struct sg_point at = {.y = area.y}; at.y < area.y + area.h; at.y++) {
        for (at.x = area.x; at.x < area.x + area.w; at.x++) {
            int cell = sg_grid_index(&known->cells, at), number = memory->terrain.cells[cell];
            if (memory->ways.cells[cell] & WAY_UNKNOWN && sg_rect_has(near, at))
                number = world->floor->ground->number;
            if (number != terrain->number) {
                terrain = sg_library_terrain_at(world->library, number);
                bits = sg_terrain_bits(terrain);
            }
            known->terrain.cells[cell] = (uint8_t)number;
            known->cells.cells[cell] = (uint8_t)bits;
        }
    }
}

bool sg_mark_is_seen(const struct world *world, const struct entity *creature)
{
    if (sg_steps_between(creature->at, world->player->at) > 3 * SIGHT_RADIUS)
        return false;
    struct stance_query stance = sg_stance(world, creature);
    EACH (at, stance.marked)
        if (sg_in_sight(world, world->player->at, *at) && !sg_cell_is(world, *at, CELL_WALL))
            return true;
    return false;
}

/* What inspection and the view's lists tell of an entity's contents. */
static bool is_on_show(const struct world *world, const struct entity *holder,
                       const struct entity *item)
{
    if (sg_entity_has_trait(item, TRAIT_FEAT))
        return false;
    if (item->worn || holder == world->player)
        return true;
    if (sg_is_creature(holder))
        return sg_is_precious(item);
    return sg_same_point(holder->at, world->player->at) && sg_look(world, holder).flags & SG_SHOP;
}

typedef VEC(const struct entity *) seen_list;

/* The list is kept in order of id, which is the order of a roster. */
static void add_seen(seen_list *seen, const struct world *world, const struct entity *entity)
{
    int place = seen->count;
    while (place && seen->items[place - 1]->place > entity->place)
        place--;
    VEC_INSERT(*seen, place, entity);
    EACH (item, entity->held)
        if (is_on_show(world, entity, *item))
            add_seen(seen, world, *item);
}

static seen_list list_seen(const struct world *world, const struct knowledge *knowledge)
{
    const struct sight *sight = knowledge->sight;
    seen_list seen = {0};
    for (const struct sighting *cell = sight->cells; cell < sight->cells + sight->count; cell++)
        if (cell->clear)
            EACH_IN_CELL (thing, world, cell->at)
                add_seen(&seen, world, thing);
    EACH (actor, world->actors)
        if ((*actor == knowledge->hunter || sg_mark_is_seen(world, *actor)) &&
            !sg_in_sight(world, world->player->at, (*actor)->at))
            add_seen(&seen, world, *actor);
    return seen;
}

static void copy_seen(struct world *known, const struct world *world, const seen_list *seen)
{
    struct roster *roster = &known->roster;
    EACH (each, *seen) {
        struct entity *copy = sg_roster_add(roster, (*each)->prototype, (*each)->id);
        memcpy(copy->data, (*each)->data, copy->prototype->size);
        copy->due = (*each)->due;
        copy->maker = (*each)->maker;
        copy->group = (*each)->group;
        if (sg_is_cashed(world, *each))
            VEC_PUSH(known->cashed, copy->id);
        sg_counters_copy(known, copy, world, *each);
        copy->conceals = (*each)->conceals;
    }
    known->player = sg_roster_find(roster, world->player->id);
    for (int i = 0; i < seen->count; i++) {
        struct entity *copy = roster->all.items[i];
        EACH (item, seen->items[i]->held) {
            struct entity *item_copy = sg_roster_find(roster, (*item)->id);
            copy->conceals |= !item_copy;
            if (!item_copy)
                continue;
            sg_entity_hold(copy, item_copy);
            item_copy->worn = (*item)->worn;
        }
    }
    for (int i = 0; i < seen->count; i++)
        if (!seen->items[i]->holder)
            sg_place(known, roster->all.items[i], seen->items[i]->at);
    roster->last_id = world->roster.last_id;
}

/* A remembered thing is made anew from its blueprint, so that nothing that befell it unseen shows.
 * One that was seen opened or spent is left out. */
static void add_remembered(struct world *known, const struct memo *memo)
{
    const struct entity_spec *spec = sg_library_entity(known->library, memo->name);
    if (!spec)
        return;
    struct roster *roster = &known->roster;
    struct entity *thing =
        sg_roster_add(roster, &spec->prototype, (entity_id){roster->last_id + 1});
    thing->due = known->state.now;
    thing->conceals = memo->flags & SG_SHOP;
    if (sg_look(known, thing).flags & ~memo->flags)
        sg_destroy(known, thing);
    else
        sg_place(known, thing, memo->at);
}

struct world *sg_world_known(const struct world *world, const struct knowledge *knowledge)
{
    struct world *known = sg_world_of_rock(world->library, world->cells.width, world->cells.height);
    struct sg_point at = world->player->at;
    known->state = world->state;
    known->ledger = world->ledger;
    sg_world_copy_place(known, world);
    sg_counters_copy(known, NULL, world, NULL);
    lay_terrain(known, world, knowledge);
    EACH (room, world->rooms)
        if (sg_rect_has(*room, at))
            VEC_PUSH(known->rooms, *room);

    EACH (room, world->warded)
        if (sg_rect_has((struct rect){room->x - 2, room->y - 2, room->w + 4, room->h + 4}, at))
            VEC_PUSH(known->warded, *room);

    seen_list seen = list_seen(world, knowledge);
    copy_seen(known, world, &seen);
    VEC_FREE(seen);
    EACH (memo, knowledge->memory->memos)
        if (memo->name && sg_steps_between(at, memo->at) <= knowledge->reach &&
            !sg_in_sight(world, at, memo->at))
            add_remembered(known, memo);
    sg_roster_sweep(&known->roster);
    return known;
}
