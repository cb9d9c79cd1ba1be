#include "grid/grid.h"

#include <stdlib.h>

#include "base/memory.h"

struct grid sg_grid_new(int width, int height)
{
    return (struct grid){width, height, sg_alloc((size_t)width, (size_t)height)};
}

struct grid sg_grid_copy(const struct grid *grid)
{
    return (struct grid){grid->width, grid->height,
                         sg_copy(grid->cells, (size_t)sg_grid_area(grid))};
}

void sg_grid_free(struct grid *grid)
{
    free(grid->cells);
    *grid = (struct grid){0};
}
