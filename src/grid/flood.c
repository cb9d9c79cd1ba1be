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
    int first = rule.gait == GAIT_DIAGONAL, stride = rule.gait == GAIT_ANY ? 1 : 2;
    reset(flood, sg_grid_area(grid));
    if (sg_grid_has(grid, origin))
        reach(flood, sg_grid_index(grid, origin), 0);
    for (int next = 0; next < flood->count; next++) {
        int steps = flood->steps[flood->reached[next]];
        if (rule.limit && steps == rule.limit)
            break;
        struct sg_point at = sg_grid_point(grid, flood->reached[next]);
        if (next > 0 && sg_grid_any(grid, at, rule.ends))
            continue;
        for (int direction = first; direction < SG_DIRECTIONS; direction += stride) {
            struct sg_point to = sg_point_add(at, sg_offsets[direction]);
            if (sg_flood_steps(flood, grid, to) != UNREACHED || !sg_grid_has(grid, to))
                continue;
            bool is_target = rule.target && sg_same_point(to, *rule.target);
            if (!is_target && sg_grid_any(grid, to, rule.blocked))
                continue;
            reach(flood, sg_grid_index(grid, to), steps + 1);
            if (is_target || sg_grid_any(grid, to, rule.goal))
                return to;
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
