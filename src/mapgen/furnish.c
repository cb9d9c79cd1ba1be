/* Keys, and all that the floor scatters: loot, clutter and monsters. */
#include "mapgen/draft.h"

#include "grid/sight.h"

enum {
    TRIES = 64, /* to find a preferred spot, and as many again to find any */
    ROOMS_TRIED = 8,
    SHORTEST_DETOUR = 6, /* steps, there and back */
    DEAD_END_ODDS = 3,   /* a detour is this many times likelier to be in a dead end */
};

struct spot {
    const struct room *room; /* NULL if none was found */
    struct sg_point at;
};

typedef VEC(const struct room *) room_list;

struct furnisher {
    struct draft *draft;
    room_list open_rooms, vaults;
};

static bool is_empty(const struct draft *draft, struct sg_point at)
{
    return !sg_marked(draft, at, MARKS_BARRED | MARK_TAKEN);
}

static bool has_monster(const struct plan *plan, const struct room *room)
{
    EACH (placed, plan->placements)
        if (placed->thing->traits & TRAIT_HOSTILE && sg_rect_has(room->rect, placed->at))
            return true;
    return false;
}

static bool is_out_of_sight_of_start(const struct plan *plan, const struct room *room)
{
    return sg_steps_between(sg_rect_nearest(room->rect, plan->start), plan->start) > SIGHT_RADIUS;
}

static bool is_preferred(struct draft *draft, struct spot spot, enum placing where)
{
    if (where == PLACE_VAULT)
        return true;
    if (where == PLACE_PLAIN)
        return !spot.room->theme;
    /* More often in themed rooms, where fights are better. */
    if (where == PLACE_ANYWHERE)
        return is_out_of_sight_of_start(draft->plan, spot.room) &&
               (spot.room->theme || sg_random_chance(&draft->random, 50));
    int detour = draft->detours.cells[sg_grid_index(&draft->detours, spot.at)];
    if (where == PLACE_ROUTE)
        return detour < SHORTEST_DETOUR && is_out_of_sight_of_start(draft->plan, spot.room) &&
               !has_monster(draft->plan, spot.room);
    return detour >= SHORTEST_DETOUR &&
           (spot.room->dead_end || sg_random_below(&draft->random, DEAD_END_ODDS) == 0);
}

static struct spot find_spot(const struct furnisher *furnisher, enum placing where)
{
    struct draft *draft = furnisher->draft;
    const room_list *rooms = where == PLACE_VAULT ? &furnisher->vaults : &furnisher->open_rooms;
    for (int try = 0; try < 2 * TRIES && rooms->count; try++) {
        struct spot spot = {.room = rooms->items[sg_random_below(&draft->random, rooms->count)]};
        spot.at = sg_rect_random(spot.room->rect, &draft->random);
        if (is_empty(draft, spot.at) && (try >= TRIES || is_preferred(draft, spot, where)))
            return spot;
    }
    return (struct spot){0};
}

/* Furniture stands against the nearest wall. */
static struct sg_point by_the_wall(struct rect room, struct sg_point at)
{
    struct sg_point centre = sg_rect_centre(room);
    struct sg_point corner = {at.x < centre.x ? room.x : room.x + room.w - 1,
                              at.y < centre.y ? room.y : room.y + room.h - 1};
    return abs(at.x - corner.x) < abs(at.y - corner.y) ? (struct sg_point){corner.x, at.y}
                                                       : (struct sg_point){at.x, corner.y};
}

static bool put(struct draft *draft, struct spot spot, const struct thing_spec *thing)
{
    if (spot.room->vault)
        spot.at = sg_rect_centre(spot.room->rect);
    else if (thing->traits & TRAIT_SOLID && !(thing->traits & TRAIT_MOBILE))
        spot.at = by_the_wall(spot.room->rect, spot.at);
    return sg_draft_put_near(draft, (struct placement){.at = spot.at, .thing = thing},
                             spot.room->rect);
}

/* Everything from one time goes into one room. If nothing fits there, for instance because any
 * obstacle would block a ledge, the rolls are made again in another room. */
static bool scatter_once(const struct furnisher *furnisher, struct scatter_spec scatter)
{
    struct draft *draft = furnisher->draft;
    thing_list things = {0};
    bool done = false;
    for (int try = 0; try < ROOMS_TRIED && !done; try++) {
        struct spot spot = find_spot(furnisher, scatter.where);
        if (!spot.room)
            break;
        things.count = 0;
        for (int roll = 0; roll <= scatter.extra_rolls; roll++)
            sg_spawn_roll(scatter.spawn, (struct habitat){draft->depth, .theme = spot.room->theme},
                          &draft->random, &things);
        int placed = 0;
        while (placed < things.count && put(draft, spot, things.items[placed]))
            placed++;
        done = placed || !things.count;
    }
    VEC_FREE(things);
    return done;
}

static bool place_keys(const struct furnisher *furnisher)
{
    struct scatter_spec key = {{.thing = furnisher->draft->floor->key}, .where = PLACE_DETOUR};
    for (int i = 0; i < furnisher->vaults.count; i++)
        if (!scatter_once(furnisher, key))
            return false;
    return true;
}

/* Removes every hostile thing within sight range of the start, those of themes included. Fails if
 * one of them carries or guards a crystal. */
static bool clear_the_start(struct plan *plan)
{
    int kept = 0;
    EACH (placement, plan->placements)
        if (!(placement->thing->traits & TRAIT_HOSTILE) ||
            sg_steps_between(placement->at, plan->start) > SIGHT_RADIUS)
            plan->placements.items[kept++] = *placement;
        else if (placement->holds || placement->group)
            return false;
    plan->placements.count = kept;
    return true;
}

bool sg_furnish(struct draft *draft)
{
    struct furnisher furnisher = {.draft = draft};
    EACH (room, draft->plan->rooms) {
        room_list *list = room->vault ? &furnisher.vaults : &furnisher.open_rooms;
        if (!room->prefab && !room->guards)
            VEC_PUSH(*list, room);
    }
    bool has_keys = place_keys(&furnisher);
    EACH (scatter, draft->floor->scatters) {
        int rolls = sg_random_between(&draft->random, scatter->least, scatter->most);
        while (rolls > 0 && scatter_once(&furnisher, *scatter))
            rolls--;
    }
    VEC_FREE(furnisher.open_rooms);
    VEC_FREE(furnisher.vaults);
    return has_keys && clear_the_start(draft->plan);
}
