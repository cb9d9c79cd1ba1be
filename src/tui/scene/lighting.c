#include "tui/scene/lighting.h"

#include "base/number.h"
#include "command/cell.h"
#include "command/target.h"
#include "tui/scene/marks.h"
#include "tui/term/hue.h"

/* The squared distances at which the rings end. */
enum { NEAR_REACH = 5, MIDDLE_REACH = 13 };

/* White on a red that no wall has. */
#define ALARM (SG_COLOR_BLOOD | BOLD | REVERSE | IN_HUE(160) | ON_GROUND(HUE_WHITE))

static const struct sg_palette sandstone = {179, 137, 94, 237, 234, 180, 180, 60};

/* What covers the ground. Its glyph takes `hue`, and stands on `lit` or on `dark`. */
struct cover {
    uint8_t hue, lit, dark;
};

/* By colour role, for a dark terminal and then for a light one. */
static const struct cover covers[SG_COLORS][2] = {
    [SG_COLOR_WATER] = {{75, 25, 24}, {26, 117, 153}},
    [SG_COLOR_PLANT] = {{113, 22, 22}, {28, 151, 151}},
    [SG_COLOR_FIRE] = {{227, 166, 130}, {160, 214, 215}},
    [SG_COLOR_VENOM] = {{191, 64, 58}, {64, 149, 150}},
    [SG_COLOR_SAND] = {{222, 58, 58}, {94, 187, 187}},
    [SG_COLOR_BLOOD] = {{174, 52, 52}, {124, 217, 224}},
    [SG_COLOR_CRYSTAL] = {{159, 30, 23}, {30, 159, 195}},
    [SG_COLOR_MAGIC] = {{177, 53, 53}, {90, 183, 225}},
};

int lighting_tint(enum sg_color color, struct medium medium)
{
    static const uint8_t tints[SG_COLORS][2] = {
        [SG_COLOR_WATER] = {24, 153},  [SG_COLOR_GOLD] = {58, 229},    [SG_COLOR_PLANT] = {22, 194},
        [SG_COLOR_CLAY] = {95, 223},   [SG_COLOR_FIRE] = {124, 216},   [SG_COLOR_BLOOD] = {52, 224},
        [SG_COLOR_VENOM] = {22, 193},  [SG_COLOR_CRYSTAL] = {23, 159}, [SG_COLOR_MAGIC] = {53, 225},
        [SG_COLOR_SHADOW] = {17, 189},
    };
    int tint = (unsigned)color < SG_COLORS ? tints[color][medium.light] : 0;
    return tint ? tint : medium.light ? 252 : 238;
}

/* On white the light cannot brighten anything, so it colours the paper instead. */
static void turn_to_daylight(struct lighting *lighting)
{
    int bright = lighting->wall[RING_NEAR];
    lighting->mortar = lighting->specks = lighting->wall[RING_FAR];
    lighting->wall[RING_NEAR] = lighting->wall[RING_MIDDLE];
    lighting->wall[RING_FAR] = bright; /* any paler, and it would be the colour of the ground */
    lighting->wall[RING_MEMORY] = 253;
    lighting->ground[RING_NEAR] = lighting->ground[RING_MIDDLE] = hue_lighten(bright, 3);
    lighting->ground[RING_FAR] = 255;
    lighting->memory = hue_lighten(lighting->memory, 1);
}

struct lighting lighting_of(const struct sg_view *view, struct medium medium)
{
    const struct sg_palette *hues = view->palette.memory ? &view->palette : &sandstone;
    struct lighting lighting = {view,
                                medium,
                                {hues->wall_near, hues->wall_middle, hues->wall_far, 235},
                                {hues->ground_near, hues->ground_near, hues->ground_far, 0},
                                hues->mortar,
                                hues->specks,
                                hues->memory};
    if (medium.light)
        turn_to_daylight(&lighting);
    return lighting;
}

static style ink_of(int color)
{
    return color < SG_COLORS ? (style)color : PLAIN;
}

style lighting_creature(const struct sg_thing *creature, struct medium medium)
{
    bool ally = target_is_ally(creature->cell);
    style ink = ally ? SG_COLOR_CRYSTAL : ink_of(creature->cell.color);
    style effects = (ally ? UNDERLINE : 0) | (creature->awake ? BOLD : ITALIC);
    if (creature->statuses.count) {
        enum sg_color color = creature->statuses.items[0].color;
        EACH (status, creature->statuses)
            if (status->color == SG_COLOR_FIRE || status->color == SG_COLOR_VENOM)
                color = status->color;
        ink = medium.rich ? PLAIN | ON_GROUND(lighting_tint(color, medium)) : ink_of(color);
    }
    return ink | effects | (creature->elite ? REVERSE : 0);
}

static style creature_look(const struct lighting *lighting, struct sg_point at, struct sg_cell cell)
{
    const struct sg_view *view = lighting->view;
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].cell.flags & SG_CREATURE && sg_same_point(view->things[i].at, at))
            return lighting_creature(&view->things[i], lighting->medium);
    return ink_of(cell.color) | BOLD;
}

static enum ring ring_of(const struct sg_view *view, struct sg_point at, struct sg_cell cell)
{
    int distance = sg_distance_squared(at, view->at);
    return !(cell.flags & SG_IN_SIGHT) ? RING_MEMORY
           : distance <= NEAR_REACH    ? RING_NEAR
           : distance <= MIDDLE_REACH  ? RING_MIDDLE
                                       : RING_FAR;
}

static bool is_masonry(struct sg_cell cell)
{
    return cell.glyph == '#';
}

static bool is_plain_ground(struct sg_cell cell)
{
    return cell.glyph == '.' && cell.color == SG_COLOR_SAND;
}

static bool is_worth_a_visit(struct sg_cell cell)
{
    return cell.flags & (SG_LOOT | SG_STAIRS | SG_SHOP | SG_LOCKED);
}

/* NULL for what stands on the ground, and for ground of any other colour. */
static const struct cover *cover_of(const struct lighting *lighting, struct sg_cell cell)
{
    const unsigned lies_flat = SG_KNOWN | SG_IN_SIGHT | SG_HAZARD | SG_TREASURE | SG_PIT;
    const struct cover *cover = &covers[ink_of(cell.color)][lighting->medium.light];
    return cover->hue && !(cell.flags & ~lies_flat) && !is_plain_ground(cell) ? cover : NULL;
}

static style remembered_look(const struct lighting *lighting, struct sg_cell cell)
{
    style ink = ink_of(cell.color);
    if (is_worth_a_visit(cell) || cell.flags & SG_HAZARD)
        return lighting->medium.rich ? ink : ink | DIM;
    if (!lighting->medium.rich)
        return FADED;
    if (is_masonry(cell) && cell.flags & SG_KNOWN)
        return FADED | IN_HUE(lighting->memory) | ON_GROUND(lighting->wall[RING_MEMORY]);
    const struct cover *cover = cover_of(lighting, cell);
    if (cell.flags & SG_PIT &&
        !cover) /* dimmer than the ground, so that the way across stands out */
        return FADED | IN_HUE(lighting->medium.light ? 251 : 237);
    return FADED | IN_HUE(!cover                   ? lighting->memory
                          : lighting->medium.light ? cover->hue
                                                   : cover->lit);
}

static style torchlit_look(const struct lighting *lighting, struct sg_cell cell, enum ring ring)
{
    style ink = ink_of(cell.color), ground = ON_GROUND(lighting->ground[ring]);
    const struct cover *cover = cover_of(lighting, cell);
    if (is_masonry(cell))
        return ink | IN_HUE(lighting->mortar) | ON_GROUND(lighting->wall[ring]);
    if (is_plain_ground(cell))
        return ink | IN_HUE(lighting->specks) | ground;
    if (cover)
        return ink | IN_HUE(cover->hue) | ON_GROUND(ring == RING_FAR ? cover->dark : cover->lit);
    if (cell.flags & SG_PIT)
        return ink | ON_GROUND(lighting->medium.light ? 238 : HUE_BLACK);
    return ink | ground | (cell.flags & SG_LOOT ? BOLD : 0);
}

/* Nothing here depends on sight, so a step repaints only what it discovers. */
static style lean_look(struct sg_cell cell)
{
    const unsigned ground = SG_KNOWN | SG_IN_SIGHT | SG_TREASURE | SG_WALL | SG_PIT;
    return cell.flags & ~ground ? ink_of(cell.color) : PLAIN;
}

static style look_of(const struct lighting *lighting, struct sg_point at, struct sg_cell cell)
{
    enum ring ring = ring_of(lighting->view, at, cell);
    style ground = lighting->medium.rich ? ON_GROUND(lighting->ground[ring]) : 0;
    /* The cursor shows the player well enough where bold would be the dearest part of a step. */
    if (sg_same_point(at, lighting->view->at))
        return lighting->medium.rich ? PLAIN | BOLD | ground : PLAIN;
    if (cell.flags & SG_CREATURE) {
        style look = creature_look(lighting, at, cell);
        return look & ANY_GROUND ? look : look | ground;
    }
    if (lighting->medium.lean)
        return lean_look(cell);
    if (ring == RING_MEMORY)
        return remembered_look(lighting, cell);
    return lighting->medium.rich ? torchlit_look(lighting, cell, ring)
                                 : ink_of(cell.color) | (cell.flags & SG_LOOT ? BOLD : 0);
}

struct tile lighting_tile(const struct lighting *lighting, struct sg_point at)
{
    struct sg_cell cell = view_cell(lighting->view, at);
    bool is_player = sg_same_point(at, lighting->view->at);
    if (cell.flags & SG_MARKED) {
        style ally = target_is_ally(cell) && !is_player ? UNDERLINE : 0;
        /* Creatures and closed things keep their glyph, since the player cannot step there. */
        bool shows = is_player || cell.flags & (SG_CREATURE | SG_CLOSED);
        return canvas_tile(shows ? cell.glyph : MARK_BLOW, ALARM | ally);
    }
    if (cell.flags & SG_TREASURE && !(cell.flags & SG_KNOWN))
        return canvas_tile(MARK_RUMOUR, SG_COLOR_GOLD | BOLD);
    if (!(cell.flags & (SG_KNOWN | SG_OUTLINE | SG_CREATURE)))
        return canvas_tile(' ', PLAIN);
    return canvas_tile(cell.glyph, look_of(lighting, at, cell));
}

/* How many cells from this one rightwards are sure to look alike, up to `most`. */
static int run_length(const struct sg_view *view, struct sg_point at, int most)
{
    if (!view_has_cell(view, at))
        return at.x < 0 ? sg_min(most, -at.x) : most;
    const struct sg_cell *cells = &view->cells[at.y * view->width + at.x];
    if (cells->flags & (SG_IN_SIGHT | SG_CREATURE) || sg_same_point(at, view->at))
        return 1;
    int end = at.y == view->at.y && at.x < view->at.x ? view->at.x : view->width, length = 1;
    most = sg_min(most, end - at.x);
    while (length < most && memcmp(&cells[length], cells, sizeof *cells) == 0)
        length++;
    return length;
}

/* Most of a row is runs of darkness, or of remembered wall or ground. Each is lit only once. */
void lighting_row(const struct lighting *lighting, struct sg_point start, int count,
                  struct tile *tiles)
{
    for (int x = 0; x < count;) {
        struct sg_point at = {start.x + x, start.y};
        struct tile tile = lighting_tile(lighting, at);
        for (int end = x + run_length(lighting->view, at, count - x); x < end; x++)
            tiles[x] = tile;
    }
}
