/* Arithmetic on rooms. */
#ifndef SG_MAPGEN_RECT_H
#define SG_MAPGEN_RECT_H

#include "base/number.h"
#include "base/random.h"
#include "grid/grid.h"

/* Sets `at` to each cell of a rectangle that is not empty, row by row. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot stand in parentheses */
#define EACH_POINT(at, rect)                                                                       \
    for (struct sg_point at = {(rect).x, (rect).y}; at.y < (rect).y + (rect).h;                    \
         at = sg_rect_next(rect, at))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline struct sg_point sg_rect_next(struct rect rect, struct sg_point at)
{
    return at.x + 1 < rect.x + rect.w ? (struct sg_point){at.x + 1, at.y}
                                      : (struct sg_point){rect.x, at.y + 1};
}

static inline struct rect sg_rect_of(const struct grid *grid)
{
    return (struct rect){0, 0, grid->width, grid->height};
}

static inline struct rect sg_rect_grow(struct rect rect, int by)
{
    return (struct rect){rect.x - by, rect.y - by, rect.w + 2 * by, rect.h + 2 * by};
}

/* The cell of the rectangle that is nearest to `to`. */
static inline struct sg_point sg_rect_nearest(struct rect rect, struct sg_point to)
{
    return (struct sg_point){sg_clamp(to.x, rect.x, rect.x + rect.w - 1),
                             sg_clamp(to.y, rect.y, rect.y + rect.h - 1)};
}

/* Whether any cell of the rectangle has any of these bits. */
static inline bool sg_rect_any(const struct grid *grid, struct rect rect, unsigned bits)
{
    EACH_POINT (at, rect)
        if (sg_grid_any(grid, at, bits))
            return true;
    return false;
}

/* Two statements, because compilers may evaluate an initializer's random calls in any order. */
static inline struct sg_point sg_rect_random(struct rect rect, struct random *random)
{
    int x = rect.x + sg_random_below(random, rect.w);
    return (struct sg_point){x, rect.y + sg_random_below(random, rect.h)};
}

/* The eight orientations of a picture are the combinations of these bits. */
enum orientation { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4, ORIENTATIONS = 8 };

/* A picture is laid over `rect` in some orientation. Returns the picture's cell under `at`. */
static inline struct sg_point sg_picture_cell(struct rect rect, enum orientation orientation,
                                              struct sg_point at)
{
    int x = orientation & FLIP_COLUMNS ? rect.x + rect.w - 1 - at.x : at.x - rect.x;
    int y = orientation & FLIP_ROWS ? rect.y + rect.h - 1 - at.y : at.y - rect.y;
    return orientation & TRANSPOSE ? (struct sg_point){y, x} : (struct sg_point){x, y};
}

#endif
