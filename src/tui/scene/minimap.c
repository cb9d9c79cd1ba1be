#include "tui/scene/minimap.h"

#include "base/number.h"
#include "command/cell.h"
#include "command/goal.h"
#include "tui/scene/lighting.h"
#include "tui/scene/marks.h"

/* What a block of cells comes to. */
enum patch { UNKNOWN, OUTLINED, FRINGE, PASSAGE, ROOM };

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
        if (!(view_cell(view, from).flags & SG_WALL))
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

/* A block that a wall runs through is only the fringe of a room, so that rooms stand apart. */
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

/* Later pins cover earlier ones, so the least important come first. */
static void pin_places(const struct chart *chart)
{
    const struct sg_view *view = chart->view;
    for (int i = 0; i < view->width * view->height; i++) {
        struct sg_cell cell = view->cells[i];
        bool chest = cell.flags & SG_LOOT && cell.flags & SG_CLOSED;
        bool rumour = (cell.flags & (SG_TREASURE | SG_KNOWN)) == SG_TREASURE;
        if (!rumour && !chest && !(cell.flags & (SG_SHOP | SG_STAIRS)))
            continue;
        struct sg_point at = {i % view->width, i / view->width};
        if (rumour || cell.flags & SG_STAIRS)
            pin(chart, at,
                marks_goal_tile(&(struct sg_goal){.kind = rumour ? SG_GOAL_MARK : SG_GOAL_STAIRS}));
        else if (!(cell.flags & SG_CREATURE) && !sg_same_point(at, view->at))
            pin(chart, at, canvas_tile(cell.glyph, cell.color));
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
    pin_places(&(struct chart){view, canvas, part, area, 0});
}

int minimap_rows(const struct sg_view *view, int width)
{
    return divide_up(view->height * sg_min(width, view->width), view->width * 3 / 2);
}

void minimap_draw(const struct sg_view *view, struct canvas *canvas, struct rect area)
{
    struct lighting lighting = lighting_of(view, canvas->medium);
    int width = sg_min(area.w, view->width), dark = canvas->medium.light ? 255 : 233;
    area =
        (struct rect){area.x + (area.w - width) / 2, area.y, width, sg_min(area.h, view->height)};
    for (int y = 0; y < area.h; y++) {
        for (int x = 0; x < area.w; x++) {
            struct rect block = {divide_up(x * view->width, area.w),
                                 divide_up(y * view->height, area.h), 0, 0};
            block.w = divide_up((x + 1) * view->width, area.w) - block.x;
            block.h = divide_up((y + 1) * view->height, area.h) - block.y;
            draw_block(&lighting, canvas, (struct sg_point){area.x + x, area.y + y}, block, dark);
        }
    }
    struct chart chart = {view,
                          canvas,
                          {0, 0, view->width, view->height},
                          area,
                          canvas_has_pixels(canvas) ? dark : 0};
    pin_places(&chart);
    /* Not '@': a screen reader or a robot that looks for the player should find only one. */
    pin(&chart, view->at, canvas_tile('O', canvas->medium.lean ? PLAIN : PLAIN | BOLD | REVERSE));
}
