#include "tui/play/scene.h"

#include "base/number.h"
#include "tui/play/sidebar.h"
#include "tui/widgets/messages.h"

/* The view jumps when its focus comes this near an edge. */
enum { MARGIN_X = 8, MARGIN_Y = 5 };

void scene_say(struct scene *scene, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sg_text_clear(&scene->notice);
    sg_text_add_list(&scene->notice, format, arguments);
    va_end(arguments);
}

static bool on_floor(const struct sg_view *view, struct sg_point cell)
{
    return sg_rect_has((struct rect){0, 0, view->width, view->height}, cell);
}

struct sg_cell scene_cell_at(const struct sg_view *view, struct sg_point cell)
{
    return on_floor(view, cell) ? view->cells[cell.y * view->width + cell.x] : (struct sg_cell){0};
}

struct sg_point scene_place(const struct scene *scene, struct sg_point cell)
{
    struct sg_point place = sg_point_sub(cell, scene->corner);
    return sg_rect_has(scene->window, place) ? place : NOWHERE;
}

struct sg_point scene_cell(const struct scene *scene, struct sg_point place)
{
    struct sg_point cell = sg_point_add(place, scene->corner);
    return sg_rect_has(scene->window, place) && on_floor(scene->view, cell) ? cell : NOWHERE;
}

const struct sg_item *scene_ranged_weapon(const struct sg_view *view)
{
    EACH (item, view->lists[SG_PACK])
        if (item->worn && item->slot == SG_SLOT_RANGED)
            return item;
    return NULL;
}

struct mark scene_mark(const struct sg_view *view, struct sg_point at)
{
    struct sg_cell cell = scene_cell_at(view, at);
    bool alive = cell.flags & SG_CREATURE || sg_same_point(at, view->at);
    style ink = cell.color < SG_COLORS ? cell.color : PLAIN;
    if (cell.flags & SG_MARKED)
        return (struct mark){alive ? cell.glyph : 'X', SG_COLOR_BLOOD | REVERSE};
    if (cell.flags & SG_TREASURE && !(cell.flags & SG_KNOWN))
        return (struct mark){'?', SG_COLOR_GOLD | BOLD};
    if (!(cell.flags & (SG_KNOWN | SG_OUTLINE)))
        return (struct mark){' ', PLAIN};
    /* The cursor shows the player well enough, and bold would cost ten bytes a step. */
    if (sg_same_point(at, view->at))
        return (struct mark){cell.glyph, PLAIN};
    if (cell.flags & SG_IN_SIGHT)
        return (struct mark){cell.glyph, alive || cell.flags & SG_LOOT ? ink | BOLD : ink};
    bool worth_a_visit = cell.flags & (SG_LOOT | SG_STAIRS | SG_SHOP);
    return (struct mark){cell.glyph, worth_a_visit ? ink | DIM : FADED};
}

/* Along one axis: the first cell of a window of `size` on a floor of `extent`. */
static int follow(int first, int focus, int size, int extent, int margin, bool afresh)
{
    if (extent <= size)
        return (extent - size) / 2;
    if (afresh)
        first = focus - size / 2;
    else if (focus < first + margin)
        first = focus - size * 3 / 5;
    else if (focus >= first + size - margin)
        first = focus - size * 2 / 5;
    return sg_clamp(first, 0, extent - size);
}

static void draw_map(struct scene *scene, struct canvas *canvas, struct rect window)
{
    const struct sg_view *view = scene->view;
    struct sg_point focus = scene->focus ? *scene->focus : view->at;
    bool afresh =
        view->depth != scene->depth || window.w != scene->window.w || window.h != scene->window.h;
    scene->corner.x = follow(scene->corner.x, focus.x, window.w, view->width, MARGIN_X, afresh);
    scene->corner.y = follow(scene->corner.y, focus.y, window.h, view->height, MARGIN_Y, afresh);
    scene->window = window;
    scene->depth = view->depth;
    for (int y = 0; y < window.h; y++)
        for (int x = 0; x < window.w; x++)
            canvas->marks[y * canvas->width + x] =
                scene_mark(view, sg_point_add(scene->corner, (struct sg_point){x, y}));
    canvas->cursor = scene_place(scene, focus);
}

static void draw_cues(const struct scene *scene, struct canvas *canvas)
{
    for (int i = 0; i < scene->view->cue_count; i++) {
        const struct sg_cue *cue = &scene->view->cues[i];
        style ink = cue->kind == SG_CUE_HIT       ? SG_COLOR_GOLD
                    : cue->kind == SG_CUE_CRYSTAL ? SG_COLOR_CRYSTAL
                                                  : SG_COLOR_BLOOD;
        canvas_restyle(canvas, scene_place(scene, cue->at), ink | REVERSE);
        /* The two great moments burst outwards. */
        for (enum sg_direction way = SG_N; cue->kind >= SG_CUE_CRYSTAL && way <= SG_NW; way++) {
            struct sg_point ray = scene_place(scene, sg_step(cue->at, way));
            canvas_put(canvas, ray.x, ray.y, ink | BOLD, "|/-\\"[way % 4]);
        }
    }
}

/* It waits in the dark above or below the player, so that no key is spent on it. */
static void draw_opening(const struct scene *scene, struct canvas *canvas)
{
    struct text story = {0};
    keymap_expand(&scene->settings->keymap, scene->view->story, &story);
    int width = sg_min(scene->window.w - 2, 72), rows = canvas_rows(sg_text_string(&story), width);
    int above = scene_place(scene, scene->view->at).y, below = scene->window.h - 1 - above;
    rows = sg_min(rows, sg_max(above, below) - 2);
    struct rect area = {(scene->window.w - width) / 2, above >= below ? 0 : scene->window.h - rows,
                        width, rows};
    canvas_fill(canvas, area, PLAIN, ' ');
    canvas_flow(&(struct flow){canvas, area, 0, 0}, SG_COLOR_SAND, sg_text_string(&story));
    sg_text_free(&story);
}

static int draw_badge(struct canvas *canvas, int x, int y, style look, const char *words)
{
    return canvas_print(canvas, x, y, look, " %s ", words) + 1;
}

/* The line under the map, with the most urgent first. */
static void draw_warnings(const struct scene *scene, struct canvas *canvas)
{
    const struct sg_view *view = scene->view;
    int x = 1, y = scene->window.h;
    canvas_fill(canvas, (struct rect){0, y, scene->window.w, 1}, FADED, '-');
    const char *help = keymap_key(&scene->settings->keymap, DO_HELP);
    if (!scene->watched && (int)scene->notice.length + 12 < scene->window.w)
        canvas_print(canvas, scene->window.w - 8 - canvas_columns(help), y, FADED, " %s help ",
                     help);
    if (view->in_peril)
        x = draw_badge(canvas, x, y, SG_COLOR_BLOOD | REVERSE, "NEXT BLOW COULD KILL");
    if (scene_cell_at(view, view->at).flags & SG_MARKED)
        x = draw_badge(canvas, x, y, SG_COLOR_BLOOD | REVERSE, "MARKED: MOVE");
    if (scene->unsaved)
        x = draw_badge(canvas, x, y, SG_COLOR_FIRE | REVERSE, "NOT SAVED");
    const struct sg_items *statuses = &view->lists[SG_STATUSES];
    for (int i = 0; i < statuses->count; i++) {
        const struct sg_item *status = &statuses->items[i];
        x = canvas_print(canvas, x, y, status->color, " %s ", status->label);
        if (status->turns)
            x = canvas_print(canvas, x, y, status->color, "%d ", status->turns);
        x++;
    }
    int right = scene->window.w;
    canvas_fill(canvas, (struct rect){right, y, canvas->width - right, 1}, PLAIN, ' ');
}

/* Over that line, so that the messages need not scroll to make room for it. */
static void draw_notice(const struct scene *scene, struct canvas *canvas)
{
    const char *notice = sg_text_string(&scene->notice);
    int rows = canvas_rows(notice, scene->window.w - 2);
    struct rect area = {0, scene->window.h + 1 - rows, scene->window.w, rows};
    /* A warning stays in view. */
    area.y -= scene->view->in_peril || scene->unsaved || scene->view->lists[SG_STATUSES].count;
    if (rows == 1)
        area.w = canvas_columns(notice) + 2;
    canvas_fill(canvas, area, PLAIN, ' ');
    canvas_flow(&(struct flow){canvas, {1, area.y, area.w - 2, rows}, 0, 0}, PLAIN, notice);
}

void scene_draw(struct scene *scene, struct canvas *canvas)
{
    const struct sg_view *view = scene->view;
    struct rect window = {0, 0, canvas->width - SIDEBAR_WIDTH - 2,
                          canvas->height - MESSAGE_ROWS - 1};
    if (window.w < 8 || window.h < 1)
        return;
    draw_map(scene, canvas, window);
    if (scene->flashing)
        draw_cues(scene, canvas);
    if (view->state == SG_PLAYING && !view->turn && !scene->focus)
        draw_opening(scene, canvas);
    draw_warnings(scene, canvas);
    draw_notice(scene, canvas);
    canvas_fill(canvas, (struct rect){window.w, 0, 1, window.h}, FADED, '|');
    canvas_put(canvas, window.w, window.h, FADED, '+');
    sidebar_draw(scene, canvas, (struct rect){window.w + 2, 0, SIDEBAR_WIDTH, window.h + 1});
    messages_draw_latest(
        scene, canvas,
        (struct rect){0, window.h + 1, canvas->width - 1, MESSAGE_ROWS - scene->barred});
}
