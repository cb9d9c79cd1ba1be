#include "mapgen/draft.h"

#include "base/number.h"

enum {
    THEMED_PERCENT = 62,
    LONGEST_WAY_ROUND = 16, /* steps; an obstacle that takes more to walk around is refused */
};

unsigned sg_terrain_marks(const struct floor_spec *floor, const struct terrain_spec *terrain)
{
    if (terrain->solid || terrain->pit)
        return MARK_CLOSED;
    return terrain == floor->ground ? 0 : MARK_ROUGH;
}

const struct terrain_spec *sg_tile_terrain(const struct floor_spec *floor,
                                           const struct tile_spec *tile)
{
    if (tile->terrain)
        return tile->terrain;
    return tile->wall ? floor->wall : floor->ground;
}

struct draft sg_draft_new(struct plan *plan, const struct floor_spec *floor, int width, int height)
{
    *plan = (struct plan){.terrain = sg_grid_new(width, height), .exit = NOWHERE};
    struct draft draft = {.plan = plan,
                          .floor = floor,
                          .marks = sg_grid_new(width, height),
                          .detours = sg_grid_new(width, height)};
    memset(draft.marks.cells, MARK_CLOSED, (size_t)sg_grid_area(&draft.marks));
    return draft;
}

void sg_draft_free(struct draft *draft)
{
    sg_grid_free(&draft->marks);
    sg_grid_free(&draft->detours);
    sg_flood_free(&draft->flood);
    VEC_FREE(draft->sites);
    VEC_FREE(draft->crystal_spots);
}

void sg_draft_paint(struct draft *draft, struct sg_point at, const struct terrain_spec *terrain)
{
    int cell = sg_grid_index(&draft->marks, at);
    draft->plan->terrain.cells[cell] = terrain->number;
    draft->marks.cells[cell] &= ~(MARK_CLOSED | MARK_ROUGH);
    draft->marks.cells[cell] |= sg_terrain_marks(draft->floor, terrain);
}

static int themed_length(struct random *random, int themed, int least, int most)
{
    least = sg_clamp(themed, least, most);
    return sg_odd_length(sg_random_between(random, least, most), least);
}

struct rect sg_draft_themed_size(struct draft *draft)
{
    const struct floor_spec *floor = draft->floor;
    struct rect size = {0};
    size.w =
        themed_length(&draft->random, THEMED_WIDTH, floor->min_room_width, floor->max_room_width);
    size.h = themed_length(&draft->random, THEMED_HEIGHT, floor->min_room_height,
                           floor->max_room_height);
    return size;
}

struct rect sg_draft_room_size(struct draft *draft)
{
    const struct floor_spec *floor = draft->floor;
    struct random *random = &draft->random;
    if (sg_random_chance(random, THEMED_PERCENT))
        return sg_draft_themed_size(draft);
    struct rect size = {0};
    size.w = sg_random_between(random, floor->min_room_width,
                               sg_min(THEMED_WIDTH - 1, floor->max_room_width));
    size.h = sg_random_between(random, floor->min_room_height,
                               sg_min(THEMED_HEIGHT - 1, floor->max_room_height));
    return size;
}

void sg_draft_add_room(struct draft *draft, struct rect rect)
{
    VEC_PUSH(draft->plan->rooms, (struct room){.rect = rect});
    EACH_POINT (at, sg_rect_grow(rect, 1)) {
        if (at.y < rect.y || at.y == rect.y + rect.h)
            sg_mark(draft, at, MARK_ROW_WALL);
        if (at.x < rect.x || at.x == rect.x + rect.w)
            sg_mark(draft, at, MARK_COLUMN_WALL);
        if (sg_rect_has(rect, at)) {
            sg_mark(draft, at, MARK_ROOM);
            sg_draft_paint(draft, at, draft->floor->ground);
        }
    }
}

bool sg_draft_has_enough_rooms(const struct draft *draft)
{
    int rooms = draft->plan->rooms.count, prefabs = draft->sites.count;
    return rooms >= sg_max(prefabs, 1) && rooms + prefabs >= draft->floor->min_rooms;
}

bool sg_is_obstacle(const struct thing_spec *thing)
{
    if (thing->traits & (TRAIT_LOCK | TRAIT_HAZARD))
        return true;
    return thing->traits & (TRAIT_SOLID | TRAIT_HOSTILE) &&
           !(thing->traits & (TRAIT_DOOR | TRAIT_MOBILE));
}

void sg_draft_put(struct draft *draft, struct placement placement)
{
    VEC_PUSH(draft->plan->placements, placement);
    sg_mark(draft, placement.at, MARK_TAKEN);
    if (sg_is_obstacle(placement.thing))
        sg_mark(draft, placement.at, MARK_OBSTACLE);
}

/* Whether every free neighbour of `at` can be reached from `side` within `limit` steps. */
static bool sides_meet(struct draft *draft, struct sg_point at, struct sg_point side, int limit)
{
    sg_flood(&draft->flood, &draft->marks, side,
             (struct flood_rule){.blocked = MARKS_BARRED, .gait = GAIT_ORTHOGONAL, .limit = limit});
    for (enum sg_direction direction = SG_N; direction <= SG_W; direction += 2) {
        struct sg_point other = sg_step(at, direction);
        if (!sg_marked(draft, other, MARKS_BARRED) &&
            sg_flood_steps(&draft->flood, &draft->marks, other) == UNREACHED)
            return false;
    }
    return true;
}

struct sg_point sg_free_side(const struct grid *marks, struct sg_point at)
{
    for (enum sg_direction direction = SG_N; direction <= SG_W; direction += 2)
        if (!sg_grid_any(marks, sg_step(at, direction), MARKS_BARRED))
            return sg_step(at, direction);
    return NOWHERE;
}

bool sg_draft_try_to_bar(struct draft *draft, struct sg_point at)
{
    struct sg_point side = sg_free_side(&draft->marks, at);
    if (sg_same_point(side, NOWHERE))
        return false;
    sg_mark(draft, at, MARK_OBSTACLE);
    /* The short search usually succeeds, and is much cheaper. */
    if (sides_meet(draft, at, side, 4) || sides_meet(draft, at, side, LONGEST_WAY_ROUND)) {
        sg_mark(draft, side, MARK_TAKEN);
        return true;
    }
    draft->marks.cells[sg_grid_index(&draft->marks, at)] &= ~MARK_OBSTACLE;
    return false;
}

bool sg_draft_try_put(struct draft *draft, struct placement placement)
{
    unsigned unfit = MARKS_BARRED | MARK_TAKEN;
    if (!(placement.thing->traits & TRAIT_CREATURE))
        unfit |= MARK_ROUGH;
    if (sg_marked(draft, placement.at, unfit))
        return false;
    if (sg_is_obstacle(placement.thing) && !sg_draft_try_to_bar(draft, placement.at))
        return false;
    sg_draft_put(draft, placement);
    return true;
}

bool sg_draft_put_near(struct draft *draft, struct placement placement, struct rect within)
{
    struct sg_point wanted = placement.at;
    for (int distance = 0; distance < within.w + within.h; distance++)
        for (int dy = -distance; dy <= distance; dy++)
            for (int side = -1; side <= 1; side += 2) {
                struct sg_point offset = {side * (distance - abs(dy)), dy};
                placement.at = sg_point_add(wanted, offset);
                if (sg_rect_has(within, placement.at) && sg_draft_try_put(draft, placement))
                    return true;
            }
    return false;
}
