/* The words that every layer of Sandglass shares: places, directions and colours. */
#ifndef SANDGLASS_BASICS_H
#define SANDGLASS_BASICS_H

#define SG_VERSION "2.0.0"

#pragma GCC visibility push(default)

/* x runs right and y down, from 0. */
struct sg_point {
    int x, y;
};

enum sg_direction { SG_N, SG_NE, SG_E, SG_SE, SG_S, SG_SW, SG_W, SG_NW };
enum { SG_DIRECTIONS = 8 };

/* Colours are roles. A front end chooses how each looks on its terminal. */
enum sg_color {
    SG_COLOR_PLAIN,
    SG_COLOR_SAND,
    SG_COLOR_STONE,
    SG_COLOR_WATER,
    SG_COLOR_GOLD,
    SG_COLOR_PLANT,
    SG_COLOR_CLAY,
    SG_COLOR_FIRE,
    SG_COLOR_BLOOD,
    SG_COLOR_VENOM,
    SG_COLOR_CRYSTAL,
    SG_COLOR_MAGIC,
    SG_COLOR_BONE,
    SG_COLOR_SHADOW,
};
enum { SG_COLORS = SG_COLOR_SHADOW + 1 };

/* How a floor looks by torchlight, in numbers of a terminal's fixed colours, 16 to 255. Each is 0
 * where the floor leaves it to the front end. */
struct sg_palette {
    int wall_near, wall_middle, wall_far;
    int ground_near, ground_far;
    int mortar, specks; /* the glyphs of the wall, and of the ground */
    int memory;         /* the glyphs of what is out of sight */
};

/* The cell one step from `from`. */
struct sg_point sg_step(struct sg_point from, enum sg_direction direction);

/* The number of steps between two cells on open ground. A diagonal is one step. */
int sg_steps_between(struct sg_point a, struct sg_point b);

#pragma GCC visibility pop

#endif
