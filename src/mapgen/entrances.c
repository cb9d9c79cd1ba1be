#include "mapgen/entrances.h"

#include "base/names.h"
#include "mapgen/draft.h"

enum cell_kind {
    SOLID = 1 << 0,
    PIT = 1 << 1,
    OBSTACLE = 1 << 2, /* or a table that may yield one */
    THING = 1 << 3,
    VISITED = 1 << 4,  /* its part of the picture has been given an entrance */
    MEASURED = 1 << 5, /* its free area has been weighed as a place for one */
    NOT_FREE = SOLID | PIT | OBSTACLE,
};

struct finder {
    const struct picture_spec *map;
    struct grid kinds;
    struct flood part, area;
    struct entrances found;
};

static const struct flood_rule walking = {.blocked = NOT_FREE, .gait = GAIT_ORTHOGONAL};

/* With every gate open and every pit crossed. */
static const struct flood_rule by_any_means = {.blocked = SOLID};

static bool may_obstruct(struct spawn_spec spawn, struct name_index *tables_seen, int *work)
{
    ++*work;
    if (spawn.thing)
        return sg_is_obstacle(spawn.thing);
    if (!spawn.table || sg_name_index_get(tables_seen, spawn.table->name) != NAME_UNKNOWN)
        return false;
    sg_name_index_put(tables_seen, spawn.table->name, 0);
    EACH (entry, spawn.table->entries)
        if (may_obstruct(entry->spawn, tables_seen, work))
            return true;
    return false;
}

static uint8_t kind_of(const struct tile_spec *tile, int *work)
{
    struct name_index tables_seen = {0};
    unsigned kind = tile->crystal || sg_tile_spawns(tile) ? THING : 0;
    if (tile->crystal || may_obstruct(tile->spawn, &tables_seen, work))
        kind |= OBSTACLE;
    sg_name_index_free(&tables_seen);
    if (tile->terrain ? tile->terrain->solid : tile->wall)
        return (uint8_t)(kind | SOLID);
    return (uint8_t)(tile->terrain && tile->terrain->pit ? kind | PIT : kind);
}

static struct grid kinds_of(const struct picture_spec *map, int *work)
{
    uint8_t by_tile[UINT8_MAX + 1] = {0};
    for (int tile = 0; tile < map->tiles.count; tile++)
        by_tile[tile] = kind_of(&map->tiles.items[tile], work);
    struct grid kinds = sg_grid_copy(&map->cells);
    for (int cell = 0; cell < sg_grid_area(&kinds); cell++)
        kinds.cells[cell] = by_tile[kinds.cells[cell]];
    return kinds;
}

static void note(struct sg_point *first, struct sg_point at)
{
    if (sg_same_point(*first, NOWHERE))
        *first = at;
}

/* Whether the cell is on the edge of the picture, and of none of those kinds. */
static bool is_edge_without(const struct finder *finder, int cell, unsigned kinds)
{
    struct rect inner = sg_rect_grow(sg_rect_of(&finder->kinds), -1);
    return !sg_rect_has(inner, sg_grid_point(&finder->kinds, cell)) &&
           !(finder->kinds.cells[cell] & kinds);
}

static void add_marked(struct finder *finder, int tile)
{
    const struct grid *tiles = &finder->map->cells;
    struct entrances *found = &finder->found;
    struct sg_point first = NOWHERE;
    bool usable = false;
    found->count++;
    for (int cell = 0; cell < sg_grid_area(tiles); cell++) {
        if (tiles->cells[cell] != tile)
            continue;
        note(&first, sg_grid_point(tiles, cell));
        if (is_edge_without(finder, cell, SOLID | PIT)) {
            found->cells.cells[cell] = (uint8_t)found->count;
            usable = true;
        }
    }
    if (!usable)
        note(&found->misplaced, first);
}

/* Of the flooded part's edge cells without those kinds, the one in the largest free area; or -1. */
static int best_edge_cell(struct finder *finder, unsigned kinds)
{
    int best = -1, largest = 0;
    for (int i = 0; i < finder->part.count; i++) {
        int cell = finder->part.reached[i];
        if (!is_edge_without(finder, cell, kinds | MEASURED))
            continue;
        sg_flood(&finder->area, &finder->kinds, sg_grid_point(&finder->kinds, cell), walking);
        for (int k = 0; k < finder->area.count; k++)
            finder->kinds.cells[finder->area.reached[k]] |= MEASURED;
        if (finder->area.count > largest) {
            largest = finder->area.count;
            best = cell;
        }
    }
    return best;
}

/* Bare cells are best, then those with a door or the like, and last those with an obstacle. */
static void add_default(struct finder *finder)
{
    static const unsigned unfit[] = {NOT_FREE | THING, NOT_FREE, SOLID | PIT};
    struct entrances *found = &finder->found;
    for (const unsigned *kinds = unfit; kinds < unfit + COUNT_OF(unfit); kinds++) {
        int best = best_edge_cell(finder, *kinds);
        if (best < 0)
            continue;
        struct sg_point at = sg_grid_point(&finder->kinds, best);
        if (finder->kinds.cells[best] & OBSTACLE)
            note(&found->obstructed, at);
        found->count++;
        sg_flood(&finder->area, &finder->kinds, at, walking);
        for (int i = 0; i < finder->area.count; i++)
            if (is_edge_without(finder, finder->area.reached[i], *kinds))
                found->cells.cells[finder->area.reached[i]] = (uint8_t)found->count;
        return;
    }
}

/* Floods the part of the picture around a cell, unless that was done before. */
static bool visit_part(struct finder *finder, int cell)
{
    if (finder->kinds.cells[cell] & (SOLID | VISITED))
        return false;
    sg_flood(&finder->part, &finder->kinds, sg_grid_point(&finder->kinds, cell), by_any_means);
    for (int i = 0; i < finder->part.count; i++)
        finder->kinds.cells[finder->part.reached[i]] |= VISITED;
    return true;
}

static void find_walled_in(struct finder *finder)
{
    struct grid *kinds = &finder->kinds;
    for (int cell = 0; cell < sg_grid_area(kinds); cell++)
        kinds->cells[cell] &= ~VISITED;
    for (int cell = 0; cell < sg_grid_area(kinds); cell++)
        if (finder->found.cells.cells[cell])
            visit_part(finder, cell);
    EACH_POINT (at, sg_rect_of(kinds))
        if (sg_grid_any(kinds, at, THING) && !sg_grid_any(kinds, at, VISITED | SOLID) &&
            !sg_picture_tile(finder->map, at)->walled_in)
            note(&finder->found.walled_in, at);
}

/* Whether there is an entrance with a free way to `at` from every cell where it may be dug. */
static bool has_free_way(struct finder *finder, struct sg_point at)
{
    struct entrances *found = &finder->found;
    found->work += sg_grid_area(&found->cells);
    bool cut_off[UINT8_MAX + 1] = {false};
    struct flood way = {0};
    sg_flood(&way, &finder->kinds, at, walking);
    EACH_POINT (cell, sg_rect_of(&found->cells))
        if (sg_flood_steps(&way, &found->cells, cell) == UNREACHED)
            cut_off[found->cells.cells[sg_grid_index(&found->cells, cell)]] = true;
    sg_flood_free(&way);
    for (int entrance = 1; entrance <= sg_min(found->count, UINT8_MAX); entrance++)
        if (!cut_off[entrance])
            return !sg_grid_any(&finder->kinds, at, SOLID | PIT);
    return false;
}

struct entrances sg_entrances_find(const struct picture_spec *map)
{
    struct finder finder = {map, .found = {sg_grid_new(map->cells.width, map->cells.height), 0, 0,
                                           NOWHERE, NOWHERE, NOWHERE, NOWHERE}};
    struct entrances *found = &finder.found;
    finder.kinds = kinds_of(map, &found->work);
    found->work += sg_grid_area(&map->cells);
    for (int tile = 0; tile < map->tiles.count; tile++)
        if (map->tiles.items[tile].entrance)
            add_marked(&finder, tile);
    bool marked = found->count;
    for (int cell = 0; cell < sg_grid_area(&map->cells) && !marked; cell++)
        if (visit_part(&finder, cell))
            add_default(&finder);
    find_walled_in(&finder);
    EACH_POINT (at, sg_rect_of(&map->cells))
        if (sg_picture_tile(map, at)->crystal && !has_free_way(&finder, at))
            note(&found->barred_crystal, at);
    sg_grid_free(&finder.kinds);
    sg_flood_free(&finder.part);
    sg_flood_free(&finder.area);
    return finder.found;
}
