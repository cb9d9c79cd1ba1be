#include "tui/screens/review.h"

#include "base/number.h"
#include "command/cell.h"
#include "store/scores/debrief.h"
#include "tui/scene/minimap.h"
#include "tui/scene/scene.h"
#include "tui/screens/map.h"

static style look_of(enum way way)
{
    return way == WAY_TAKEN ? SG_COLOR_FIRE : way == WAY_BEST ? SG_COLOR_CRYSTAL : SG_COLOR_PLANT;
}

/* What the block of cells at one place on the screen has to show over the floor itself. */
static struct tile overlay(const struct sg_view *view, const enum way *ways, struct rect block)
{
    enum way way = WAY_NEITHER;
    struct tile sight = {0};
    for (int i = 0; i < block.w * block.h; i++) {
        struct sg_point at = {block.x + i % block.w, block.y + i / block.w};
        struct sg_cell cell = view_cell(view, at);
        if (sg_same_point(at, view->at))
            return canvas_tile('@', PLAIN | REVERSE);
        if (cell.flags & SG_STAIRS)
            sight = canvas_tile(cell.glyph, cell.color | REVERSE);
        if (view_has_cell(view, at))
            way |= ways[at.y * view->width + at.x];
    }
    for (int i = 0; i < view->goal_count; i++)
        if (view->goals[i].kind == SG_GOAL_CRYSTAL && sg_rect_has(block, view->goals[i].at))
            sight = canvas_tile('*', SG_COLOR_CRYSTAL | REVERSE);
    return sight.glyph || !way ? sight : canvas_tile(debrief_way_glyph(way), look_of(way) | BOLD);
}

static void draw_floor(const struct sg_view *view, struct canvas *canvas, const struct minimap *map)
{
    enum way *ways = debrief_ways(view);
    minimap_draw_part(view, canvas, map, map->block.x * map->block.y > 1);
    struct sg_point last = minimap_place(
        map, (struct sg_point){map->part.x + map->part.w - 1, map->part.y + map->part.h - 1});
    for (int y = map->origin.y; y <= last.y; y++) {
        for (int x = map->origin.x; x <= last.x; x++) {
            struct tile tile = overlay(view, ways, minimap_block(map, (struct sg_point){x, y}));
            if (tile.glyph)
                canvas_put(canvas, x, y, tile.look, tile.glyph);
        }
    }
    free(ways);
}

static void draw_legend(const struct sg_view *view, struct canvas *canvas, int y)
{
    int x =
        canvas_print(canvas, 1, y, look_of(WAY_TAKEN) | BOLD, "%c", debrief_way_glyph(WAY_TAKEN));
    x = canvas_print(canvas, x, y, PLAIN, " your way, %d cell%s   ", view->trail_count,
                     sg_plural(view->trail_count));
    x = canvas_print(canvas, x, y, look_of(WAY_BEST) | BOLD, "%c", debrief_way_glyph(WAY_BEST));
    x = canvas_print(canvas, x, y, PLAIN, " the best way, %d steps   ", view->best_way_count);
    x = canvas_print(canvas, x, y, look_of(WAY_BOTH) | BOLD, "%c", debrief_way_glyph(WAY_BOTH));
    x = canvas_print(canvas, x, y, PLAIN, " both   ");
    x = canvas_print(canvas, x, y, SG_COLOR_CRYSTAL | BOLD, "*");
    canvas_print(canvas, x, y, PLAIN, " crystal left");
}

void review_screen(struct ui *ui)
{
    const struct sg_view *view = ui->scene->view;
    struct sg_point centre = view->at;
    for (bool zoomed = false;;) {
        struct canvas *canvas = ui_begin(ui);
        canvas_reset(canvas, canvas->width, canvas->height);
        struct rect area = {0, 0, canvas->width, sg_max(1, canvas->height - 2)};
        struct rect whole = {0, 0, view->width, view->height};
        struct minimap map = minimap_fit(zoomed ? map_crop(whole, area, &centre) : whole, area);
        draw_floor(view, canvas, &map);
        draw_legend(view, canvas, area.h);
        canvas->cursor = (struct sg_point){0, area.h};
        ui_bar(ui, "The last floor",
               whole.w <= area.w && whole.h <= area.h ? "Esc back"
               : zoomed ? "{move} scroll|{inspect} whole floor|Esc back"
                        : "{inspect} full size|Esc back");

        struct input input = ui_key(ui);
        if (ui_cancels(input) || ui_accepts(input) || input.action == DO_MAP)
            return;
        map_steer(input, &centre, &zoomed);
    }
}
