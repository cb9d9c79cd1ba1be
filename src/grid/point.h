/* Arithmetic on cells. */
#ifndef SG_GRID_POINT_H
#define SG_GRID_POINT_H

#include <stdbool.h>
#include <stdlib.h>

#include <sandglass/basics.h>

#define NOWHERE ((struct sg_point){-1, -1})

/* Indexed by enum sg_direction. The even ones are orthogonal. */
extern const struct sg_point sg_offsets[SG_DIRECTIONS];

/* "n", "ne" and so on, and then NULL. */
extern const char *const sg_direction_names[SG_DIRECTIONS + 1];

/* "north", "north-east" and so on. */
extern const char *const sg_compass[SG_DIRECTIONS];

static inline bool sg_same_point(struct sg_point a, struct sg_point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline struct sg_point sg_point_add(struct sg_point a, struct sg_point b)
{
    return (struct sg_point){a.x + b.x, a.y + b.y};
}

static inline struct sg_point sg_point_sub(struct sg_point a, struct sg_point b)
{
    return (struct sg_point){a.x - b.x, a.y - b.y};
}

static inline int sg_distance_squared(struct sg_point a, struct sg_point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* The same as sg_steps_between() <= steps, for the loops of every turn. */
static inline bool sg_within(struct sg_point a, struct sg_point b, int steps)
{
    return abs(a.x - b.x) <= steps && abs(a.y - b.y) <= steps;
}

/* Clockwise by `eighths` of a circle, which may be negative. */
static inline enum sg_direction sg_turn(enum sg_direction direction, int eighths)
{
    return (enum sg_direction)(((int)direction + eighths) & 7);
}

int sg_manhattan(struct sg_point a, struct sg_point b);

/* The nearest of the eight directions; north from a cell to itself. */
enum sg_direction sg_direction_to(struct sg_point from, struct sg_point to);

/* Cell number `step` of the Bresenham line: 0 is `from`, sg_steps_between() is `to`, and the line
 * goes on beyond. The line back may take other cells. */
struct sg_point sg_line_cell(struct sg_point from, struct sg_point to, int step);

#endif
