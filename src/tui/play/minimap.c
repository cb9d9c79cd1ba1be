#include "tui/play/minimap.h"

#include "base/number.h"
#include "tui/play/scene.h"

/* How a part of the floor lies on the screen. Each place shows a block of cells. */
struct chart {
    struct rect part;
    struct sg_point block, origin;
};

static int divide_up(int number, int by)
{
    return (number + by - 1) / by;
}

/* The largest that fits, in the middle of the area. */
static struct chart fit(struct rect part, struct rect area)
{
    struct sg_point block = {divide_up(part.w, area.w), divide_up(part.h, area.h)};
    return (struct chart){part,
                          block,
                          {area.x + (area.w - divide_up(part.w, block.x)) / 2,
                           area.y + (area.h - divide_up(part.h, block.y)) / 2}};
}

static struct sg_point place_of(const struct chart *chart, struct sg_point cell)
{
    return (struct sg_point){chart->origin.x + (cell.x - chart->part.x) / chart->block.x,
                             chart->origin.y + (cell.y - chart->part.y) / chart->block.y};
}

static struct rect block_at(const struct chart *chart, struct sg_point place)
{
    return (struct rect){chart->part.x + (place.x - chart->origin.x) * chart->block.x,
                         chart->part.y + (place.y - chart->origin.y) * chart->block.y,
                         chart->block.x, chart->block.y};
}

/* A shop or a full chest, unless a monster hides it. */
static bool is_landmark(struct sg_cell cell)
{
    bool chest = cell.flags & SG_LOOT && cell.flags & SG_CLOSED;
    return (chest || cell.flags & SG_SHOP) && !(cell.flags & SG_CREATURE);
}

/* What is worth a visit, if anything is; else a dot for known ground in each half of the block. */
static struct mark sum_up(const struct sg_view *view, struct rect block)
{
    unsigned halves = 0;
    bool walked = false;
    struct mark best = {0};
    for (int y = block.y; y < sg_min(block.y + block.h, view->height); y++) {
        for (int x = block.x; x < sg_min(block.x + block.w, view->width); x++) {
            struct sg_cell cell = view->cells[y * view->width + x];
            if (!cell.flags)
                continue;
            bool known = cell.flags & SG_KNOWN;
            if (cell.flags & SG_STAIRS)
                return (struct mark){'>', SG_COLOR_CRYSTAL | BOLD};
            if (cell.flags & SG_TREASURE && !known)
                best = (struct mark){'?', SG_COLOR_GOLD | BOLD};
            else if (is_landmark(cell) && !sg_same_point(view->at, (struct sg_point){x, y}))
                best = (struct mark){cell.glyph, cell.color};
            if (known ? !(cell.flags & SG_WALL) : cell.flags & SG_OUTLINE) {
                halves |= 2 * (y - block.y) < block.h ? 1 : 2;
                walked |= known;
            }
        }
    }
    return best.glyph ? best : (struct mark){" '.:"[halves], walked ? SG_COLOR_SAND : FADED};
}

static void draw(const struct sg_view *view, struct canvas *canvas, const struct chart *chart,
                 bool summed)
{
    struct rect part = chart->part;
    struct sg_point last =
        place_of(chart, (struct sg_point){part.x + part.w - 1, part.y + part.h - 1});
    for (int y = chart->origin.y; y <= last.y; y++) {
        for (int x = chart->origin.x; x <= last.x; x++) {
            struct rect block = block_at(chart, (struct sg_point){x, y});
            struct mark mark = summed ? sum_up(view, block)
                                      : scene_mark(view, (struct sg_point){block.x, block.y});
            canvas_put(canvas, x, y, mark.look, mark.glyph);
        }
    }
}

void chart_draw_small(const struct sg_view *view, struct canvas *canvas, struct rect area)
{
    struct chart chart = fit((struct rect){0, 0, view->width, view->height}, area);
    draw(view, canvas, &chart, true);
    /* Not '@': a screen reader or a robot that looks for the player should find only one. */
    struct sg_point place = place_of(&chart, view->at);
    canvas_put(canvas, place.x, place.y, PLAIN, 'O');
}

static struct rect known_part(const struct sg_view *view)
{
    struct sg_point least = view->at, most = view->at;
    for (int y = 0; y < view->height; y++) {
        for (int x = 0; x < view->width; x++) {
            if (view->cells[y * view->width + x].flags & (SG_KNOWN | SG_OUTLINE | SG_TREASURE)) {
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

/* As much of the part as fits in the area at full size, around `*centre`, which it keeps inside. */
static struct rect crop(struct rect part, struct rect area, struct sg_point *centre)
{
    int w = sg_min(part.w, area.w), h = sg_min(part.h, area.h);
    struct rect cropped = {sg_clamp(centre->x - w / 2, part.x, part.x + part.w - w),
                           sg_clamp(centre->y - h / 2, part.y, part.y + part.h - h), w, h};
    *centre = sg_rect_centre(cropped);
    return cropped;
}

/* A known, open cell of the block, or NOWHERE. */
static struct sg_point ground_in(const struct sg_view *view, struct rect block)
{
    for (int i = 0; i < block.w * block.h; i++) {
        struct sg_point cell = {block.x + i % block.w, block.y + i / block.w};
        if ((scene_cell_at(view, cell).flags & (SG_KNOWN | SG_WALL)) == SG_KNOWN)
            return cell;
    }
    return NOWHERE;
}

struct sg_point chart_screen(struct ui *ui)
{
    struct sg_point centre = ui->scene->view->at;
    for (bool zoomed = false;;) {
        const struct sg_view *view = ui->scene->view;
        struct canvas *canvas = ui_begin(ui);
        canvas_reset(canvas, canvas->width, canvas->height);
        struct rect area = {0, 0, canvas->width, sg_max(1, canvas->height - 1)};
        struct rect part = known_part(view);
        bool fits = part.w <= area.w && part.h <= area.h;
        struct chart chart = fit(zoomed ? crop(part, area, &centre) : part, area);
        draw(view, canvas, &chart, !fits && !zoomed);
        if (sg_rect_has(chart.part, view->at)) {
            canvas->cursor = place_of(&chart, view->at);
            canvas_put(canvas, canvas->cursor.x, canvas->cursor.y, PLAIN | REVERSE, '@');
        }
        ui_bar(ui, "Map",
               fits     ? "Esc back"
               : zoomed ? "{move} scroll|{inspect} whole floor|Esc back"
                        : "{inspect} full size|Esc back");
        if (has_treasure(view))
            canvas_print(canvas, canvas->width - 26, area.h, SG_COLOR_GOLD,
                         "? marks gold or a crystal");

        struct input input = ui_key(ui);
        enum sg_direction way;
        if (ui_cancels(input) || ui_accepts(input) || input.action == DO_MAP)
            return NOWHERE;
        if (input.key == K_CLICK)
            return ground_in(ui->scene->view, block_at(&chart, input.at));
        if (input.action == DO_INSPECT)
            zoomed = !zoomed;
        if (keymap_direction(input.action, &way)) {
            centre.x += zoomed * 12 * sg_offsets[way].x;
            centre.y += zoomed * 6 * sg_offsets[way].y;
            zoomed = true;
        }
    }
}
