/* Dijkstra's algorithm over cells and headings, with a queue for each cost. */
#include "mapgen/tunnel.h"

enum { STEP_COST = 1, BEND_COST = 4, FROM_START = -1 };

struct step {
    struct sg_point at;
    enum sg_direction heading;
    int previous; /* in `taken`, or FROM_START */
};

typedef VEC(struct step) step_list;

struct search {
    const struct draft *draft;
    VEC(step_list) waiting; /* by cost */
    step_list taken;
    struct grid seen; /* a bit for each heading */
};

/* Whether a corridor through this closed cell would have open ground at its side. */
static bool is_beside_open(const struct draft *draft, struct sg_point at, bool along_row)
{
    struct sg_point aside = {!along_row, along_row};
    return !sg_marked(draft, sg_point_add(at, aside), MARK_CLOSED) ||
           !sg_marked(draft, sg_point_sub(at, aside), MARK_CLOSED);
}

static bool may_dig(const struct draft *draft, struct step step)
{
    bool along_row = step.heading == SG_E || step.heading == SG_W;
    if (!sg_rect_has(sg_rect_grow(sg_rect_of(&draft->marks), -1), step.at) ||
        sg_marked(draft, step.at, along_row ? MARK_ROW_WALL : MARK_COLUMN_WALL) ||
        (sg_marked(draft, step.at, MARK_PREFAB) && step.previous != FROM_START))
        return false;
    return !sg_marked(draft, step.at, MARK_CLOSED) || !is_beside_open(draft, step.at, along_row);
}

static void offer(struct search *search, struct step step, int cost)
{
    if (!may_dig(search->draft, step))
        return;
    while (!search->waiting.items || search->waiting.count <= cost)
        VEC_PUSH(search->waiting, (step_list){0});
    VEC_PUSH(search->waiting.items[cost], step);
}

/* A doorway costs more the further it is from the middle of its wall. Distances are doubled, so
 * that both middle cells of an even wall cost the same. */
static void offer_doorways(struct search *search, struct tunnel_request request)
{
    struct rect room = request.from;
    EACH_POINT (at, room) {
        struct sg_point inside = {at.x - room.x, at.y - room.y};
        if (request.mouths && !sg_grid_any(request.mouths, inside, true))
            continue;
        for (enum sg_direction heading = SG_N; heading <= SG_W; heading += 2) {
            int off_centre = heading == SG_E || heading == SG_W ? 2 * inside.y + 1 - room.h
                                                                : 2 * inside.x + 1 - room.w;
            if (!sg_rect_has(room, sg_step(at, heading)))
                offer(search, (struct step){sg_step(at, heading), heading, FROM_START},
                      abs(off_centre));
        }
    }
}

/* False if this cell was already reached with this heading, at no higher cost. */
static bool take(struct search *search, struct step step)
{
    uint8_t *seen = &search->seen.cells[sg_grid_index(&search->seen, step.at)];
    if (*seen >> step.heading & 1)
        return false;
    *seen |= 1 << step.heading;
    VEC_PUSH(search->taken, step);
    return true;
}

static void go_on(struct search *search, struct step step, int cost)
{
    int previous = search->taken.count - 1;
    offer(search, (struct step){sg_step(step.at, step.heading), step.heading, previous},
          cost + STEP_COST);
    for (int eighths = -2; eighths <= 2; eighths += 4)
        offer(search, (struct step){step.at, sg_turn(step.heading, eighths), previous},
              cost + BEND_COST);
}

/* Fills in the room and the cost. The last step taken is then the one into the room. */
static bool run(struct search *search, struct tunnel_request request, struct tunnel *tunnel)
{
    const struct plan *plan = search->draft->plan;
    for (int cost = 0; cost < search->waiting.count; cost++)
        for (int i = 0; i < search->waiting.items[cost].count; i++) {
            struct step step = search->waiting.items[cost].items[i];
            const struct room *room = sg_marked(search->draft, step.at, MARK_ROOM)
                                          ? sg_plan_room_at(plan, step.at)
                                          : NULL;
            int number = room ? (int)(room - plan->rooms.items) : ANY_ROOM;
            if ((room && request.avoided && request.avoided[number]) || !take(search, step))
                continue;
            if (room && (request.to == ANY_ROOM || request.to == number)) {
                *tunnel = (struct tunnel){.room = number, .cost = cost};
                return true;
            }
            go_on(search, step, cost);
        }
    return false;
}

struct tunnel sg_tunnel_find(const struct draft *draft, struct tunnel_request request)
{
    struct search search = {draft, .seen = sg_grid_new(draft->marks.width, draft->marks.height)};
    struct tunnel tunnel = {0};
    offer_doorways(&search, request);
    if (run(&search, request, &tunnel))
        for (int i = search.taken.count - 1; i != FROM_START; i = search.taken.items[i].previous)
            VEC_PUSH(tunnel.cells, search.taken.items[i].at);
    EACH (steps, search.waiting)
        VEC_FREE(*steps);
    VEC_FREE(search.waiting);
    VEC_FREE(search.taken);
    sg_grid_free(&search.seen);
    return tunnel;
}

void sg_tunnel_dig(struct draft *draft, struct tunnel *tunnel)
{
    EACH (at, tunnel->cells)
        sg_draft_paint(draft, *at, draft->floor->ground);
    VEC_FREE(tunnel->cells);
}
