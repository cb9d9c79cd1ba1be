#include "tui/screens/map.h"

#include "base/number.h"
#include "command/cell.h"
#include "command/goal.h"
#include "tui/scene/marks.h"
#include "tui/scene/minimap.h"
#include "tui/scene/scene.h"

static struct rect known_part(const struct sg_view *view)
{
    struct sg_point least = view->at, most = view->at;
    for (int y = 0; y < view->height; y++) {
        for (int x = 0; x < view->width; x++) {
            if (view_cell(view, (struct sg_point){x, y}).flags &
                (SG_KNOWN | SG_OUTLINE | SG_TREASURE)) {
                least = (struct sg_point){sg_min(least.x, x), sg_min(least.y, y)};
                most = (struct sg_point){sg_max(most.x, x), sg_max(most.y, y)};
            }
        }
    }
    return (struct rect){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

static bool has_treasure(const struct sg_view *view)
{
    for (int i = 0; i < view->width * view->height; i++)
        if ((view->cells[i].flags & (SG_TREASURE | SG_KNOWN)) == SG_TREASURE)
            return true;
    return false;
}

static void draw_legend(const struct sg_view *view, struct canvas *canvas, struct rect line)
{
    static const char *const meanings[] = {
        [SG_GOAL_CRYSTAL] = "crystal", [SG_GOAL_STAIRS] = "stairs", [SG_GOAL_MARK] = "detour"};
    for (int kind = SG_GOAL_MARK; kind >= 0 && goal_count(view); kind--) {
        struct tile tile = marks_goal_tile(&(struct sg_goal){.kind = kind});
        line.w = canvas_print_right(canvas, line, PLAIN, " %s ", meanings[kind]);
        line.w = canvas_print_right(canvas, line, tile.look, "  %c", (char)tile.glyph);
    }
    canvas_write(canvas, 1, line.y, line.w - 1, SG_COLOR_GOLD | BOLD, view->floor);
}

struct rect map_crop(struct rect part, struct rect area, struct sg_point *centre)
{
    int w = sg_min(part.w, area.w), h = sg_min(part.h, area.h);
    struct rect cropped = {sg_clamp(centre->x - w / 2, part.x, part.x + part.w - w),
                           sg_clamp(centre->y - h / 2, part.y, part.y + part.h - h), w, h};
    *centre = sg_rect_centre(cropped);
    return cropped;
}

void map_steer(struct input input, struct sg_point *centre, bool *zoomed)
{
    enum sg_direction way;
    if (input.action == DO_INSPECT)
        *zoomed = !*zoomed;
    if (keymap_direction(input.action, &way)) {
        centre->x += *zoomed * 12 * sg_offsets[way].x;
        centre->y += *zoomed * 6 * sg_offsets[way].y;
        *zoomed = true;
    }
}

/* A goal in the block, or else a known, open cell of it, or NOWHERE. */
static struct sg_point ground_in(const struct sg_view *view, struct rect block)
{
    for (int i = 0; i < goal_count(view); i++)
        if (sg_rect_has(block, goal_nth(view, i)->at))
            return goal_nth(view, i)->at;
    for (int i = 0; i < block.w * block.h; i++) {
        struct sg_point cell = {block.x + i % block.w, block.y + i / block.w};
        if ((view_cell(view, cell).flags & (SG_KNOWN | SG_WALL)) == SG_KNOWN)
            return cell;
    }
    return NOWHERE;
}

struct sg_point map_screen(struct ui *ui)
{
    struct sg_point centre = ui->scene->view->at;
    for (bool zoomed = false;;) {
        const struct sg_view *view = ui->scene->view;
        struct canvas *canvas = ui_begin(ui);
        canvas_reset(canvas, canvas->width, canvas->height);
        struct rect area = {0, 0, canvas->width, sg_max(1, canvas->height - 2)};
        struct rect part = known_part(view);
        bool fits = part.w <= area.w && part.h <= area.h;
        struct minimap map = minimap_fit(zoomed ? map_crop(part, area, &centre) : part, area);
        minimap_draw_part(view, canvas, &map, !fits && !zoomed);
        if (sg_rect_has(map.part, view->at)) {
            canvas->cursor = minimap_place(&map, view->at);
            canvas_put(canvas, canvas->cursor.x, canvas->cursor.y, PLAIN | REVERSE, '@');
        }
        draw_legend(view, canvas, (struct rect){0, area.h, area.w, 1});
        ui_bar(ui, "Map",
               fits     ? "Esc back"
               : zoomed ? "{move} scroll|{inspect} whole floor|Esc back"
                        : "{inspect} full size|Esc back");
        if (has_treasure(view))
            canvas_print(canvas, canvas->width - 26, area.h + 1, SG_COLOR_GOLD,
                         "? marks gold or a crystal");

        struct input input = ui_key(ui);
        if (ui_cancels(input) || ui_accepts(input) || input.action == DO_MAP)
            return NOWHERE;
        if (input.key == K_CLICK)
            return ground_in(ui->scene->view, minimap_block(&map, input.at));
        map_steer(input, &centre, &zoomed);
    }
}
