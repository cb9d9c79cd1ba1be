#include "tui/scene/minimap.h"

#include "base/number.h"
#include "command/cell.h"
#include "command/goal.h"
#include "tui/scene/lighting.h"
#include "tui/scene/marks.h"

/* What a block of cells comes to. */
enum patch { UNKNOWN, OUTLINED, FRINGE, PASSAGE, ROOM };

/* All that a patch depends on. */
enum { SHAPE_FLAGS = SG_KNOWN | SG_OUTLINE | SG_WALL | SG_PIT };

static int divide_up(int number, int by)
{
    return (number + by - 1) / by;
}

struct minimap minimap_fit(struct rect part, struct rect area)
{
    struct sg_point block = {divide_up(part.w, area.w), divide_up(part.h, area.h)};
    return (struct minimap){part,
                            block,
                            {area.x + (area.w - divide_up(part.w, block.x)) / 2,
                             area.y + (area.h - divide_up(part.h, block.y)) / 2}};
}

struct sg_point minimap_place(const struct minimap *map, struct sg_point cell)
{
    return (struct sg_point){map->origin.x + (cell.x - map->part.x) / map->block.x,
                             map->origin.y + (cell.y - map->part.y) / map->block.y};
}

struct rect minimap_block(const struct minimap *map, struct sg_point place)
{
    return (struct rect){map->part.x + (place.x - map->origin.x) * map->block.x,
                         map->part.y + (place.y - map->origin.y) * map->block.y, map->block.x,
                         map->block.y};
}

static bool is_walled_off(const struct sg_view *view, struct sg_point from, struct sg_point step,
                          int length)
{
    for (int i = 0; i < length; i++, from = sg_point_add(from, step))
        if (!(view_cell(view, from).flags & (SG_WALL | SG_PIT)))
            return false;
    return true;
}

static bool is_open(const struct sg_view *view, int x, int y)
{
    return (view_cell(view, (struct sg_point){x, y}).flags & (SG_KNOWN | SG_WALL | SG_PIT)) ==
           SG_KNOWN;
}

/* A cell of a passage has two open neighbours, or three at a bend. */
static bool is_in_room(const struct sg_view *view, int x, int y)
{
    int open = 0;
    for (int way = 0; way < SG_DIRECTIONS && open < 4; way++)
        open += is_open(view, x + sg_offsets[way].x, y + sg_offsets[way].y);
    return open == 4;
}

/* The flags of all its cells together. */
static unsigned flags_in(const struct sg_view *view, struct rect block)
{
    unsigned flags = 0;
    for (int y = block.y; y < block.y + block.h; y++)
        for (int x = block.x; x < block.x + block.w; x++)
            flags |= view_cell(view, (struct sg_point){x, y}).flags;
    return flags;
}

/* A block that a wall or a drop runs through is only the fringe of a room, so that rooms stand
 * apart. */
static enum patch patch_of(const struct sg_view *view, struct rect block)
{
    int open = 0, broad = 0;
    unsigned flags = flags_in(view, block);
    for (int y = block.y; flags & SG_KNOWN && y < block.y + block.h; y++) {
        for (int x = block.x; x < block.x + block.w; x++) {
            if (!is_open(view, x, y))
                continue;
            open++;
            broad += is_in_room(view, x, y);
        }
    }
    if (!open)
        return flags & SG_OUTLINE ? OUTLINED : UNKNOWN;
    bool roomy = 2 * broad >= block.w * block.h;
    for (int y = 0; roomy && y < block.h; y++)
        roomy = !is_walled_off(view, (struct sg_point){block.x, block.y + y}, sg_offsets[SG_E],
                               block.w);
    for (int x = 0; roomy && x < block.w; x++)
        roomy = !is_walled_off(view, (struct sg_point){block.x + x, block.y}, sg_offsets[SG_S],
                               block.h);
    return roomy ? ROOM : open > broad ? PASSAGE : FRINGE;
}

/* Draws a block of cells as two pixels, or as one character. `dark` is the hue of the unknown. */
static void draw_block(const struct lighting *lighting, struct canvas *canvas,
                       struct sg_point place, struct rect block, int dark)
{
    if (!canvas_has_pixels(canvas)) {
        enum patch patch = patch_of(lighting->view, block);
        style look = canvas->medium.lean ? PLAIN : patch == ROOM ? SG_COLOR_SAND : FADED;
        canvas_put(canvas, place.x, place.y, look, " '..#"[patch]);
        return;
    }
    bool light = canvas->medium.light;
    const int hues[] = {dark, light ? 254 : 235, light ? 254 : 235, light ? 250 : 239,
                        lighting->wall[RING_MIDDLE]};
    struct rect upper = {block.x, block.y, block.w, (block.h + 1) / 2};
    struct rect lower = {block.x, block.y + block.h / 2, block.w, upper.h};
    canvas_pixels(canvas, place.x, place.y, hues[patch_of(lighting->view, upper)],
                  hues[patch_of(lighting->view, lower)]);
}

/* A part of the floor stretched over an area of the screen, and the places in it that matter. */
struct chart {
    const struct sg_view *view;
    struct canvas *canvas;
    struct rect part, area;
    int ground; /* under a pin */
};

static void pin(const struct chart *chart, struct sg_point cell, struct tile tile)
{
    struct rect part = chart->part, area = chart->area;
    if (sg_rect_has(part, cell))
        canvas_put(chart->canvas, area.x + (cell.x - part.x) * area.w / part.w,
                   area.y + (cell.y - part.y) * area.h / part.h,
                   tile.look | ON_GROUND(chart->ground), tile.glyph);
}

static bool is_rumour(struct sg_cell cell)
{
    return (cell.flags & (SG_TREASURE | SG_KNOWN)) == SG_TREASURE;
}

static bool deserves_pin(struct sg_cell cell)
{
    bool chest = cell.flags & SG_LOOT && cell.flags & SG_CLOSED;
    return chest || is_rumour(cell) || cell.flags & (SG_SHOP | SG_STAIRS);
}

static void list_pins(const struct sg_view *view, pin_list *pins)
{
    pins->count = 0;
    for (int i = 0; i < view->width * view->height; i++)
        if (deserves_pin(view->cells[i]))
            VEC_PUSH(*pins, ((struct sg_point){i % view->width, i / view->width}));
}

/* Later pins cover earlier ones, so the least important come first. A shop's glyph is too slight
 * to be seen unless it is reversed. */
static void pin_places(const struct chart *chart, const pin_list *pins)
{
    const struct sg_view *view = chart->view;
    EACH (place, *pins) {
        struct sg_point at = *place;
        struct sg_cell cell = view_cell(view, at);
        bool rumour = is_rumour(cell);
        if (rumour || cell.flags & SG_STAIRS)
            pin(chart, at,
                marks_goal_tile(&(struct sg_goal){.kind = rumour ? SG_GOAL_MARK : SG_GOAL_STAIRS}));
        else if (!(cell.flags & SG_CREATURE) && !sg_same_point(at, view->at))
            pin(chart, at,
                canvas_tile(cell.glyph, cell.color | (cell.flags & SG_SHOP ? REVERSE : 0)));
    }
    for (int i = goal_count(view) - 1; i >= 0; i--)
        pin(chart, goal_nth(view, i)->at, marks_goal_tile(goal_nth(view, i)));
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].hunter)
            pin(chart, view->things[i].at,
                canvas_tile(view->things[i].cell.glyph, SG_COLOR_BLOOD | BOLD));
}

void minimap_draw_part(const struct sg_view *view, struct canvas *canvas, const struct minimap *map,
                       bool summarised)
{
    struct lighting lighting = lighting_of(view, canvas->medium);
    struct rect area = {map->origin.x, map->origin.y, divide_up(map->part.w, map->block.x),
                        divide_up(map->part.h, map->block.y)};
    for (struct sg_point place = {.y = area.y}; place.y < area.y + area.h; place.y++) {
        for (place.x = area.x; place.x < area.x + area.w; place.x++) {
            struct rect block = minimap_block(map, place);
            struct tile tile = lighting_tile(&lighting, (struct sg_point){block.x, block.y});
            if (summarised)
                draw_block(&lighting, canvas, place, block, 0);
            else
                canvas_put(canvas, place.x, place.y, tile.look, tile.glyph);
        }
    }
    struct rect part = {map->part.x, map->part.y, area.w * map->block.x, area.h * map->block.y};
    pin_list pins = {0};
    list_pins(view, &pins);
    pin_places(&(struct chart){view, canvas, part, area, 0}, &pins);
    VEC_FREE(pins);
}

int minimap_rows(const struct sg_view *view, int width)
{
    return divide_up(view->height * sg_min(width, view->width), view->width * 3 / 2);
}

void minimap_cache_free(struct minimap_cache *cache)
{
    canvas_free(&cache->picture);
    free(cache->cells);
    VEC_FREE(cache->pins);
    *cache = (struct minimap_cache){0};
}

static bool cache_fits(const struct minimap_cache *cache, const struct lighting *lighting,
                       struct rect area)
{
    return cache->cells && cache->width == lighting->view->width &&
           cache->height == lighting->view->height && cache->picture.width == area.w &&
           cache->picture.height == area.h && cache->room_hue == lighting->wall[RING_MIDDLE] &&
           memcmp(&cache->picture.medium, &lighting->medium, sizeof lighting->medium) == 0;
}

static void start_cache(struct minimap_cache *cache, const struct lighting *lighting,
                        struct rect area)
{
    const struct sg_view *view = lighting->view;
    size_t size = sizeof *view->cells * (size_t)(view->width * view->height);
    cache->picture.medium = lighting->medium;
    canvas_reset(&cache->picture, area.w, area.h);
    cache->room_hue = lighting->wall[RING_MIDDLE];
    cache->width = view->width;
    cache->height = view->height;
    cache->cells = memcpy(sg_resize(cache->cells, size), view->cells, size);
    list_pins(view, &cache->pins);
}

/* Takes in the view's cells. Returns a rectangle round those that changed shape and their
 * neighbours, whom is_in_room() asks about them. */
static struct rect update_cache(struct minimap_cache *cache, const struct sg_view *view)
{
    struct sg_point least = {view->width, view->height}, most = NOWHERE;
    bool pins_changed = false;
    for (int y = 0; y < view->height; y++) {
        const struct sg_cell *now = &view->cells[y * view->width];
        struct sg_cell *before = &cache->cells[y * view->width];
        if (memcmp(before, now, sizeof *now * (size_t)view->width) == 0)
            continue;
        for (int x = 0; x < view->width; x++) {
            unsigned changed = before[x].flags ^ now[x].flags;
            if (!changed)
                continue;
            pins_changed |= deserves_pin(before[x]) != deserves_pin(now[x]);
            if (changed & SHAPE_FLAGS) {
                least = (struct sg_point){sg_min(least.x, x), sg_min(least.y, y)};
                most = (struct sg_point){sg_max(most.x, x), y};
            }
        }
        memcpy(before, now, sizeof *now * (size_t)view->width);
    }
    if (pins_changed)
        list_pins(view, &cache->pins);
    return most.x < 0 ? (struct rect){0}
                      : (struct rect){least.x - 1, least.y - 1, most.x - least.x + 3,
                                      most.y - least.y + 3};
}

/* Draws the places of the picture that stand for any of these cells. */
static void summarise(const struct lighting *lighting, struct canvas *picture, struct rect cells,
                      int dark)
{
    int width = lighting->view->width, height = lighting->view->height;
    for (int y = 0; y < picture->height; y++) {
        int top = divide_up(y * height, picture->height),
            bottom = divide_up((y + 1) * height, picture->height);
        if (bottom <= cells.y || top >= cells.y + cells.h)
            continue;
        for (int x = 0; x < picture->width; x++) {
            int left = divide_up(x * width, picture->width),
                right = divide_up((x + 1) * width, picture->width);
            if (right > cells.x && left < cells.x + cells.w)
                draw_block(lighting, picture, (struct sg_point){x, y},
                           (struct rect){left, top, right - left, bottom - top}, dark);
        }
    }
}

void minimap_draw(const struct sg_view *view, struct minimap_cache *cache, struct canvas *canvas,
                  struct rect area)
{
    struct minimap_cache passing = {0};
    cache = cache ? cache : &passing;
    struct lighting lighting = lighting_of(view, canvas->medium);
    int width = sg_min(area.w, view->width), dark = canvas->medium.light ? 255 : 233;
    area =
        (struct rect){area.x + (area.w - width) / 2, area.y, width, sg_min(area.h, view->height)};
    struct rect changed = {0, 0, view->width, view->height};
    if (cache_fits(cache, &lighting, area))
        changed = update_cache(cache, view);
    else
        start_cache(cache, &lighting, area);
    summarise(&lighting, &cache->picture, changed, dark);
    canvas_paste(canvas, (struct sg_point){area.x, area.y}, &cache->picture);
    struct chart chart = {view,
                          canvas,
                          {0, 0, view->width, view->height},
                          area,
                          canvas_has_pixels(canvas) ? dark : 0};
    pin_places(&chart, &cache->pins);
    /* Not '@': a screen reader or a robot that looks for the player should find only one. */
    pin(&chart, view->at, canvas_tile('O', canvas->medium.lean ? PLAIN : PLAIN | BOLD | REVERSE));
    minimap_cache_free(&passing);
}
