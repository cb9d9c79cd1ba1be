/* A plan in the making, and the steps that make it.
 *
 * A cell is free if it has neither bit of MARKS_BARRED. Every step keeps all free cells connected
 * by orthogonal moves, and the goals are put on free cells, so every floor can be won. */
#ifndef SG_MAPGEN_DRAFT_H
#define SG_MAPGEN_DRAFT_H

#include "grid/flood.h"
#include "mapgen/plan.h"
#include "mapgen/rect.h"
#include "mapgen/table.h"

/* A room at least this large is given a theme. */
enum { THEMED_WIDTH = 7, THEMED_HEIGHT = 5 };

enum mark {
    MARK_CLOSED = 1 << 0,   /* rock, wall or pit */
    MARK_OBSTACLE = 1 << 1, /* holds something that the player must not have to pass */
    MARK_TAKEN = 1 << 2,    /* nothing more is put here */
    MARK_ROUGH = 1 << 3,    /* walkable, but not the floor's own ground */
    MARK_ROOM = 1 << 4,
    MARK_ROW_WALL = 1 << 5,    /* in a room's north or south wall, corners included */
    MARK_COLUMN_WALL = 1 << 6, /* in a west or east one */
    MARK_PREFAB = 1 << 7,      /* in a prefab's room or its walls */
    MARKS_BARRED = MARK_CLOSED | MARK_OBSTACLE,
};

/* A floor that cannot be laid out is tried again with fewer prefabs. */
enum prefab_demand { ALL_PREFABS, REQUIRED_PREFABS, NO_PREFABS };

/* The place kept for a prefab, until it is joined to the other rooms. */
struct prefab_site {
    const struct room_choice *choice;
    struct rect rect;
    bool turned; /* by a quarter */
    bool required;
};

struct draft {
    struct plan *plan;
    const struct floor_spec *floor;
    int depth;
    bool last;
    struct random random;
    struct grid marks;
    struct grid detours; /* by cell, the fewest steps that visiting it adds to a walk to a goal */
    struct flood flood;  /* scratch space */
    enum prefab_demand demand;
    VEC(struct prefab_site) sites;
    VEC(struct sg_point) crystal_spots; /* in prefabs, and still without a crystal */
    const struct room_choice *misfit;   /* the prefab that made this draft fail, if one did */
};

/* The steps, in order; prefab.h has more. After one fails, the draft must be thrown away. */
void sg_lay_fixed(struct draft *draft);
bool sg_lay_rooms(struct draft *draft);
bool sg_lay_labyrinth(struct draft *draft);
void sg_raise_walls(struct draft *draft);
bool sg_choose_vaults(struct draft *draft);
void sg_fill_interiors(struct draft *draft);
void sg_hang_doors(struct draft *draft);
bool sg_place_goals(struct draft *draft);
bool sg_furnish(struct draft *draft);

static inline bool sg_marked(const struct draft *draft, struct sg_point at, unsigned marks)
{
    return sg_grid_any(&draft->marks, at, marks);
}

static inline void sg_mark(struct draft *draft, struct sg_point at, unsigned marks)
{
    draft->marks.cells[sg_grid_index(&draft->marks, at)] |= marks;
}

static inline bool sg_is_themed_size(struct rect rect)
{
    return rect.w >= THEMED_WIDTH && rect.h >= THEMED_HEIGHT;
}

/* Rounds down to an odd length, but not below `least`, so that a room has a middle cell. */
static inline int sg_odd_length(int length, int least)
{
    return length % 2 == 0 && length > least ? length - 1 : length;
}

/* The marks that a terrain brings to its cell. */
unsigned sg_terrain_marks(const struct floor_spec *floor, const struct terrain_spec *terrain);
const struct terrain_spec *sg_tile_terrain(const struct floor_spec *floor,
                                           const struct tile_spec *tile);

/* A draft of solid rock, with a new plan. Freeing the draft leaves the plan. */
struct draft sg_draft_new(struct plan *plan, const struct floor_spec *floor, int width, int height);
void sg_draft_free(struct draft *draft);

void sg_draft_paint(struct draft *draft, struct sg_point at, const struct terrain_spec *terrain);

/* A random room size within the floor's limits, at 0,0. Most are large enough for a theme; those of
 * the second function all are, if the limits allow. */
struct rect sg_draft_room_size(struct draft *draft);
struct rect sg_draft_themed_size(struct draft *draft);
void sg_draft_add_room(struct draft *draft, struct rect rect);

/* Whether there are enough rooms, counting the prefabs, and those are at most half. */
bool sg_draft_has_enough_rooms(const struct draft *draft);

/* Whether it is a lock, a hazard, or something solid or hostile that never moves. */
bool sg_is_obstacle(const struct thing_spec *thing);

/* A free cell one orthogonal step away, or NOWHERE. */
struct sg_point sg_free_side(const struct grid *marks, struct sg_point at);

/* Bars a free cell and reserves one beside it, unless that would cut the floor in two. */
bool sg_draft_try_to_bar(struct draft *draft, struct sg_point at);

/* Places a thing without any check. */
void sg_draft_put(struct draft *draft, struct placement placement);

/* Places it only if the cell is empty and the free cells stay connected. For an obstacle, a free
 * cell beside it is reserved, so that it can be reached. */
bool sg_draft_try_put(struct draft *draft, struct placement placement);

/* Tries the cells of `within`, those nearest to `placement.at` first. */
bool sg_draft_put_near(struct draft *draft, struct placement placement, struct rect within);

#endif
