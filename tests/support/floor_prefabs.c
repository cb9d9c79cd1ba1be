#include "support/floor_prefabs.h"

enum { MIRRORED = 4, POSES = 8 };

/* Where a cell of the picture lands, by mirroring and then turning it a quarter at a time. */
static struct sg_point posed(const struct room *room, int pose, struct sg_point at)
{
    struct sg_point size = {room->prefab->map.cells.width, room->prefab->map.cells.height};
    if (pose & MIRRORED)
        at.x = size.x - 1 - at.x;
    for (int turn = 0; turn < pose % 4; turn++) {
        at = (struct sg_point){size.y - 1 - at.y, at.x};
        size = (struct sg_point){size.y, size.x};
    }
    if (size.x != room->rect.w || size.y != room->rect.h)
        return NOWHERE;
    return (struct sg_point){room->rect.x + at.x, room->rect.y + at.y};
}

static const struct terrain_spec *terrain_at(struct floor_case floor, struct sg_point at)
{
    return floor.terrains[floor.plan->terrain.cells[sg_grid_index(&floor.plan->terrain, at)]];
}

static bool shows_tile(struct floor_case floor, const struct prefab_spec *prefab,
                       const struct tile_spec *tile, struct sg_point at)
{
    const struct floor_spec *spec = floor.request.floor;
    const struct terrain_spec *drawn = tile->terrain    ? tile->terrain
                                       : tile->wall     ? spec->wall
                                       : prefab->ground ? prefab->ground
                                                        : spec->ground;
    if (terrain_at(floor, at) != (drawn->number ? drawn : spec->wall))
        return false;
    EACH (placed, floor.plan->placements)
        if (sg_same_point(placed->at, at)) /* a creature may have come with a group */
            return placed->thing == tile->spawn.thing || tile->spawn.table || tile->crystal ||
                   (!tile->spawn.thing && placed->thing->traits & TRAIT_CREATURE);
    return !tile->spawn.thing;
}

static int doorways_beside(struct floor_case floor, const struct room *room, struct sg_point at)
{
    int doorways = 0;
    for (enum sg_direction way = SG_N; way <= SG_W; way += 2)
        doorways += !sg_rect_has(room->rect, sg_step(at, way)) &&
                    terrain_at(floor, sg_step(at, way)) != floor.request.floor->wall;
    return doorways;
}

/* Every cell is as drawn, and the walls have one doorway for each entrance and no other. */
static bool shows_pose(struct floor_case floor, const struct room *room, int pose)
{
    const struct prefab_spec *prefab = room->prefab;
    int doorways[MOST_ENTRANCES + 1] = {0};
    EACH_POINT (drawn, sg_rect_of(&prefab->map.cells)) {
        struct sg_point at = posed(room, pose, drawn);
        if (!sg_rect_has(room->rect, at) ||
            !shows_tile(floor, prefab, sg_picture_tile(&prefab->map, drawn), at))
            return false;
        doorways[prefab->entrances.cells[sg_grid_index(&prefab->entrances, drawn)]] +=
            doorways_beside(floor, room, at);
    }
    for (int entrance = 0; entrance <= prefab->entrance_count; entrance++)
        if (doorways[entrance] != (entrance > 0))
            return false;
    return true;
}

int floor_prefab_pose(struct floor_case floor, const struct room *room)
{
    for (int pose = 0; pose < POSES; pose++)
        if ((room->prefab->turn || pose % 4 == 0) && (room->prefab->mirror || !(pose & MIRRORED)) &&
            shows_pose(floor, room, pose))
            return pose;
    return -1;
}

static int rooms_of_lot(struct floor_case floor, const char *lot)
{
    int count = 0;
    EACH (choice, floor.request.floor->prefabs)
        EACH (room, floor.plan->rooms)
            count += room->prefab == choice->prefab && choice->lot && strcmp(choice->lot, lot) == 0;
    return count;
}

const char *floor_broken_prefab_rule(struct floor_case floor)
{
    int prefabs = 0;
    EACH (room, floor.plan->rooms) {
        if (!room->prefab)
            continue;
        prefabs++;
        if (room->vault || sg_rect_has(room->rect, floor.plan->start) ||
            sg_rect_has(room->rect, floor.plan->exit))
            return "a prefab is no vault, and has neither the start nor the exit";
        if (floor_prefab_pose(floor, room) < 0)
            return "a prefab is as drawn, in a pose that it allows, and entered where it says";
    }
    EACH (choice, floor.request.floor->prefabs) {
        int count = 0;
        EACH (room, floor.plan->rooms)
            count += room->prefab == choice->prefab;
        if (choice->lot && rooms_of_lot(floor, choice->lot) != 1)
            return "each lot of prefabs has one room";
        if (!choice->lot && (count < choice->least || count > choice->most))
            return "each prefab has from its least to its most rooms";
    }
    return 2 * prefabs > floor.plan->rooms.count ? "prefabs are never the majority" : NULL;
}
