/* The start, the stairs and the crystals, each far from all the others. */
#include "mapgen/draft.h"

enum {
    TRIES = 100,
    FULL = -1, /* the remoteness of a room that has no place for a goal */
};

struct distances {
    struct flood from_start;
    int *remoteness; /* for each room, the steps to the nearest of the start and the goals */
};

static const struct flood_rule walking = {.blocked = MARK_CLOSED};

static bool place_start(struct draft *draft)
{
    struct plan *plan = draft->plan;
    for (int try = 0; try < TRIES; try++) {
        struct room *room = &plan->rooms.items[sg_random_below(&draft->random, plan->rooms.count)];
        plan->start = sg_rect_random(room->rect, &draft->random);
        if (!room->vault &&
            !sg_marked(draft, plan->start, MARKS_BARRED | MARK_TAKEN | MARK_ROUGH)) {
            sg_mark(draft, plan->start, MARK_TAKEN);
            return true;
        }
    }
    return false;
}

static void note_remoteness(const struct draft *draft, struct distances *distances,
                            const struct flood *flood)
{
    for (int i = 0; i < draft->plan->rooms.count; i++)
        EACH_POINT (at, draft->plan->rooms.items[i].rect) {
            int steps = sg_flood_steps(flood, &draft->marks, at);
            if (steps != UNREACHED)
                distances->remoteness[i] = sg_min(distances->remoteness[i], steps);
        }
}

/* Updates the rooms' remoteness and the cells' detours for a new goal. */
static void note_goal(struct draft *draft, struct distances *distances, struct sg_point goal)
{
    const struct flood *from_goal = &draft->flood, *from_start = &distances->from_start;
    sg_flood(&draft->flood, &draft->marks, goal, walking);
    note_remoteness(draft, distances, from_goal);
    int straight = sg_flood_steps(from_start, &draft->marks, goal);
    for (int i = 0; i < from_goal->count; i++) {
        int cell = from_goal->reached[i];
        int detour = from_start->steps[cell] + from_goal->steps[cell] - straight;
        draft->detours.cells[cell] = (uint8_t)sg_min(draft->detours.cells[cell], detour);
    }
}

/* A room far from the start and the goals, or -1 if none is left. Scores are randomised, or every
 * goal would be in a corner of the map. A creature prefers a large room to fight in. */
static int remote_room(struct draft *draft, const struct distances *distances,
                       const struct thing_spec *goal)
{
    int chosen = -1, best = 0;
    for (int i = 0; i < draft->plan->rooms.count; i++) {
        const struct room *room = &draft->plan->rooms.items[i];
        int score = (distances->remoteness[i] + 1) * sg_random_between(&draft->random, 60, 100);
        if (goal->traits & TRAIT_CREATURE && sg_is_themed_size(room->rect))
            score *= 3;
        if (!room->vault && score > best) {
            best = score;
            chosen = i;
        }
    }
    return chosen;
}

/* Returns where it went, or NOWHERE. */
static struct sg_point place_goal(struct draft *draft, struct distances *distances,
                                  const struct thing_spec *goal, const struct thing_spec *holds)
{
    const struct plan *plan = draft->plan;
    for (int room; (room = remote_room(draft, distances, goal)) >= 0;) {
        struct rect rect = plan->rooms.items[room].rect;
        if (sg_draft_put_near(draft, (struct placement){sg_rect_centre(rect), goal, holds}, rect)) {
            struct sg_point at = plan->placements.items[plan->placements.count - 1].at;
            note_goal(draft, distances, at);
            return at;
        }
        distances->remoteness[room] = FULL;
    }
    return NOWHERE;
}

static bool place_crystals(struct draft *draft, struct distances *distances)
{
    const struct floor_spec *floor = draft->floor;
    for (int i = 0; i < floor->crystals && floor->crystal; i++) {
        const struct thing_spec *holder =
            i == 0 && floor->keeper ? floor->keeper : floor->crystal_chest;
        struct sg_point at = holder ? place_goal(draft, distances, holder, floor->crystal)
                                    : place_goal(draft, distances, floor->crystal, NULL);
        if (sg_same_point(at, NOWHERE))
            return false;
    }
    return true;
}

static bool place_stairs(struct draft *draft, struct distances *distances)
{
    if (draft->last || !draft->floor->stairs)
        return true;
    draft->plan->exit = place_goal(draft, distances, draft->floor->stairs, NULL);
    return !sg_same_point(draft->plan->exit, NOWHERE);
}

bool sg_place_goals(struct draft *draft)
{
    if (!place_start(draft))
        return false;
    int rooms = draft->plan->rooms.count;
    struct distances distances = {.remoteness =
                                      sg_alloc((size_t)rooms, sizeof *distances.remoteness)};
    for (int i = 0; i < rooms; i++)
        distances.remoteness[i] = sg_grid_area(&draft->marks);
    memset(draft->detours.cells, UINT8_MAX, (size_t)sg_grid_area(&draft->detours));
    sg_flood(&distances.from_start, &draft->marks, draft->plan->start, walking);
    note_remoteness(draft, &distances, &distances.from_start);
    bool placed = place_crystals(draft, &distances) && place_stairs(draft, &distances);
    sg_flood_free(&distances.from_start);
    free(distances.remoteness);
    return placed;
}
