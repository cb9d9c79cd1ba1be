#include "grid/point.h"

#include <stdlib.h>

#include "base/number.h"

const struct sg_point sg_offsets[] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                      {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

const char *const sg_direction_names[] = {"n", "ne", "e", "se", "s", "sw", "w", "nw", NULL};

const char *const sg_compass[] = {"north", "north-east", "east", "south-east",
                                  "south", "south-west", "west", "north-west"};

struct sg_point sg_step(struct sg_point from, enum sg_direction direction)
{
    /* sg_turn() wraps an out-of-range direction, which a caller of the library may pass. */
    return sg_point_add(from, sg_offsets[sg_turn(direction, 0)]);
}

int sg_steps_between(struct sg_point a, struct sg_point b)
{
    return sg_max(abs(a.x - b.x), abs(a.y - b.y));
}

int sg_manhattan(struct sg_point a, struct sg_point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

enum sg_direction sg_direction_to(struct sg_point from, struct sg_point to)
{
    struct sg_point first = sg_point_sub(sg_line_cell(from, to, 1), from);
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++)
        if (sg_same_point(sg_offsets[direction], first))
            return direction;
    return SG_N;
}

/* How far a Bresenham line has moved along one axis after `step` steps. Halves round towards the
 * start. */
static int advance(int span, int length, int step)
{
    return sg_sign(span) * ((2 * abs(span) * step + length - 1) / (2 * length));
}

struct sg_point sg_line_cell(struct sg_point from, struct sg_point to, int step)
{
    int length = sg_steps_between(from, to);
    if (!length)
        return from;
    return (struct sg_point){from.x + advance(to.x - from.x, length, step),
                             from.y + advance(to.y - from.y, length, step)};
}
