/* The `labyrinth` layout: a recursive backtracker on a grid of chambers. */
#include "mapgen/corridor.h"
#include "mapgen/prefab.h"

enum { TRIES = 60 }; /* to find a place for a prefab */

/* A column or a row of the grid. */
struct track {
    int start, length;
};

typedef VEC(struct track) track_list;

struct labyrinth {
    track_list columns, rows;
    struct grid visited;
};

struct chamber {
    struct sg_point cell;
    int room;
};

/* Divides `span` cells into tracks of random length, with a wall between each two. */
static track_list lay_tracks(struct random *random, int span, int least, int most)
{
    track_list tracks = {0};
    for (int start = 1; start + least < span;) {
        int length = sg_min(sg_random_between(random, (least + most) / 2, most), span - 1 - start);
        length = sg_odd_length(length, least);
        VEC_PUSH(tracks, (struct track){start, length});
        start += length + 1;
    }
    return tracks;
}

/* Chambers are centred in their tracks, so the passages between them run straight. */
static struct chamber open_chamber(struct draft *draft, struct labyrinth *labyrinth,
                                   struct sg_point cell)
{
    struct track column = labyrinth->columns.items[cell.x], row = labyrinth->rows.items[cell.y];
    struct rect rect = sg_draft_room_size(draft);
    rect.w = sg_min(rect.w, column.length);
    rect.h = sg_min(rect.h, row.length);
    rect.x = column.start + column.length / 2 - rect.w / 2;
    rect.y = row.start + row.length / 2 - rect.h / 2;
    sg_draft_add_room(draft, rect);
    labyrinth->visited.cells[sg_grid_index(&labyrinth->visited, cell)] = true;
    return (struct chamber){cell, draft->plan->rooms.count - 1};
}

/* How many tracks from `first` on it takes to hold `length` cells, which are centred in them at
 * `*start`. 0 if the tracks run out. */
static int span_tracks(const track_list *tracks, int first, int length, int *start)
{
    for (int last = first; last < tracks->count; last++) {
        int begin = tracks->items[first].start;
        int spare = tracks->items[last].start + tracks->items[last].length - begin - length;
        *start = begin + spare / 2;
        if (spare >= 0)
            return last - first + 1;
    }
    return 0;
}

/* A prefab takes a block of as many chambers as it needs, and the walk goes around them. */
static bool find_prefab_place(struct draft *draft, struct rect *rect, void *layout)
{
    struct labyrinth *labyrinth = layout;
    struct grid *visited = &labyrinth->visited;
    for (int try = 0; try < TRIES; try++) {
        struct sg_point first = sg_rect_random(sg_rect_of(visited), &draft->random);
        struct rect block = {.x = first.x, .y = first.y};
        block.w = span_tracks(&labyrinth->columns, first.x, rect->w, &rect->x);
        block.h = span_tracks(&labyrinth->rows, first.y, rect->h, &rect->y);
        if (!block.w || !block.h || sg_rect_any(visited, block, true))
            continue;
        EACH_POINT (cell, block)
            visited->cells[sg_grid_index(visited, cell)] = true;
        return true;
    }
    return false;
}

static struct sg_point unvisited_neighbour(struct draft *draft, const struct grid *visited,
                                           struct sg_point cell)
{
    struct sg_point chosen = NOWHERE;
    int seen = 0;
    for (enum sg_direction direction = SG_N; direction <= SG_W; direction += 2)
        if (!sg_grid_any(visited, sg_step(cell, direction), true) &&
            sg_random_below(&draft->random, ++seen) == 0)
            chosen = sg_step(cell, direction);
    return chosen;
}

/* A depth-first walk. It keeps its own stack, as a large floor would overflow the C stack. */
static void walk(struct draft *draft, struct labyrinth *labyrinth)
{
    VEC(struct chamber) stack = {0};
    struct sg_point first = sg_rect_random(sg_rect_of(&labyrinth->visited), &draft->random);
    if (!sg_grid_any(&labyrinth->visited, first, true))
        VEC_PUSH(stack, open_chamber(draft, labyrinth, first));
    while (stack.count && draft->plan->rooms.count + draft->sites.count < draft->floor->max_rooms) {
        struct chamber here = stack.items[stack.count - 1];
        struct sg_point cell = unvisited_neighbour(draft, &labyrinth->visited, here.cell);
        if (sg_same_point(cell, NOWHERE)) {
            stack.count--;
            continue;
        }
        struct chamber next = open_chamber(draft, labyrinth, cell);
        sg_dig_elbow(draft, (struct corridor){here.room, next.room, true});
        if (!sg_random_chance(&draft->random, draft->floor->turn_back))
            VEC_PUSH(stack, next);
    }
    VEC_FREE(stack);
}

bool sg_lay_labyrinth(struct draft *draft)
{
    const struct floor_spec *floor = draft->floor;
    struct labyrinth labyrinth = {0};
    labyrinth.columns =
        lay_tracks(&draft->random, floor->width, floor->min_room_width, floor->max_room_width);
    labyrinth.rows =
        lay_tracks(&draft->random, floor->height, floor->min_room_height, floor->max_room_height);
    labyrinth.visited = sg_grid_new(labyrinth.columns.count, labyrinth.rows.count);
    if (labyrinth.columns.count && labyrinth.rows.count &&
        sg_place_prefabs(draft, find_prefab_place, &labyrinth))
        walk(draft, &labyrinth);
    VEC_FREE(labyrinth.columns);
    VEC_FREE(labyrinth.rows);
    sg_grid_free(&labyrinth.visited);
    if (!sg_draft_has_enough_rooms(draft))
        return false;
    sg_dig_loops(draft);
    return true;
}
