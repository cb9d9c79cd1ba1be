#include "mapgen/corridor.h"

#include <limits.h>

#include "mapgen/tunnel.h"

/* What each cell adds to the cost of a corridor. */
enum {
    COST_OFF_CENTRE = 2, /* times the squared distance of a doorway from the middle of its wall */
    COST_DIGGING = 3,
    COST_TRESPASS = 40, /* in a third room, or across another corridor */
    COST_SIDE_BY_SIDE = 300,
    COST_ALONG_WALL = 1000,
    COST_PREFAB = 4 * LARGEST_FLOOR * COST_ALONG_WALL, /* more than any L without one */
};

enum {
    WIDEST_SEARCH = 15, /* doorways tried in one wall, around its middle */
    LOOP_TRIES = 8,
    SHORTEST_LOOP = 5, /* a loop is best between rooms that are this many corridors apart */
};

/* An L: one leg runs along the row of `bend` to room `by_row`, the other along its column. */
struct elbow {
    struct rect by_row, by_column;
    struct sg_point bend;
};

struct route {
    struct elbow elbow;
    int cost;
};

/* A stretch of a lane, with both its ends. */
struct reach {
    int first, last;
};

/* A row or a column of the floor. The legs from all the bends in it overlap, so one walk outward
 * from the room costs them all. A room's lanes never lie at the floor's edge. */
struct lane {
    const uint8_t *marks;
    int ahead, aside; /* from a cell to the next, and to the one beside it */
    unsigned wall;    /* the mark of a wall that runs along it */
    struct reach room, bends;
    struct reach other_room; /* empty unless the lane crosses it */
};

static bool is_within(struct reach reach, int at)
{
    return at >= reach.first && at <= reach.last;
}

static struct reach reach_of(struct rect rect, bool along_row)
{
    return along_row ? (struct reach){rect.x, rect.x + rect.w - 1}
                     : (struct reach){rect.y, rect.y + rect.h - 1};
}

static int cell_cost(const struct lane *lane, const uint8_t *cell)
{
    if (*cell & lane->wall)
        return COST_ALONG_WALL;
    if (!(*cell & MARK_CLOSED))
        return COST_TRESPASS;
    return cell[lane->aside] & cell[-lane->aside] & MARK_CLOSED ? COST_DIGGING : COST_SIDE_BY_SIDE;
}

/* Sets the costs of the bends on one side of the room. It stops counting at `enough`. */
static void walk_lane(const struct lane *lane, int step, int enough, int *costs)
{
    int at = (step > 0 ? lane->room.last : lane->room.first) + step, cost = 0;
    int left = step > 0 ? lane->bends.last - at : at - lane->bends.first;
    for (; left >= 0 && cost < enough; left--, at += step) {
        const uint8_t *cell = lane->marks + at * lane->ahead;
        if (*cell & MARK_PREFAB)
            cost = COST_PREFAB;
        else if (!is_within(lane->other_room, at))
            cost += cell_cost(lane, cell);
        if (is_within(lane->bends, at))
            costs[at - lane->bends.first] = cost;
    }
    for (left = sg_min(left, lane->bends.last - lane->bends.first); left >= 0; left--)
        costs[step > 0 ? lane->bends.last - lane->bends.first - left : left] = cost;
}

/* What the leg from each bend costs: by lane, and then by its place in the lane. */
struct legs {
    int costs[WIDEST_SEARCH][WIDEST_SEARCH];
};

static void cost_legs(const struct draft *draft, struct elbow elbow, struct rect bends,
                      bool along_row, int enough, struct legs *legs)
{
    struct rect other_room = along_row ? elbow.by_column : elbow.by_row;
    struct reach lanes = reach_of(bends, !along_row);
    struct lane lane = {.ahead = along_row ? 1 : draft->marks.width,
                        .aside = along_row ? draft->marks.width : 1,
                        .wall = along_row ? MARK_ROW_WALL : MARK_COLUMN_WALL,
                        .room = reach_of(along_row ? elbow.by_row : elbow.by_column, along_row),
                        .bends = reach_of(bends, along_row)};
    for (int line = lanes.first; line <= lanes.last; line++) {
        lane.marks = draft->marks.cells + line * lane.aside;
        lane.other_room = is_within(reach_of(other_room, !along_row), line)
                              ? reach_of(other_room, along_row)
                              : (struct reach){0, -1};
        for (int step = -1; step <= 1; step += 2)
            walk_lane(&lane, step, sg_min(enough, COST_PREFAB), legs->costs[line - lanes.first]);
    }
}

/* The squared distances of both doorways from the middles of their walls. If the bend lies inside
 * a room, the corridor is straight. */
static int off_centre(struct elbow elbow)
{
    struct sg_point a = sg_point_sub(sg_rect_centre(elbow.by_row), elbow.bend);
    struct sg_point b = sg_point_sub(sg_rect_centre(elbow.by_column), elbow.bend);
    if (sg_rect_has(elbow.by_column, elbow.bend))
        return a.y * a.y + b.y * b.y;
    return sg_rect_has(elbow.by_row, elbow.bend) ? a.x * a.x + b.x * b.x : a.y * a.y + b.x * b.x;
}

static void try_elbows(const struct draft *draft, struct rect by_row, struct rect by_column,
                       struct route *best)
{
    int width = sg_min(by_column.w, WIDEST_SEARCH), height = sg_min(by_row.h, WIDEST_SEARCH);
    struct rect bends = {by_column.x + (by_column.w - width) / 2,
                         by_row.y + (by_row.h - height) / 2, width, height};
    struct elbow elbow = {.by_row = by_row, .by_column = by_column};
    struct legs rows = {0}, columns = {0};
    cost_legs(draft, elbow, bends, true, best->cost, &rows);
    cost_legs(draft, elbow, bends, false, best->cost, &columns);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            int cost = rows.costs[y][x] + columns.costs[x][y];
            if (cost >= best->cost)
                continue;
            elbow.bend = (struct sg_point){bends.x + x, bends.y + y};
            cost += COST_OFF_CENTRE * off_centre(elbow);
            if (cost < best->cost)
                *best = (struct route){elbow, cost};
        }
}

/* If none costs less than `limit`, only the cost is set, to that. */
static struct route best_route(const struct draft *draft, int from, int to, int limit)
{
    const struct room *rooms = draft->plan->rooms.items;
    struct route best = {.cost = limit};
    try_elbows(draft, rooms[from].rect, rooms[to].rect, &best);
    try_elbows(draft, rooms[to].rect, rooms[from].rect, &best);
    return best;
}

static struct sg_point toward(struct sg_point at, struct sg_point to)
{
    return (struct sg_point){at.x + sg_sign(to.x - at.x), at.y + sg_sign(to.y - at.y)};
}

static void dig_leg(struct draft *draft, struct sg_point bend, struct rect room)
{
    struct sg_point end = sg_rect_nearest(room, bend);
    for (struct sg_point at = bend; !sg_same_point(at, end); at = toward(at, end))
        sg_draft_paint(draft, at, draft->floor->ground);
}

static void dig_legs(struct draft *draft, struct elbow elbow)
{
    dig_leg(draft, elbow.bend, elbow.by_row);
    dig_leg(draft, elbow.bend, elbow.by_column);
}

void sg_dig_elbow(struct draft *draft, struct corridor corridor)
{
    dig_legs(draft, best_route(draft, corridor.from, corridor.to, INT_MAX).elbow);
    VEC_PUSH(draft->plan->corridors, corridor);
}

/* An L if there is one that crosses no prefab, or else a tunnel around. False if there is neither.
 */
static bool dig_corridor(struct draft *draft, struct corridor corridor)
{
    struct route route = best_route(draft, corridor.from, corridor.to, COST_PREFAB);
    if (route.cost < COST_PREFAB) {
        dig_legs(draft, route.elbow);
    } else {
        struct tunnel tunnel = sg_tunnel_find(
            draft, (struct tunnel_request){.from = draft->plan->rooms.items[corridor.from].rect,
                                           .to = corridor.to});
        if (!tunnel.cells.count)
            return false;
        sg_tunnel_dig(draft, &tunnel);
    }
    VEC_PUSH(draft->plan->corridors, corridor);
    return true;
}

static int distance(const struct plan *plan, int a, int b)
{
    return sg_manhattan(sg_rect_centre(plan->rooms.items[a].rect),
                        sg_rect_centre(plan->rooms.items[b].rect));
}

/* Prim's algorithm: each room outside the tree remembers the nearest one inside. */
bool sg_dig_tree(struct draft *draft)
{
    int count = draft->plan->rooms.count;
    struct link {
        int from, length;
        bool joined;
    } *links = sg_alloc((size_t)count, sizeof *links);
    bool dug = true;
    for (int newest = 0, left = count - 1; left > 0 && dug; left--) {
        int next = -1;
        links[newest].joined = true;
        for (int room = 0; room < count; room++) {
            if (links[room].joined)
                continue;
            int length = distance(draft->plan, newest, room);
            if (newest == 0 || length < links[room].length)
                links[room] = (struct link){newest, length, false};
            if (next < 0 || links[room].length < links[next].length)
                next = room;
        }
        dug = dig_corridor(draft, (struct corridor){links[next].from, next, true});
        newest = next;
    }
    free(links);
    return dug;
}

/* The number of corridors from one room to each, capped at SHORTEST_LOOP. */
static void count_hops(const struct plan *plan, int from, int *hops)
{
    for (int room = 0; room < plan->rooms.count; room++)
        hops[room] = room == from ? 0 : SHORTEST_LOOP;
    for (int round = 1; round < SHORTEST_LOOP; round++)
        EACH (corridor, plan->corridors) {
            hops[corridor->to] = sg_min(hops[corridor->to], hops[corridor->from] + 1);
            hops[corridor->from] = sg_min(hops[corridor->from], hops[corridor->to] + 1);
        }
}

/* Among the rooms that are the most corridors away, the nearest on the map. */
static int shortcut_from(const struct plan *plan, int from, const int *hops)
{
    int best = from;
    for (int room = 0; room < plan->rooms.count; room++)
        if (hops[room] > hops[best] ||
            (hops[room] == hops[best] && distance(plan, from, room) < distance(plan, from, best)))
            best = room;
    return best;
}

void sg_dig_loops(struct draft *draft)
{
    const struct plan *plan = draft->plan;
    int *hops = sg_alloc((size_t)plan->rooms.count, sizeof *hops);
    for (int loop = 0; loop < draft->floor->loops; loop++) {
        struct corridor best = {0};
        int least = INT_MAX;
        for (int try = 0; try < LOOP_TRIES; try++) {
            int from = sg_random_below(&draft->random, plan->rooms.count);
            count_hops(plan, from, hops);
            int to = shortcut_from(plan, from, hops);
            int cost = hops[to] > 1 ? best_route(draft, from, to, least).cost : INT_MAX;
            if (cost < least) {
                least = cost;
                best = (struct corridor){from, to, false};
            }
        }
        if (least < INT_MAX)
            dig_corridor(draft, best);
    }
    free(hops);
}
