#include "tui/scene/minimap.h"

#include "base/number.h"
#include "tui/scene/scene.h"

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

/* A shop or a full chest, unless a monster hides it. */
static bool is_landmark(struct sg_cell cell)
{
    bool chest = cell.flags & SG_LOOT && cell.flags & SG_CLOSED;
    return (chest || cell.flags & SG_SHOP) && !(cell.flags & SG_CREATURE);
}

/* One character for a block of cells: the stairs, a shop or treasure if it has any. Otherwise ' for
 * known ground in its upper half, . in its lower half, or : in both. */
static struct tile summarise(const struct sg_view *view, struct rect block)
{
    unsigned halves = 0;
    bool walked = false;
    struct tile best = {0};
    for (int y = block.y; y < sg_min(block.y + block.h, view->height); y++) {
        for (int x = block.x; x < sg_min(block.x + block.w, view->width); x++) {
            struct sg_cell cell = view->cells[y * view->width + x];
            if (!cell.flags)
                continue;
            bool known = cell.flags & SG_KNOWN;
            if (cell.flags & SG_STAIRS)
                return canvas_tile('>', SG_COLOR_CRYSTAL | BOLD);
            if (cell.flags & SG_TREASURE && !known)
                best = canvas_tile('?', SG_COLOR_GOLD | BOLD);
            else if (is_landmark(cell) && !sg_same_point(view->at, (struct sg_point){x, y}))
                best = canvas_tile(cell.glyph, cell.color);
            if (known ? !(cell.flags & SG_WALL) : cell.flags & SG_OUTLINE) {
                halves |= 2 * (y - block.y) < block.h ? 1 : 2;
                walked |= known;
            }
        }
    }
    return best.glyph ? best : canvas_tile(" '.:"[halves], walked ? SG_COLOR_SAND : FADED);
}

void minimap_draw_part(const struct sg_view *view, struct canvas *canvas, const struct minimap *map,
                       bool summarised)
{
    struct rect part = map->part;
    struct sg_point last =
        minimap_place(map, (struct sg_point){part.x + part.w - 1, part.y + part.h - 1});
    for (int y = map->origin.y; y <= last.y; y++) {
        for (int x = map->origin.x; x <= last.x; x++) {
            struct rect block = minimap_block(map, (struct sg_point){x, y});
            struct tile tile = summarised ? summarise(view, block)
                                          : scene_tile(view, (struct sg_point){block.x, block.y});
            canvas_put(canvas, x, y, tile.look, tile.glyph);
        }
    }
}

void minimap_draw(const struct sg_view *view, struct canvas *canvas, struct rect area)
{
    struct minimap map = minimap_fit((struct rect){0, 0, view->width, view->height}, area);
    minimap_draw_part(view, canvas, &map, true);
    /* Not '@': a screen reader or a robot that looks for the player should find only one. */
    struct sg_point place = minimap_place(&map, view->at);
    canvas_put(canvas, place.x, place.y, PLAIN, 'O');
}
