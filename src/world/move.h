/* Moving, by the same rules for the player and for monsters. */
#ifndef SG_WORLD_MOVE_H
#define SG_WORLD_MOVE_H

#include "world/world.h"

enum travel { BY_FORCE, BY_FOOT, BY_ROLL };

/* Moves a creature and lets it and the cell know. Whatever lands in a pit dies, by `blame`. */
void sg_move(struct world *world, struct entity *mover, struct sg_point to, enum travel travel,
             struct entity *blame);

/* Moves a creature to a cell, and whoever stands there to where it was. */
void sg_trade_places(struct world *world, struct entity *mover, struct sg_point to,
                     enum travel travel);

/* Puts something new in a cell, or near it if it needs the room. A creature comes awake, and
 * waits a turn. With no room it is destroyed, and this returns false. */
bool sg_appear(struct world *world, struct entity *entity, struct sg_point near);

/* The same, and a creature that is seen to appear is announced. */
void sg_rise(struct world *world, struct entity *entity, struct sg_point near);

/* The closed thing in a cell, or NULL; and an attempt to open it. */
struct entity *sg_closed_at(const struct world *world, struct sg_point at);
void sg_open_cell(struct world *world, struct entity *opener, struct sg_point at);

/* How long a step onto a cell takes. */
int sg_step_time(const struct world *world, const struct entity *walker, struct sg_point to);

/* A roll is never free. */
int sg_roll_energy(const struct world *world, const struct entity *roller);
int sg_roll_cells(const struct world *world, const struct entity *roller);

/* Whether the open neighbours of a cell are still joined to each other once it is blocked. */
bool sg_can_be_walked_round(const struct world *world, struct sg_point at);

/* Whether something pushable could be pushed into a cell, which may be a pit. */
bool sg_block_fits(const struct world *world, const struct entity *block, struct sg_point to);

/* Where a push of some cells away from `origin` would leave a creature; below zero it is a pull.
 * The player stops at the edge of a pit. */
struct sg_point sg_push_end(const struct world *world, const struct entity *pushed,
                            struct sg_point origin, int cells);

/* The nearest cell with room for an entity, not beyond a wall; NOWHERE if there is none. */
struct sg_point sg_room_for(struct world *world, const struct entity *entity, struct sg_point near);

/* Wakes those within so many steps. Walls stop it. */
void sg_make_noise(struct world *world, struct sg_point at, int steps);

/* A monster's next cell on the way to a goal, or away from it; its own if there is none. */
struct sg_point sg_way_towards(struct world *world, const struct entity *walker,
                               struct sg_point goal, enum gait gait);
struct sg_point sg_way_from(const struct world *world, const struct entity *walker,
                            struct sg_point threat);

#endif
