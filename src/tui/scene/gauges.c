#include "tui/scene/gauges.h"

#include <stdio.h>

#include "base/number.h"
#include "command/goal.h"
#include "os/clock.h"
#include "tui/scene/lighting.h"

enum { FULL_GLASS_MS = 180000, LOW_SAND_MS = 30000, GLASS_WIDTH = 7, GLASS_ROWS = 4, GRAINS = 16 };

int gauges_filled(int value, int most, int width)
{
    return most > 0 ? (int)(((int64_t)sg_clamp(value, 0, most) * width + most - 1) / most) : 0;
}

/* Each character is a pixel. The letters above empty, and those below fill, in their order. */
static void draw_glass_in_pixels(struct canvas *canvas, struct sg_point at, int sand_ms)
{
    enum { PIXELS = 9, WOOD = 94, HEAP = 136 };
    static const char glass[2 * GLASS_ROWS][GLASS_WIDTH + 1] = {
        "=======", " dbace ", "  gfh  ", "   i   ", "   I   ", "  GDH  ", " EBACF ", "======="};
    int fallen = PIXELS - gauges_filled(sand_ms, FULL_GLASS_MS, PIXELS), hues[2] = {0};
    int sand = sand_ms <= LOW_SAND_MS ? 203 : 220, empty = canvas->medium.light ? 253 : 237;
    for (int x = 0; x < GLASS_WIDTH; x++) {
        for (int y = 0; y < 2 * GLASS_ROWS; y++) {
            char pixel = glass[y][x];
            hues[y % 2] = pixel >= 'a'   ? (pixel - 'a' >= fallen ? sand : empty)
                          : pixel >= 'A' ? (pixel - 'A' < fallen ? HEAP : empty)
                          : pixel == '=' ? WOOD
                                         : 0;
            if (y % 2)
                canvas_pixels(canvas, at.x + x, at.y + y / 2, hues[0], hues[1]);
        }
    }
}

/* Each character holds two grains: '.' is one and ':' is two. `top` and `heap` list the characters
 * of the two halves, from the first to be full to the last. */
static void draw_glass_in_ascii(struct canvas *canvas, struct sg_point at, int left)
{
    static const char *const glass[] = {"\\     /", " \\   / ", " /   \\ ", "/_____\\"};
    static const struct sg_point top[] = {{3, 1}, {2, 1}, {4, 1}, {1, 0},
                                          {5, 0}, {2, 0}, {4, 0}, {3, 0}};
    static const struct sg_point heap[] = {{3, 3}, {2, 3}, {4, 3}, {1, 3},
                                           {5, 3}, {3, 2}, {2, 2}, {4, 2}};
    for (int row = 0; row < GLASS_ROWS; row++)
        canvas_print(canvas, at.x, at.y + row, SG_COLOR_STONE, "%s", glass[row]);
    if (left && left < GRAINS)
        canvas_put(canvas, at.x + 3, at.y + 2, SG_COLOR_GOLD, '\'');
    for (int i = 0; i < COUNT_OF(top); i++) {
        int above = left - 2 * i, below = GRAINS - left - 2 * i;
        if (above > 0)
            canvas_put(canvas, at.x + top[i].x, at.y + top[i].y, SG_COLOR_GOLD,
                       above > 1 ? ':' : '.');
        if (below > 0)
            canvas_put(canvas, at.x + heap[i].x, at.y + heap[i].y, SG_COLOR_GOLD,
                       below > 1 ? ':' : '.');
    }
}

static void draw_glass(const struct sg_view *view, struct canvas *canvas, struct sg_point at)
{
    int sand_ms = view->clock == SG_CLOCK_NONE ? FULL_GLASS_MS : view->sand_ms;
    if (canvas_has_pixels(canvas))
        draw_glass_in_pixels(canvas, at, sand_ms);
    else
        draw_glass_in_ascii(canvas, at, gauges_filled(sand_ms, FULL_GLASS_MS, GRAINS));
}

static void draw_sand(const struct sg_view *view, struct canvas *canvas, struct rect line)
{
    if (view->clock == SG_CLOCK_NONE)
        canvas_print(canvas, line.x, line.y, FADED, "no clock");
    else if (view->sand_ms > LOW_SAND_MS)
        canvas_print(canvas, line.x, line.y, PLAIN, "%s", clock_sand(view->sand_ms).text);
    else
        canvas_print(canvas, line.x, line.y, SG_COLOR_BLOOD | BOLD, "%s %s",
                     clock_sand(view->sand_ms).text, view->sand_ms < 0 ? "debt!" : "low!");
    if (view->owed_ms)
        canvas_print_right(canvas, line, SG_COLOR_FIRE, "owes %s", clock_sand(view->owed_ms).text);
}

static void draw_bar(struct canvas *canvas, struct rect line, const char *name, int value, int most,
                     enum sg_color color)
{
    style figures = color == SG_COLOR_FIRE ? color | BOLD : PLAIN;
    int x =
        canvas_print(canvas, line.x, line.y, PLAIN, "%s%s ", canvas->medium.rich ? " " : "", name);
    if (canvas->medium.rich) {
        canvas_print_right(canvas, line, figures, "%d/%d ", value, most);
        canvas_shade(canvas, line, canvas->medium.light ? 254 : 235);
        line.w = gauges_filled(value, most, line.w);
        canvas_shade(canvas, line, lighting_tint(color, canvas->medium));
        return;
    }
    int width = line.x + line.w - x - (int)strlen(" 00/00");
    for (int i = 0, filled = gauges_filled(value, most, width); i < width; i++)
        canvas_put(canvas, x + i, line.y, i < filled ? color : FADED, i < filled ? '=' : '-');
    canvas_print_right(canvas, line, figures, "%d/%d", value, most);
}

static void draw_spoils(const struct sg_view *view, struct canvas *canvas, struct rect line)
{
    if (view->crystals_needed || view->crystals) {
        bool enough = view->crystals >= view->crystals_needed;
        int x = canvas_print(canvas, line.x, line.y, PLAIN, "Crystals ");
        canvas_print(canvas, x, line.y, SG_COLOR_CRYSTAL | (enough ? REVERSE : BOLD), "%d/%d",
                     view->crystals, view->crystals_needed);
    }
    if (view->keys)
        canvas_print_right(canvas, line, SG_COLOR_GOLD, "Keys %d", view->keys);
}

static void draw_way_out(const struct sg_view *view, struct canvas *canvas, struct rect line)
{
    int way_ms = goal_way_out_ms(view), missing = goal_crystals_missing(view);
    int left_ms = view->sand_ms - way_ms, seconds = sg_whole_seconds(way_ms);
    style look = left_ms < 0 ? SG_COLOR_BLOOD | BOLD : PLAIN, name = SG_COLOR_CRYSTAL;
    for (int i = 0; i < view->goal_count; i++)
        name |= view->goals[i].kind == SG_GOAL_STAIRS && view->goals[i].chosen ? REVERSE : 0;
    int x = missing ? canvas_print(canvas, line.x, line.y, SG_COLOR_CRYSTAL, "%d* + ", missing)
                    : line.x;
    x = canvas_print(canvas, x, line.y, name, "stairs");
    const char *verb = missing ? "leaves" : "arrive with";
    char *words = sg_format("%d s, %s %s", seconds, verb, clock_sand(left_ms).text);
    if (x + 1 + (int)strlen(words) > line.x + line.w) {
        free(words);
        words = sg_format("%ds %s %s", seconds, verb, clock_sand(left_ms).text);
    }
    canvas_print_right(canvas, line, look, "%s", words);
    free(words);
}

int gauges_draw(const struct scene *scene, struct canvas *canvas, struct rect area)
{
    const struct sg_view *view = scene->view;
    struct lighting lighting = lighting_of(view, canvas->medium);
    int hue = canvas->medium.light ? lighting.mortar : lighting.wall[RING_NEAR];
    canvas_write(canvas, area.x, area.y, area.w - (view->depths > 1 ? 4 : 0),
                 PLAIN | BOLD | IN_HUE(hue), view->floor);
    if (view->depths > 1)
        canvas_print_right(canvas, area, FADED, "%d/%d", view->depth, view->depths);
    draw_glass(view, canvas, (struct sg_point){area.x, area.y + 1});
    struct rect line = {area.x + GLASS_WIDTH + 1, area.y + 1, area.w - GLASS_WIDTH - 1, 1};
    draw_sand(view, canvas, line);
    line.y++;
    draw_bar(canvas, line, "Health", view->hp, view->max_hp,
             view->hp > view->max_hp / 3 ? SG_COLOR_PLANT : SG_COLOR_FIRE);
    line.y++;
    draw_bar(canvas, line, "Energy", view->energy, view->max_energy, SG_COLOR_WATER);
    line.y++;
    draw_spoils(view, canvas, line);
    if (!goal_stairs(view) || view->stairs_ms < 0)
        return 1 + GLASS_ROWS;
    draw_way_out(view, canvas, (struct rect){area.x, line.y + 1, area.w, 1});
    return 2 + GLASS_ROWS;
}
