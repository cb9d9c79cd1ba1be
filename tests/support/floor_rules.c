#include "support/floor_rules.h"

#include "grid/sight.h"
#include "mapgen/rect.h"
#include "support/floor_prefabs.h"

enum {
    NOTHING = 1 << 0,
    UNWALKABLE = 1 << 1,
    OPAQUE = 1 << 2,
    IN_ROOM = 1 << 3,
    LOCKED = 1 << 4,
    AVOIDED = 1 << 5, /* furniture, a hazard, or a monster that never moves */
    IN_PREFAB = 1 << 6,
    FAR = 1 << 20,
};

static struct grid survey(struct floor_case floor)
{
    struct grid map = sg_grid_copy(&floor.plan->terrain);
    for (uint8_t *cell = map.cells; cell < map.cells + sg_grid_area(&map); cell++) {
        const struct terrain_spec *terrain = floor.terrains[*cell];
        *cell = (*cell ? 0 : NOTHING) | (terrain->solid || terrain->pit ? UNWALKABLE : 0) |
                (terrain->opaque ? OPAQUE : 0);
    }
    EACH (room, floor.plan->rooms)
        EACH_POINT (at, room->rect)
            map.cells[sg_grid_index(&map, at)] |= room->prefab ? IN_ROOM | IN_PREFAB : IN_ROOM;
    EACH (placed, floor.plan->placements) {
        unsigned traits = placed->thing->traits;
        bool passable = traits & (TRAIT_DOOR | TRAIT_MOBILE);
        if (traits & TRAIT_LOCK)
            map.cells[sg_grid_index(&map, placed->at)] |= LOCKED;
        if (traits & TRAIT_HAZARD || (traits & (TRAIT_SOLID | TRAIT_HOSTILE) && !passable))
            map.cells[sg_grid_index(&map, placed->at)] |= AVOIDED;
    }
    return map;
}

/* Steps to each cell, or FAR, for the caller to free. A barred cell is reached but not left. */
static int *walk(const struct grid *map, struct sg_point from, unsigned barred, bool diagonals)
{
    int area = sg_grid_area(map), *steps = sg_alloc(2 * (size_t)area, sizeof *steps);
    int *head = steps + area, *tail = head;
    for (int i = 0; i < area; i++)
        steps[i] = FAR;
    *tail++ = sg_grid_index(map, from);
    for (steps[*head] = 0; head < tail; head++)
        for (int way = 0; way < SG_DIRECTIONS; way += diagonals ? 1 : 2) {
            struct sg_point to = sg_point_add(sg_grid_point(map, *head), sg_offsets[way]);
            if (sg_grid_any(map, to, UNWALKABLE) || steps[sg_grid_index(map, to)] < FAR)
                continue;
            steps[sg_grid_index(map, to)] = steps[*head] + 1;
            if (!sg_grid_any(map, to, barred))
                *tail++ = sg_grid_index(map, to);
        }
    return steps;
}

static bool is_large(const struct room *room)
{
    return !room->prefab && room->rect.w >= 7 && room->rect.h >= 5;
}

static bool has_crystal(const struct placement *placed)
{
    return placed->holds && placed->holds->traits & TRAIT_CRYSTAL;
}

static const char *judge_rooms(struct floor_case floor)
{
    const struct floor_spec *spec = floor.request.floor;
    if (floor.plan->rooms.count < spec->min_rooms || floor.plan->rooms.count > spec->max_rooms)
        return "the number of rooms";
    EACH (room, floor.plan->rooms) {
        struct rect a = room->rect;
        if (!room->prefab && (a.w < spec->min_room_width || a.w > spec->max_room_width ||
                              a.h < spec->min_room_height || a.h > spec->max_room_height))
            return "the size of a room";
        if (is_large(room) != (room->theme != NULL))
            return "rooms of 7x5 or more have a theme, and no others";
        for (const struct room *other = floor.plan->rooms.items; other < room; other++) {
            struct rect b = other->rect;
            if (a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h)
                return "rooms never overlap or touch";
        }
    }
    return NULL;
}

static int span(const struct plan *plan, int a, int b)
{
    return sg_manhattan(sg_rect_centre(plan->rooms.items[a].rect),
                        sg_rect_centre(plan->rooms.items[b].rect));
}

/* Gives two rooms the same group; false if they had it already. */
static bool unite(int *groups, int a, int b)
{
    while (groups[a])
        a = groups[a] - 1;
    while (groups[b])
        b = groups[b] - 1;
    if (a != b)
        groups[a] = b + 1;
    return a != b;
}

/* Of the first `count` rooms. */
static int least_tree_weight(const struct plan *plan, int count)
{
    int *groups = sg_alloc((size_t)count, sizeof *groups), weight = 0;
    for (int length = 1, joined = 1; joined < count; length++)
        for (int a = 0; a < count; a++)
            for (int b = 0; b < a; b++)
                if (span(plan, a, b) == length && unite(groups, a, b)) {
                    weight += length;
                    joined++;
                }
    free(groups);
    return weight;
}

static const char *judge_corridors(struct floor_case floor)
{
    const struct plan *plan = floor.plan;
    int *groups = sg_alloc((size_t)plan->rooms.count, sizeof *groups);
    int branches = 0, loops = 0, weight = 0, ordinary = 0, further_entrances = 0;
    EACH (room, plan->rooms) {
        ordinary += !room->prefab;
        further_entrances += room->prefab ? room->prefab->entrance_count - 1 : 0;
    }
    EACH (corridor, plan->corridors) {
        branches += corridor->tree && unite(groups, corridor->from, corridor->to);
        weight += corridor->tree && corridor->to < ordinary
                      ? span(plan, corridor->from, corridor->to)
                      : 0;
        loops += !corridor->tree;
    }
    free(groups);
    if (branches != plan->rooms.count - 1 || branches + loops != plan->corridors.count)
        return "the tree spans the rooms";
    if (floor.request.floor->layout == LAYOUT_ROOMS && weight != least_tree_weight(plan, ordinary))
        return "the tree of the rooms that are no prefabs is of least weight";
    return loops == floor.request.floor->loops + further_entrances ? NULL : "the number of loops";
}

static const char *judge_cells(struct floor_case floor, const struct grid *map)
{
    const char *broken = NULL;
    int *steps = walk(map, floor.plan->start, IN_PREFAB, false);
    EACH_POINT (at, sg_rect_of(map)) {
        if (sg_grid_any(map, at, UNWALKABLE | IN_PREFAB))
            continue;
        if (steps[sg_grid_index(map, at)] == FAR)
            broken = "orthogonal steps join all open cells, without crossing a prefab";
        for (int way = 0; way < SG_DIRECTIONS; way++)
            if (sg_grid_any(map, sg_point_add(at, sg_offsets[way]), NOTHING))
                broken = "every floor cell is walled";
    }
    free(steps);
    return broken;
}

static bool is_in_doorway(const struct grid *map, struct sg_point at)
{
    unsigned closed = 0;
    for (enum sg_direction way = SG_N; way <= SG_W; way += 2)
        closed = closed << 1 | sg_grid_any(map, sg_step(at, way), UNWALKABLE);
    return closed == 5 || closed == 10;
}

static const char *judge_placement(struct floor_case floor, const struct grid *map,
                                   const struct placement *placed)
{
    if (placed->thing->traits & TRAIT_HOSTILE &&
        sg_sees(map, OPAQUE, placed->at, floor.plan->start))
        return "nothing hostile sees the start";
    if (sg_grid_any(map, placed->at, IN_PREFAB))
        return NULL;
    if (sg_grid_any(map, placed->at, UNWALKABLE) || sg_same_point(placed->at, floor.plan->start))
        return "things stand on open ground, and not on the start";
    for (const struct placement *other = floor.plan->placements.items; other < placed; other++)
        if (sg_same_point(other->at, placed->at))
            return "one thing to a cell";
    if (placed->thing->traits & TRAIT_DOOR && !is_in_doorway(map, placed->at))
        return "doors sit in doorways";
    return NULL;
}

static const char *judge_goals(struct floor_case floor, const struct grid *map, const int *safely,
                               const int *around_prefabs)
{
    const struct floor_spec *spec = floor.request.floor;
    int crystals = 0, keys = 0, stairs = 0, vaults = 0;
    EACH (placed, floor.plan->placements) {
        const int *steps = has_crystal(placed) && sg_grid_any(map, placed->at, IN_PREFAB)
                               ? safely
                               : around_prefabs;
        bool reached = steps[sg_grid_index(map, placed->at)] < FAR;
        crystals += reached && has_crystal(placed);
        keys += reached && placed->thing == spec->key;
        stairs +=
            reached && placed->thing == spec->stairs && sg_same_point(placed->at, floor.plan->exit);
    }
    EACH (room, floor.plan->rooms) {
        vaults += room->vault;
        EACH_POINT (at, room->rect)
            if (room->vault && safely[sg_grid_index(map, at)] < FAR)
                return "a vault is sealed by its lock";
    }
    if (crystals != spec->crystals)
        return "every crystal can be reached safely";
    if (stairs != !floor.request.last || sg_grid_has(map, floor.plan->exit) == floor.request.last)
        return "all floors but the last have stairs that can be reached safely";
    return vaults == spec->vaults && keys >= vaults ? NULL : "each vault has a key outside";
}

static const char *judge_things(struct floor_case floor, const struct grid *map)
{
    int *safely = walk(map, floor.plan->start, LOCKED | AVOIDED, false);
    int *around_prefabs = walk(map, floor.plan->start, LOCKED | AVOIDED | IN_PREFAB, false);
    const char *broken = judge_goals(floor, map, safely, around_prefabs);
    free(safely);
    free(around_prefabs);
    int *with_keys = walk(map, floor.plan->start, AVOIDED, false);
    EACH (placed, floor.plan->placements) {
        if (placed->thing->traits & TRAIT_CHEST && !sg_grid_any(map, placed->at, IN_PREFAB) &&
            with_keys[sg_grid_index(map, placed->at)] == FAR)
            broken = "every chest can be reached";
        broken = broken ? broken : judge_placement(floor, map, placed);
    }
    free(with_keys);
    return broken;
}

const char *floor_broken_rule(struct floor_case floor)
{
    struct grid map = survey(floor);
    const char *broken = judge_rooms(floor);
    broken = broken ? broken : floor_broken_prefab_rule(floor);
    broken = broken ? broken : judge_corridors(floor);
    broken = broken ? broken : judge_cells(floor, &map);
    broken = broken ? broken : judge_things(floor, &map);
    sg_grid_free(&map);
    return broken;
}

/* Wherever corridors lie side by side, or one runs along a wall, four cells make an open square. */
static void count_corridors(const struct grid *map, struct floor_counts *counts)
{
    EACH_POINT (at, sg_rect_of(map)) {
        if (sg_grid_any(map, at, UNWALKABLE | IN_ROOM))
            continue;
        bool beside_corridor = false, beside_room = false;
        for (enum sg_direction corner = SG_NE; corner <= SG_NW; corner += 2) {
            unsigned square = 0;
            for (int turn = -1; turn <= 1; turn++)
                square |= map->cells[sg_grid_index(map, sg_step(at, sg_turn(corner, turn)))];
            beside_corridor |= !(square & (UNWALKABLE | IN_ROOM));
            beside_room |= (square & (UNWALKABLE | IN_ROOM)) == IN_ROOM;
        }
        counts->corridor_cells++;
        counts->side_by_side += beside_corridor;
        counts->along_walls += beside_room;
    }
}

/* Marks the cells of every shortest path from the start to a goal. */
static void mark_path(const struct grid *map, const int *from_start, const int *from_goal,
                      int length, bool *on_path)
{
    for (int cell = 0; cell < sg_grid_area(map); cell++)
        on_path[cell] |= from_start[cell] + from_goal[cell] == length;
}

static void count_goals(struct floor_case floor, const struct grid *map, bool *on_path,
                        struct floor_counts *counts)
{
    int *from_start = walk(map, floor.plan->start, 0, true), gap = FAR;
    EACH (goal, floor.plan->placements) {
        if (!has_crystal(goal) && !sg_same_point(goal->at, floor.plan->exit))
            continue;
        int *from_goal = walk(map, goal->at, 0, true);
        mark_path(map, from_start, from_goal, from_start[sg_grid_index(map, goal->at)], on_path);
        EACH (other, floor.plan->placements)
            if (other != goal && has_crystal(other) && has_crystal(goal))
                gap = sg_min(gap, from_goal[sg_grid_index(map, other->at)]);
        free(from_goal);
    }
    free(from_start);
    counts->crystal_gaps += gap;
    counts->nearest_crystals = counts->floors ? sg_min(counts->nearest_crystals, gap) : gap;
}

void floor_count(struct floor_case floor, struct floor_counts *counts)
{
    struct grid map = survey(floor);
    bool *on_path = sg_alloc((size_t)sg_grid_area(&map), sizeof *on_path);
    count_corridors(&map, counts);
    count_goals(floor, &map, on_path, counts);
    EACH (room, floor.plan->rooms) {
        counts->rooms++;
        counts->large_rooms += is_large(room);
        counts->fallbacks += room->fallback;
        counts->dead_ends += room->dead_end && !room->vault && !room->prefab;
    }
    EACH (placed, floor.plan->placements) {
        const struct room *room = sg_plan_room_at(floor.plan, placed->at);
        if (!(placed->thing->traits & TRAIT_GOLD) || !room || room->vault || room->prefab)
            continue;
        counts->gold++;
        counts->gold_off_path += !on_path[sg_grid_index(&map, placed->at)];
        counts->gold_in_dead_ends += room->dead_end;
    }
    counts->floors++;
    free(on_path);
    sg_grid_free(&map);
}
