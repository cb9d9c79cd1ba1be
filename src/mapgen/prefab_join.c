/* Turning each prefab so that its entrances face other rooms, and digging to them. */
#include <limits.h>

#include "mapgen/prefab.h"
#include "mapgen/tunnel.h"

/* Three flips mirror a picture as one does; two only turn it. */
static bool is_mirrored(enum orientation orientation)
{
    return __builtin_parity(orientation);
}

static bool may_lie(const struct prefab_site *site, enum orientation orientation)
{
    const struct prefab_spec *prefab = site->choice->prefab;
    if (!prefab->turn)
        return !orientation || (prefab->mirror && orientation == FLIP_COLUMNS);
    return site->turned == (orientation >= TRANSPOSE) &&
           (prefab->mirror || !is_mirrored(orientation));
}

/* The cheapest tunnel from one entrance of a prefab's room to a room that `avoided` does not hold.
 */
static struct tunnel find_tunnel(struct draft *draft, const struct room *room, int entrance,
                                 const bool *avoided)
{
    const struct grid *entrances = &room->prefab->entrances;
    struct grid mouths = sg_grid_new(room->rect.w, room->rect.h);
    uint8_t *mouth = mouths.cells;
    EACH_POINT (at, room->rect) {
        struct sg_point drawn = sg_picture_cell(room->rect, room->orientation, at);
        *mouth++ = entrances->cells[sg_grid_index(entrances, drawn)] == entrance;
    }
    struct tunnel tunnel =
        sg_tunnel_find(draft, (struct tunnel_request){room->rect, &mouths, ANY_ROOM, avoided});
    sg_grid_free(&mouths);
    return tunnel;
}

/* INT_MAX if an entrance leads nowhere. */
static int cost_of_tunnels(struct draft *draft, const struct room *room)
{
    int cost = 0;
    for (int entrance = 1; entrance <= room->prefab->entrance_count && cost < INT_MAX; entrance++) {
        struct tunnel tunnel = find_tunnel(draft, room, entrance, NULL);
        cost = tunnel.cells.count ? cost + tunnel.cost : INT_MAX;
        VEC_FREE(tunnel.cells);
    }
    return cost;
}

/* Takes the orientation with the shortest corridors, and among equals any. */
static bool orient(struct draft *draft, const struct prefab_site *site, struct room *room)
{
    struct room trial = *room;
    int least = INT_MAX, ties = 0;
    for (trial.orientation = 0; trial.orientation < ORIENTATIONS; trial.orientation++) {
        int cost = may_lie(site, trial.orientation) ? cost_of_tunnels(draft, &trial) : INT_MAX;
        if (cost == INT_MAX || cost > least)
            continue;
        ties = cost == least ? ties + 1 : 1;
        least = cost;
        if (sg_random_below(&draft->random, ties) == 0)
            room->orientation = trial.orientation;
    }
    return least < INT_MAX;
}

/* Each entrance leads to another room if it can, which makes the prefab a short cut. */
static bool dig_to_entrances(struct draft *draft, int index)
{
    struct plan *plan = draft->plan;
    const struct room *room = &plan->rooms.items[index];
    bool *joined = sg_alloc((size_t)plan->rooms.count, sizeof *joined), dug = true;
    for (int entrance = 1; entrance <= room->prefab->entrance_count && dug; entrance++) {
        struct tunnel tunnel = find_tunnel(draft, room, entrance, joined);
        if (!tunnel.cells.count)
            tunnel = find_tunnel(draft, room, entrance, NULL);
        dug = tunnel.cells.count;
        if (dug) {
            /* No door is hung here, as it might be a locked one. The author draws any door. */
            sg_mark(draft, tunnel.cells.items[tunnel.cells.count - 1], MARK_TAKEN);
            joined[tunnel.room] = true;
            VEC_PUSH(plan->corridors, (struct corridor){tunnel.room, index, entrance == 1});
            sg_tunnel_dig(draft, &tunnel);
        }
    }
    free(joined);
    return dug;
}

bool sg_join_prefabs(struct draft *draft)
{
    struct plan *plan = draft->plan;
    EACH (site, draft->sites) {
        struct room room = {.rect = site->rect, .prefab = site->choice->prefab};
        bool oriented = orient(draft, site, &room);
        VEC_PUSH(plan->rooms, room);
        if (!oriented || !dig_to_entrances(draft, plan->rooms.count - 1)) {
            draft->misfit = site->choice;
            return false;
        }
        EACH_POINT (at, site->rect)
            sg_draft_paint(draft, at, draft->floor->ground);
    }
    return true;
}
