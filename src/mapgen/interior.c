#include "mapgen/interior.h"

#include "mapgen/room_wave.h"

enum {
    MOST_ATTEMPTS = 12,     /* for each way of mirroring */
    CELLS_ATTEMPTED = 4096, /* a very large room gets fewer */
    GOOD_LIKENESS = 75,     /* percent; no more attempts are made */
    FAIR_LIKENESS = 40,     /* no mirror is given up in the hope of more */
};

/* One attempt at a room, in the room's own coordinates. */
struct sketch {
    struct grid tiles, marks;
    VEC(struct placement) things;
    int likeness;
};

struct studio {
    struct draft *draft;
    const struct room *room;
    struct grid pins;
    struct sketch next, best;
    struct flood flood;
};

static const struct tile_spec *tile_of(const struct studio *studio, const struct grid *tiles,
                                       struct sg_point at)
{
    return &studio->room->theme->sample.tiles.items[tiles->cells[sg_grid_index(tiles, at)]];
}

/* From 0 to 100: how much of its share of the sample each kind of tile has in the room, on
 * average. Bare ground is left out, so an empty room scores 0, unless the sample is empty too. */
static int likeness(const struct room_wave *fitted, const struct grid *tiles)
{
    const struct theme_spec *theme = fitted->theme;
    const int *in_sample = fitted->wave.patterns->census;
    int in_room[FRAME] = {0}, kinds = 0, sum = 0;
    for (int i = 0; i < sg_grid_area(tiles); i++)
        in_room[tiles->cells[i]]++;
    for (int i = 0; i < theme->sample.tiles.count; i++) {
        const struct tile_spec *tile = &theme->sample.tiles.items[i];
        if (!in_sample[i] ||
            !(tile->terrain || tile->wall || tile->spawn.thing || tile->spawn.table))
            continue;
        int64_t got = (int64_t)in_room[i] * fitted->wave.patterns->sample_area;
        int64_t due = (int64_t)in_sample[i] * sg_grid_area(tiles);
        sum += got >= due ? 100 : (int)((100 * got + due - 1) / due);
        kinds++;
    }
    return kinds ? (sum + kinds - 1) / kinds : 100;
}

static void roll_things(struct studio *studio, struct sketch *sketch)
{
    struct draft *draft = studio->draft;
    struct habitat habitat = {draft->depth, studio->room->theme};
    thing_list rolled = {0};
    sketch->things.count = 0;
    EACH_POINT (at, sg_rect_of(&sketch->tiles)) {
        const struct tile_spec *tile = tile_of(studio, &sketch->tiles, at);
        unsigned marks = sg_terrain_marks(draft->floor, sg_tile_terrain(draft->floor, tile));
        rolled.count = 0;
        sg_spawn_roll(tile->spawn, habitat, &draft->random, &rolled);
        if (rolled.count && !(marks & MARK_CLOSED)) {
            VEC_PUSH(sketch->things, (struct placement){at, rolled.items[0], NULL});
            marks |= sg_is_obstacle(rolled.items[0]) ? MARK_OBSTACLE : 0;
        }
        sketch->marks.cells[sg_grid_index(&sketch->marks, at)] = (uint8_t)marks;
    }
    VEC_FREE(rolled);
}

/* Whether there are cells without those marks, and orthogonal steps join them all. */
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

static bool is_sound(struct studio *studio, const struct sketch *sketch)
{
    EACH (thing, sketch->things)
        if (thing->thing->traits & TRAIT_CHEST &&
            sg_same_point(sg_free_side(&sketch->marks, thing->at), NOWHERE))
            return false;
    return is_connected(&studio->flood, &sketch->marks, MARKS_BARRED) &&
           is_connected(&studio->flood, &sketch->marks, MARK_CLOSED);
}

/* Keeps the attempt if it is sound, and more like the sample than any before. */
static void attempt(struct studio *studio, const struct room_wave *fitted)
{
    struct sketch *sketch = &studio->next;
    if (!sg_room_wave_paint(fitted, &studio->draft->random, &sketch->tiles))
        return;
    sketch->likeness = likeness(fitted, &sketch->tiles);
    if (sketch->likeness <= studio->best.likeness)
        return;
    roll_things(studio, sketch);
    if (is_sound(studio, sketch)) {
        struct sketch beaten = studio->best;
        studio->best = *sketch;
        studio->next = beaten;
    }
}

static void attempt_with(struct studio *studio, const struct patterns *patterns,
                         enum mirroring mirroring)
{
    struct room_wave fitted;
    int left = sg_clamp(CELLS_ATTEMPTED / sg_grid_area(&studio->pins), 2, MOST_ATTEMPTS);
    if (sg_room_wave_init(&fitted, studio->room->theme, patterns, &studio->pins, mirroring))
        while (left-- && studio->best.likeness < GOOD_LIKENESS)
            attempt(studio, &fitted);
    sg_wave_free(&fitted.wave);
}

static void build(struct studio *studio, const struct sketch *sketch)
{
    struct draft *draft = studio->draft;
    struct sg_point corner = {studio->room->rect.x, studio->room->rect.y};
    EACH_POINT (at, sg_rect_of(&sketch->tiles))
        sg_draft_paint(draft, sg_point_add(corner, at),
                       sg_tile_terrain(draft->floor, tile_of(studio, &sketch->tiles, at)));
    EACH (thing, sketch->things) {
        sg_draft_put(draft,
                     (struct placement){sg_point_add(corner, thing->at), thing->thing, NULL});
        if (thing->thing->traits & TRAIT_CHEST)
            sg_mark(draft, sg_point_add(corner, sg_free_side(&sketch->marks, thing->at)),
                    MARK_TAKEN);
    }
}

/* The entrances, and the place of the centerpiece. */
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
    struct studio studio = {.draft = draft,
                            .room = room,
                            .pins = pins_of(draft, room),
                            .next = new_sketch(room->rect),
                            .best = new_sketch(room->rect)};
    if (room->theme->symmetry >= 4)
        attempt_with(&studio, patterns, MIRROR_BOTH);
    if (room->theme->symmetry >= 2 && studio.best.likeness < FAIR_LIKENESS)
        attempt_with(&studio, patterns, MIRROR_COLUMNS);
    if (studio.best.likeness < FAIR_LIKENESS)
        attempt_with(&studio, patterns, MIRROR_NONE);
    bool filled = studio.best.likeness > 0;
    if (filled)
        build(&studio, &studio.best);
    sg_grid_free(&studio.pins);
    free_sketch(&studio.next);
    free_sketch(&studio.best);
    sg_flood_free(&studio.flood);
    return filled;
}
