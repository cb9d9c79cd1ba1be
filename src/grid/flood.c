#include "grid/flood.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"

static void reset(struct flood *flood, int area)
{
    if (flood->area != area) {
        flood->area = area;
        flood->steps = sg_resize(flood->steps, (size_t)area * sizeof *flood->steps);
        flood->reached = sg_resize(flood->reached, (size_t)area * sizeof *flood->reached);
        for (int i = 0; i < area; i++)
            flood->steps[i] = UNREACHED;
    } else {
        for (int i = 0; i < flood->count; i++)
            flood->steps[flood->reached[i]] = UNREACHED;
    }
    flood->count = 0;
}

static void reach(struct flood *flood, int cell, int steps)
{
    flood->steps[cell] = steps;
    flood->reached[flood->count++] = cell;
}

struct sg_point sg_flood(struct flood *flood, const struct grid *grid, struct sg_point origin,
                         struct flood_rule rule)
{
    const int first = rule.gait == GAIT_DIAGONAL, stride = rule.gait == GAIT_ANY ? 1 : 2;
    const int target =
        rule.target && sg_grid_has(grid, *rule.target) ? sg_grid_index(grid, *rule.target) : -1;
    const struct rect inland = {1, 1, grid->width - 2, grid->height - 2};
    int offsets[SG_DIRECTIONS];
    for (int direction = 0; direction < SG_DIRECTIONS; direction++)
        offsets[direction] = sg_grid_index(grid, sg_offsets[direction]);
    reset(flood, sg_grid_area(grid));
    if (sg_grid_has(grid, origin))
        reach(flood, sg_grid_index(grid, origin), 0);

    const uint8_t *cells = grid->cells;
    const int *steps = flood->steps;
    for (int next = 0; next < flood->count; next++) {
        int from = flood->reached[next];
        if (rule.limit && steps[from] == rule.limit)
            break;
        if (next > 0 && cells[from] & rule.ends)
            continue;
        struct sg_point at = sg_grid_point(grid, from);
        bool on_edge = !sg_rect_has(inland, at);
        for (int direction = first; direction < SG_DIRECTIONS; direction += stride) {
            int to = from + offsets[direction];
            if ((on_edge && !sg_grid_has(grid, sg_point_add(at, sg_offsets[direction]))) ||
                steps[to] != UNREACHED || (cells[to] & rule.blocked && to != target))
                continue;
            reach(flood, to, steps[from] + 1);
            if (to == target || cells[to] & rule.goal)
                return sg_grid_point(grid, to);
        }
    }
    return NOWHERE;
}

struct sg_point sg_flood_back(const struct flood *flood, const struct grid *grid, enum gait gait,
                              struct sg_point at)
{
    struct sg_point origin = sg_grid_point(grid, flood->reached[0]), best = at;
    int before = sg_flood_steps(flood, grid, at) - 1, best_distance = INT_MAX;
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
        struct sg_point from = sg_step(at, direction);
        if (sg_gait_allows(gait, direction) && sg_flood_steps(flood, grid, from) == before &&
            sg_distance_squared(from, origin) < best_distance) {
            best = from;
            best_distance = sg_distance_squared(from, origin);
        }
    }
    return best;
}

void sg_flood_free(struct flood *flood)
{
    free(flood->steps);
    free(flood->reached);
    *flood = (struct flood){0};
}
