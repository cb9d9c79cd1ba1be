/* Moving, by the same rules for the player and for monsters. */
#ifndef SG_WORLD_MOVE_H
#define SG_WORLD_MOVE_H

#include "world/world.h"

enum travel { BY_FORCE, BY_FOOT, BY_ROLL };

/* Moves a creature and lets it and the cell know. Whatever lands in a pit dies, by `blame`. */
void sg_move(struct world *world, struct entity *mover, struct sg_point to, enum travel travel,
             struct entity *blame);

/* Sends the events of a move that was made with sg_place(). */
void sg_arrive(struct world *world, struct entity *mover, struct sg_point from, enum travel travel);

/* How long a step onto a cell takes. */
int sg_step_time(const struct world *world, const struct entity *walker, struct sg_point to);

/* Where a push of some cells would leave a creature. The player stops at the edge of a pit. */
struct sg_point sg_push_end(const struct world *world, const struct entity *pushed,
                            enum sg_direction direction, int cells);

/* The nearest cell with none of these bits, not beyond a wall; NOWHERE if there is none. */
struct sg_point sg_nearest_without(struct world *world, struct sg_point near, unsigned bits);

/* Wakes those within so many steps. Walls stop it. */
void sg_make_noise(struct world *world, struct sg_point at, int steps);

/* A monster's next cell on the way to a goal, or away from it; its own if there is none. */
struct sg_point sg_way_towards(struct world *world, const struct entity *walker,
                               struct sg_point goal, enum gait gait);
struct sg_point sg_way_from(const struct world *world, const struct entity *walker,
                            struct sg_point threat);

#endif
