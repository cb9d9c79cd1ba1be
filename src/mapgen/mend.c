/* Mending a room that wave function collapse left in pieces. */
#include <limits.h>

#include "mapgen/sketch.h"

enum {
    LARGEST_POCKET = 2, /* cells; a larger piece is worth a doorway */
    MOST_CHANGED = 25,  /* percent of the room's cells */
    NO_TILE = -1,
};

/* The cheapest opening is made, and chance decides between equals. */
enum { COST_OF_CHANCE = 8, COST_AT_WALL_END = 8, COST_OF_CELL = 16 };

struct mender {
    struct sketch *sketch;
    struct draft *draft;
    const struct room_wave *fitted;
    const struct grid *pins;
    struct flood piece; /* the connected free cells that are being looked at */
    int bare_tile;      /* the commonest in the sample */
    int changes_left;
};

/* A straight run of barred cells between two pieces. */
struct opening {
    struct sg_point from; /* the free cell before it */
    enum sg_direction direction;
    int length, cost;
};

static const struct flood_rule walking = {.blocked = MARKS_BARRED, .gait = GAIT_ORTHOGONAL};

static const struct tile_spec *tile_spec(const struct mender *mender, int tile)
{
    return &mender->fitted->theme->sample.tiles.items[tile];
}

static int tile_at(const struct mender *mender, struct sg_point at)
{
    return mender->sketch->tiles.cells[sg_grid_index(&mender->sketch->tiles, at)];
}

/* False outside the room. */
static bool has_mark(const struct mender *mender, struct sg_point at, unsigned marks)
{
    return sg_grid_has(&mender->sketch->marks, at) &&
           sg_grid_any(&mender->sketch->marks, at, marks);
}

static bool is_free(const struct mender *mender, struct sg_point at)
{
    return !sg_grid_any(&mender->sketch->marks, at, MARKS_BARRED);
}

static bool in_piece(const struct mender *mender, struct sg_point at)
{
    return sg_flood_steps(&mender->piece, &mender->sketch->marks, at) != UNREACHED;
}

static int commonest_bare_tile(const struct mender *mender)
{
    const int *counts = mender->fitted->wave.patterns->tile_counts;
    int best = NO_TILE;
    for (int tile = 0; tile < mender->fitted->theme->sample.tiles.count; tile++)
        if (counts[tile] && sg_tile_is_bare(tile_spec(mender, tile)) &&
            (best == NO_TILE || counts[tile] > counts[best]))
            best = tile;
    return best;
}

static void set_tile(struct mender *mender, struct sg_point at, int tile)
{
    struct sketch *sketch = mender->sketch;
    const struct floor_spec *floor = mender->draft->floor;
    int cell = sg_grid_index(&sketch->tiles, at);
    sketch->tiles.cells[cell] = (uint8_t)tile;
    sketch->marks.cells[cell] =
        (uint8_t)sg_terrain_marks(floor, sg_tile_terrain(floor, tile_spec(mender, tile)));
    for (int i = sketch->things.count - 1; i >= 0; i--)
        if (sg_same_point(sketch->things.items[i].at, at))
            VEC_REMOVE(sketch->things, i);
    mender->changes_left--;
}

/* Opens a cell and its mirror images, so that a symmetric room stays so. */
static void open_cell(struct mender *mender, struct sg_point at)
{
    static const enum orientation last_flip[] = {[MIRROR_NONE] = 0,
                                                 [MIRROR_COLUMNS] = FLIP_COLUMNS,
                                                 [MIRROR_BOTH] = FLIP_COLUMNS | FLIP_ROWS};
    for (enum orientation flip = 0; flip <= last_flip[mender->fitted->mirroring]; flip++) {
        struct sg_point image = sg_picture_cell(sg_rect_of(&mender->sketch->tiles), flip, at);
        if (!is_free(mender, image))
            set_tile(mender, image, mender->bare_tile);
    }
}

/* If the piece is tiny and holds nothing, it becomes more of the wall or pit beside it. */
static bool fill_pocket(struct mender *mender)
{
    const struct flood *piece = &mender->piece;
    int filling = NO_TILE;
    if (piece->count > LARGEST_POCKET)
        return false;
    for (int i = 0; i < piece->count; i++) {
        struct sg_point at = sg_grid_point(mender->pins, piece->reached[i]);
        if (sg_grid_any(mender->pins, at, true) ||
            sg_tile_spawns(tile_spec(mender, tile_at(mender, at))))
            return false;
        for (enum sg_direction direction = SG_N; direction <= SG_W; direction += 2)
            if (has_mark(mender, sg_step(at, direction), MARK_CLOSED))
                filling = tile_at(mender, sg_step(at, direction));
    }
    for (int i = 0; i < piece->count && filling != NO_TILE; i++)
        set_tile(mender, sg_grid_point(mender->pins, piece->reached[i]), filling);
    return filling != NO_TILE;
}

/* Its cost is INT_MAX if it does not lead to another piece. */
static struct opening probe(struct mender *mender, struct sg_point from,
                            enum sg_direction direction)
{
    struct opening opening = {from, direction, 0, INT_MAX};
    struct sg_point at = sg_step(from, direction);
    for (; has_mark(mender, at, MARKS_BARRED); at = sg_step(at, direction))
        opening.length++;
    if (!is_free(mender, at) || in_piece(mender, at))
        return opening;
    opening.cost =
        COST_OF_CELL * opening.length + sg_random_below(&mender->draft->random, COST_OF_CHANCE);
    /* A doorway looks best with free ground beside it, and not in a corner. */
    for (int eighths = -2; eighths <= 2; eighths += 4)
        if (!is_free(mender, sg_step(from, sg_turn(direction, eighths))) ||
            !is_free(mender, sg_step(at, sg_turn(direction, eighths))))
            opening.cost += COST_AT_WALL_END / 2;
    return opening;
}

/* Where no straight run leads out of the piece, it grows by one cell towards another. */
static void grow_towards(struct mender *mender, struct sg_point target)
{
    struct sg_point nearest = NOWHERE;
    for (int i = 0; i < mender->piece.count; i++) {
        struct sg_point at = sg_grid_point(mender->pins, mender->piece.reached[i]);
        if (!i || sg_manhattan(at, target) < sg_manhattan(nearest, target))
            nearest = at;
    }
    if (nearest.x != target.x)
        nearest.x += sg_sign(target.x - nearest.x);
    else
        nearest.y += sg_sign(target.y - nearest.y);
    open_cell(mender, nearest);
}

static void open_piece(struct mender *mender, struct sg_point elsewhere)
{
    struct opening best = {.cost = INT_MAX};
    for (int i = 0; i < mender->piece.count; i++)
        for (enum sg_direction direction = SG_N; direction <= SG_W; direction += 2) {
            struct opening opening =
                probe(mender, sg_grid_point(mender->pins, mender->piece.reached[i]), direction);
            best = opening.cost < best.cost ? opening : best;
        }
    if (best.cost == INT_MAX)
        grow_towards(mender, elsewhere);
    for (struct sg_point at = best.from; best.length--;) {
        at = sg_step(at, best.direction);
        open_cell(mender, at);
    }
}

/* Joins or fills one piece. False if there is only the piece around `anchor`. */
static bool mend_a_piece(struct mender *mender, struct sg_point anchor)
{
    const struct grid *marks = &mender->sketch->marks;
    sg_flood(&mender->piece, marks, anchor, walking);
    EACH_POINT (at, sg_rect_of(marks)) {
        if (!is_free(mender, at) || in_piece(mender, at))
            continue;
        sg_flood(&mender->piece, marks, at, walking);
        if (!fill_pocket(mender))
            open_piece(mender, anchor);
        return true;
    }
    return false;
}

/* Takes away one thing that nobody could get to. False if there is none. */
static bool clear_a_stranded_thing(struct mender *mender, struct sg_point anchor)
{
    const struct grid *marks = &mender->sketch->marks;
    sg_flood(&mender->piece, marks, anchor,
             (struct flood_rule){.blocked = MARK_CLOSED, .gait = GAIT_ORTHOGONAL});
    EACH (placed, mender->sketch->things)
        if (!in_piece(mender, placed->at) ||
            (placed->thing->traits & TRAIT_CHEST &&
             sg_same_point(sg_free_side(marks, placed->at), NOWHERE))) {
            set_tile(mender, placed->at, mender->bare_tile);
            return true;
        }
    return false;
}

/* Returns one of the pinned cells, or else any free cell, or NOWHERE. */
static struct sg_point clear_pins(struct mender *mender)
{
    struct sg_point anchor = NOWHERE;
    EACH_POINT (at, sg_rect_of(mender->pins)) {
        bool pinned = sg_grid_any(mender->pins, at, true);
        if (pinned && !sg_tile_is_bare(tile_spec(mender, tile_at(mender, at))))
            set_tile(mender, at, mender->bare_tile);
        if (pinned || (is_free(mender, at) && sg_same_point(anchor, NOWHERE)))
            anchor = at;
    }
    return anchor;
}

bool sg_sketch_mend(struct sketch *sketch, struct draft *draft, const struct room_wave *fitted,
                    const struct grid *pins)
{
    struct mender mender = {sketch, draft, fitted, pins,
                            .changes_left = sg_grid_area(pins) * MOST_CHANGED / 100};
    mender.bare_tile = commonest_bare_tile(&mender);
    struct sg_point anchor = mender.bare_tile == NO_TILE ? NOWHERE : clear_pins(&mender);
    if (sg_same_point(anchor, NOWHERE))
        return false;
    while (mender.changes_left >= 0 &&
           (mend_a_piece(&mender, anchor) || clear_a_stranded_thing(&mender, anchor)))
        continue;
    sg_flood_free(&mender.piece);
    return mender.changes_left >= 0;
}
