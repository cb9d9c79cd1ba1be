#include "grid/flood.h"

#include <stdlib.h>

#include "base/memory.h"

static void drain(struct flood *flood, int area)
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

void sg_flood(struct flood *flood, const struct grid *grid, struct sg_point origin,
              struct flood_rule rule)
{
    int first = rule.gait == GAIT_DIAGONAL, stride = rule.gait == GAIT_ANY ? 1 : 2;
    drain(flood, sg_grid_area(grid));
    if (sg_grid_has(grid, origin))
        reach(flood, sg_grid_index(grid, origin), 0);
    for (int next = 0; next < flood->count; next++) {
        int steps = flood->steps[flood->reached[next]];
        if (rule.limit && steps == rule.limit)
            break;
        struct sg_point at = sg_grid_point(grid, flood->reached[next]);
        for (int direction = first; direction < SG_DIRECTIONS; direction += stride) {
            struct sg_point to = sg_point_add(at, sg_offsets[direction]);
            if (!sg_grid_any(grid, to, rule.blocked) &&
                flood->steps[sg_grid_index(grid, to)] == UNREACHED)
                reach(flood, sg_grid_index(grid, to), steps + 1);
        }
    }
}

void sg_flood_free(struct flood *flood)
{
    free(flood->steps);
    free(flood->reached);
    *flood = (struct flood){0};
}
