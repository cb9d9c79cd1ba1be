/* Walls, and the gaps in them: entrances, doors and the locks of vaults. */
#include "mapgen/draft.h"

static bool is_open(const struct draft *draft, struct sg_point at, enum sg_direction direction)
{
    return !sg_marked(draft, sg_step(at, direction), MARK_CLOSED);
}

static bool is_gap(const struct draft *draft, const struct room *room, struct sg_point at)
{
    return !sg_rect_has(room->rect, at) && !sg_marked(draft, at, MARK_CLOSED);
}

/* Wall on two opposite sides, and a way through on the other two. */
static bool is_doorway(const struct draft *draft, struct sg_point at)
{
    bool north = is_open(draft, at, SG_N), east = is_open(draft, at, SG_E);
    return north != east && north == is_open(draft, at, SG_S) && east == is_open(draft, at, SG_W);
}

static struct sg_point first_gap(const struct draft *draft, const struct room *room)
{
    EACH_POINT (at, sg_rect_grow(room->rect, 1))
        if (is_gap(draft, room, at))
            return at;
    return NOWHERE;
}

/* Reserves the cell inside each gap, so that neither a theme nor furniture blocks it. */
static void reserve_entrances(struct draft *draft, struct room *room)
{
    int gaps = 0;
    EACH_POINT (at, sg_rect_grow(room->rect, 1))
        if (is_gap(draft, room, at)) {
            sg_mark(draft, sg_rect_nearest(room->rect, at), MARK_TAKEN);
            gaps++;
        }
    room->dead_end = gaps == 1;
}

void sg_raise_walls(struct draft *draft)
{
    struct grid *terrain = &draft->plan->terrain;
    EACH_POINT (at, sg_rect_of(terrain)) {
        if (sg_marked(draft, at, MARK_CLOSED))
            continue;
        for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
            struct sg_point beside = sg_point_add(at, sg_offsets[direction]);
            if (sg_marked(draft, beside, MARK_CLOSED))
                terrain->cells[sg_grid_index(terrain, beside)] = draft->floor->wall->number;
        }
    }
    EACH (room, draft->plan->rooms)
        reserve_entrances(draft, room);
}

/* A random dead end, preferably one large enough for a theme. */
static struct room *pick_vault(struct draft *draft)
{
    struct room *picked = NULL;
    int best = -1;
    EACH (room, draft->plan->rooms) {
        if (!room->dead_end || room->vault || room->prefab ||
            !is_doorway(draft, first_gap(draft, room)))
            continue;
        int score = sg_random_below(&draft->random, 1000) + 1000 * sg_is_themed_size(room->rect);
        if (score > best) {
            best = score;
            picked = room;
        }
    }
    return picked;
}

/* The lock is not marked as an obstacle: only the vault lies behind it, and the vault's own cells
 * must count as joined to the rest. */
bool sg_choose_vaults(struct draft *draft)
{
    const struct floor_spec *floor = draft->floor;
    for (int i = 0; i < floor->vaults && floor->vault_door; i++) {
        struct room *room = pick_vault(draft);
        if (!room || i + 1 == draft->plan->rooms.count)
            return false;
        room->vault = true;
        struct placement door = {.at = first_gap(draft, room), .thing = floor->vault_door};
        VEC_PUSH(draft->plan->placements, door);
        sg_mark(draft, door.at, MARK_TAKEN);
    }
    return true;
}

/* A very short corridor gets a door at one end only. Outside rooms, only doorways are taken. */
static bool is_near_door(const struct draft *draft, struct sg_point at)
{
    EACH_POINT (near, sg_rect_grow((struct rect){at.x, at.y, 1, 1}, 2))
        if (sg_grid_has(&draft->marks, near) && sg_marked(draft, near, MARK_TAKEN) &&
            !sg_marked(draft, near, MARK_ROOM))
            return true;
    return false;
}

void sg_hang_doors(struct draft *draft)
{
    thing_list doors = {0};
    EACH (room, draft->plan->rooms)
        EACH_POINT (at, sg_rect_grow(room->rect, 1)) {
            if (!is_gap(draft, room, at) || !is_doorway(draft, at) || is_near_door(draft, at))
                continue;
            doors.count = 0;
            sg_spawn_roll(draft->floor->door, (struct habitat){draft->depth, .theme = room->theme},
                          &draft->random, &doors);
            if (doors.count)
                sg_draft_try_put(draft, (struct placement){.at = at, .thing = doors.items[0]});
        }
    VEC_FREE(doors);
}
