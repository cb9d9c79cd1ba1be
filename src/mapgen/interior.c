#include "mapgen/interior.h"

#include "mapgen/sketch.h"

enum {
    MOST_ATTEMPTS = 12,     /* for each way of mirroring */
    CELLS_ATTEMPTED = 4096, /* over all attempts, so a very large room gets fewer of them */
    GOOD_LIKENESS = 75,     /* a result this good ends the search */
    FAIR_LIKENESS = 40,     /* below this, a less symmetric room is tried as well */
    MENDING_PENALTY = 10, /* off the likeness, so that a room which needs no mending is preferred */
};

/* The search for the best sketch of one room. */
struct search {
    struct draft *draft;
    const struct room *room;
    struct grid pins;
    struct sketch next, best;
    struct flood flood;
};

static const struct tile_spec *tile_of(const struct search *search, const struct grid *tiles,
                                       struct sg_point at)
{
    return &search->room->theme->sample.tiles.items[tiles->cells[sg_grid_index(tiles, at)]];
}

/* How like the sample a room is, from 0 to 100. Each kind of tile scores its frequency in the room
 * as a percentage of that in the sample, at most 100, and the scores are averaged. Bare ground is
 * left out, so an empty room scores 0, unless the sample is empty too. */
static int likeness(const struct room_wave *fitted, const struct grid *tiles)
{
    const struct theme_spec *theme = fitted->theme;
    const int *in_sample = fitted->wave.patterns->tile_counts;
    int in_room[FRAME] = {0}, kinds = 0, sum = 0;
    for (int i = 0; i < sg_grid_area(tiles); i++)
        in_room[tiles->cells[i]]++;
    for (int i = 0; i < theme->sample.tiles.count; i++) {
        const struct tile_spec *tile = &theme->sample.tiles.items[i];
        if (!in_sample[i] || !(tile->terrain || tile->wall || sg_tile_spawns(tile)))
            continue;
        int64_t got = (int64_t)in_room[i] * fitted->wave.patterns->sample_area;
        int64_t expected = (int64_t)in_sample[i] * sg_grid_area(tiles);
        sum += got >= expected ? 100 : (int)((100 * got + expected - 1) / expected);
        kinds++;
    }
    return kinds ? (sum + kinds - 1) / kinds : 100;
}

static void roll_things(struct search *search, struct sketch *sketch)
{
    struct draft *draft = search->draft;
    struct habitat habitat = {draft->depth, .theme = search->room->theme};
    thing_list rolled = {0};
    sketch->things.count = 0;
    EACH_POINT (at, sg_rect_of(&sketch->tiles)) {
        const struct tile_spec *tile = tile_of(search, &sketch->tiles, at);
        unsigned marks = sg_terrain_marks(draft->floor, sg_tile_terrain(draft->floor, tile));
        rolled.count = 0;
        sg_spawn_roll(tile->spawn, habitat, &draft->random, &rolled);
        if (rolled.count && !(marks & MARK_CLOSED)) {
            VEC_PUSH(sketch->things, (struct placement){.at = at, .thing = rolled.items[0]});
            marks |= sg_is_obstacle(rolled.items[0]) ? MARK_OBSTACLE : 0;
        }
        sketch->marks.cells[sg_grid_index(&sketch->marks, at)] = (uint8_t)marks;
    }
    VEC_FREE(rolled);
}

/* Whether some cells are not blocked, and orthogonal steps join all of those. */
static bool is_connected(struct flood *flood, const struct grid *marks, unsigned blocked)
{
    int open = 0, last = 0;
    for (int cell = 0; cell < sg_grid_area(marks); cell++)
        if (!(marks->cells[cell] & blocked)) {
            open++;
            last = cell;
        }
    sg_flood(flood, marks, sg_grid_point(marks, last),
             (struct flood_rule){.blocked = blocked, .gait = GAIT_ORTHOGONAL});
    return flood->count == open;
}

/* Whether every free cell and every chest can be reached, and no obstacle is walled in. */
static bool is_playable(struct search *search, const struct sketch *sketch)
{
    EACH (thing, sketch->things)
        if (thing->thing->traits & TRAIT_CHEST &&
            sg_same_point(sg_free_side(&sketch->marks, thing->at), NOWHERE))
            return false;
    return is_connected(&search->flood, &sketch->marks, MARKS_BARRED) &&
           is_connected(&search->flood, &sketch->marks, MARK_CLOSED);
}

/* Whether every pinned cell came out bare, as it need not if the wave was given no pins. */
static bool obeys_pins(const struct search *search, const struct sketch *sketch)
{
    EACH_POINT (at, sg_rect_of(&search->pins))
        if (sg_grid_any(&search->pins, at, true) &&
            !sg_tile_is_bare(tile_of(search, &sketch->tiles, at)))
            return false;
    return true;
}

/* Leaves the likeness at 0 if the sketch cannot be mended. */
static void mend(struct search *search, struct sketch *sketch, const struct room_wave *fitted)
{
    bool mended =
        fitted->theme->mend && sg_sketch_mend(sketch, search->draft, fitted, &search->pins);
    sketch->likeness = mended ? likeness(fitted, &sketch->tiles) : 0;
    if (sketch->likeness)
        sketch->likeness = sg_max(sketch->likeness - MENDING_PENALTY, 1);
}

/* Keeps the attempt if it is playable, and more like the sample than any before. */
static void attempt(struct search *search, const struct room_wave *fitted)
{
    struct sketch *sketch = &search->next;
    if (!sg_room_wave_paint(fitted, &search->draft->random, &sketch->tiles))
        return;
    sketch->likeness = likeness(fitted, &sketch->tiles);
    if (sketch->likeness <= search->best.likeness)
        return;
    roll_things(search, sketch);
    if (!is_playable(search, sketch) || !obeys_pins(search, sketch))
        mend(search, sketch, fitted);
    if (sketch->likeness > search->best.likeness) {
        struct sketch beaten = search->best;
        search->best = *sketch;
        search->next = beaten;
    }
}

static void attempt_with(struct search *search, const struct patterns *patterns,
                         const struct grid *pins, enum mirroring mirroring)
{
    struct room_wave fitted;
    int left = sg_clamp(CELLS_ATTEMPTED / sg_grid_area(&search->pins), 2, MOST_ATTEMPTS);
    if (sg_room_wave_init(&fitted, search->room->theme, patterns, pins, mirroring))
        while (left-- && search->best.likeness < GOOD_LIKENESS)
            attempt(search, &fitted);
    sg_wave_free(&fitted.wave);
}

/* For a sample that cannot have bare cells just where this room needs them. Mending clears them. */
static void attempt_unpinned(struct search *search, const struct patterns *patterns)
{
    struct grid no_pins = sg_grid_new(search->pins.width, search->pins.height);
    attempt_with(search, patterns, &no_pins, MIRROR_NONE);
    sg_grid_free(&no_pins);
}

static void build(struct search *search, const struct sketch *sketch)
{
    struct draft *draft = search->draft;
    struct sg_point corner = {search->room->rect.x, search->room->rect.y};
    EACH_POINT (at, sg_rect_of(&sketch->tiles))
        sg_draft_paint(draft, sg_point_add(corner, at),
                       sg_tile_terrain(draft->floor, tile_of(search, &sketch->tiles, at)));
    EACH (thing, sketch->things) {
        sg_draft_put(draft, (struct placement){.at = sg_point_add(corner, thing->at),
                                               .thing = thing->thing});
        if (thing->thing->traits & TRAIT_CHEST)
            sg_mark(draft, sg_point_add(corner, sg_free_side(&sketch->marks, thing->at)),
                    MARK_TAKEN);
    }
}

/* The cells that must stay bare: the entrances, and the place of the centerpiece. */
static struct grid pins_of(const struct draft *draft, const struct room *room)
{
    struct grid pins = sg_grid_new(room->rect.w, room->rect.h);
    uint8_t *pin = pins.cells;
    EACH_POINT (at, room->rect)
        *pin++ = sg_marked(draft, at, MARK_TAKEN) ||
                 (room->theme->centerpiece && sg_same_point(at, sg_rect_centre(room->rect)));
    return pins;
}

static struct sketch new_sketch(struct rect rect)
{
    return (struct sketch){.tiles = sg_grid_new(rect.w, rect.h),
                           .marks = sg_grid_new(rect.w, rect.h)};
}

static void free_sketch(struct sketch *sketch)
{
    sg_grid_free(&sketch->tiles);
    sg_grid_free(&sketch->marks);
    VEC_FREE(sketch->things);
}

bool sg_fill_interior(struct draft *draft, const struct room *room, const struct patterns *patterns)
{
    struct search search = {.draft = draft,
                            .room = room,
                            .pins = pins_of(draft, room),
                            .next = new_sketch(room->rect),
                            .best = new_sketch(room->rect)};
    if (room->theme->symmetry >= 4)
        attempt_with(&search, patterns, &search.pins, MIRROR_BOTH);
    if (room->theme->symmetry >= 2 && search.best.likeness < FAIR_LIKENESS)
        attempt_with(&search, patterns, &search.pins, MIRROR_COLUMNS);
    if (search.best.likeness < FAIR_LIKENESS)
        attempt_with(&search, patterns, &search.pins, MIRROR_NONE);
    if (room->theme->mend && !search.best.likeness)
        attempt_unpinned(&search, patterns);
    bool filled = search.best.likeness > 0;
    if (filled)
        build(&search, &search.best);
    sg_grid_free(&search.pins);
    free_sketch(&search.next);
    free_sketch(&search.best);
    sg_flood_free(&search.flood);
    return filled;
}
