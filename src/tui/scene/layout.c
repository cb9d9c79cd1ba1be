#include "tui/scene/layout.h"

#include "base/number.h"
#include "command/cell.h"
#include "grid/sight.h"
#include "tui/scene/camera.h"
#include "tui/scene/company.h"
#include "tui/scene/effects.h"
#include "tui/scene/lighting.h"
#include "tui/scene/marks.h"
#include "tui/scene/messages.h"
#include "tui/scene/sidebar.h"

/* Rows that the floor does not need go to the messages. */
enum { USUAL_FLOOR_ROWS = 36, MOST_MESSAGE_ROWS = 10 };

static void draw_map(struct scene *scene, struct canvas *canvas, struct rect window)
{
    const struct sg_view *view = scene->view;
    camera_follow(scene, window);
    struct lighting lighting = lighting_of(view, canvas->medium);
    for (int y = 0; y < window.h; y++)
        for (int x = 0; x < window.w; x++)
            canvas->tiles[y * canvas->width + x] =
                lighting_tile(&lighting, sg_point_add(scene->corner, (struct sg_point){x, y}));
    canvas->cursor = scene_place(scene, scene->focus ? *scene->focus : view->at);
}

/* The mode's opening story goes on the unexplored map, above or below the player, so that it needs
 * no key to close it. */
static void draw_opening(const struct scene *scene, struct canvas *canvas)
{
    struct text story = {0};
    keymap_expand(&scene->settings->keymap, scene->view->story, &story);
    int width = sg_min(scene->window.w - 2, 72), rows = canvas_rows(sg_text_string(&story), width);
    int above = scene_place(scene, scene->view->at).y, below = scene->window.h - 1 - above;
    rows = sg_min(rows, sg_max(above, below) - 2);
    struct rect area = {(scene->window.w - width) / 2,
                        above >= below ? 1 : scene->window.h - 1 - rows, width, rows};
    canvas_fill(canvas, (struct rect){0, area.y, scene->window.w, rows}, PLAIN, ' ');
    canvas_flow(&(struct flow){canvas, area, 0, 0}, SG_COLOR_SAND, sg_text_string(&story));
    sg_text_free(&story);
}

static int draw_badge(struct canvas *canvas, int x, int y, style look, const char *words)
{
    return canvas_print(canvas, x, y, look, " %s ", words) + 1;
}

/* At the right of the line, as far as the warnings and the notice leave room. */
static void draw_remarks(const struct scene *scene, struct canvas *canvas, struct rect line,
                         int used)
{
    const struct sg_view *view = scene->view;
    int wanted =
        (int)scene->notice.length + 2 + 11 * (view->last_life + (view->modded || !view->scored));
    if (!scene->watched && used + wanted + 9 < line.w)
        line.w = canvas_print_right(canvas, line, FADED, " %s help ",
                                    keymap_key(&scene->settings->keymap, DO_HELP).text);
    line.w = company_draw_notes(scene, canvas, line);
    if (view->modded || !view->scored)
        line.w =
            canvas_print_right(canvas, line, FADED, " %s ", view->modded ? "modded" : "unscored");
    if (view->last_life)
        canvas_print_right(canvas, line, SG_COLOR_BLOOD, " Last life ");
}

/* The line under the map, with the most urgent first. Returns the column where warnings end. */
static int draw_warnings(const struct scene *scene, struct canvas *canvas)
{
    const struct sg_view *view = scene->view;
    int x = 1, y = scene->window.h;
    struct rect line = {0, y, scene->window.w - 1, 1};
    canvas_rule(canvas, (struct rect){0, y, scene->window.w, 1});

    if (view->in_peril)
        x = draw_badge(canvas, x, y, SG_COLOR_BLOOD | REVERSE, "NEXT BLOW COULD KILL");
    if (view_cell(view, view->at).flags & SG_MARKED)
        x = draw_badge(canvas, x, y, SG_COLOR_BLOOD | REVERSE, "MARKED: MOVE");
    if (scene->unsaved)
        x = draw_badge(canvas, x, y, SG_COLOR_FIRE | REVERSE, "NOT SAVED");
    EACH (relic, view->relics)
        if (scene_relic_acted(view, relic))
            x = draw_badge(canvas, x, y, relic->color | REVERSE, relic->label);
    const struct sg_items *statuses = &view->lists[SG_STATUSES];
    for (int i = 0; i < statuses->count; i++) {
        const struct sg_item *status = &statuses->items[i];
        x = canvas_print(canvas, x, y, status->color, " %s ", status->label);
        if (status->turns)
            x = canvas_print(canvas, x, y, status->color, "%d ", status->turns);
        x++;
    }
    draw_remarks(scene, canvas, line, x);
    int right = scene->window.w;
    canvas_fill(canvas, (struct rect){right, y, canvas->width - right, 1}, PLAIN, ' ');
    return x;
}

/* The notice follows the warnings, so that the messages need not scroll to make room. If it is too
 * long it goes on the map, away from the player. */
static void draw_notice(const struct scene *scene, struct canvas *canvas, int x)
{
    const char *notice = sg_text_string(&scene->notice);
    struct rect window = scene->window;
    int rows = canvas_rows(notice, window.w - 2), width = canvas_columns(notice) + 2;
    struct rect area = {x > 1 ? x : 0, window.h, rows > 1 ? window.w : width, rows};
    bool company = scene->watchers || scene->ghost; /* they are named at the right of the line */
    if (rows > 1 || company || area.x + width > window.w) {
        area.x = 0;
        area.y = window.h + (x == 1 && !company) - rows;
        area.y = scene_place(scene, scene->view->at).y + SIGHT_RADIUS < area.y ? area.y : 0;
    }
    canvas_fill(canvas, area, PLAIN, ' ');
    canvas_flow(&(struct flow){canvas, {area.x + 1, area.y, area.w - 2, rows}, 0, 0}, PLAIN,
                notice);
}

void layout_draw(struct scene *scene, struct canvas *canvas)
{
    const struct sg_view *view = scene->view;
    int beside = sidebar_width(canvas->width);
    int below = sg_clamp(canvas->height - 1 - sg_max(view->height, USUAL_FLOOR_ROWS), MESSAGE_ROWS,
                         MOST_MESSAGE_ROWS);
    struct rect window = {0, 0, canvas->width - beside - 2, canvas->height - below - 1};
    if (window.w < 8 || window.h < 1)
        return;
    draw_map(scene, canvas, window);
    marks_draw(scene, canvas);
    company_draw_ghost(scene, canvas);
    if (view->state == SG_PLAYING && !view->turn && !scene->focus &&
        (scene->watched || !scene->has_bar))
        draw_opening(scene, canvas);
    if (scene->effect_frame && view->state == SG_PLAYING && (scene->watched || !scene->has_bar))
        effects_draw(scene, canvas);
    draw_notice(scene, canvas, draw_warnings(scene, canvas));
    canvas_fill(canvas, (struct rect){window.w, 0, 1, window.h}, FADED,
                canvas_either(canvas, L'│', '|'));
    canvas_put(canvas, window.w, window.h, FADED, canvas_either(canvas, L'╯', '+'));
    sidebar_draw(scene, canvas, (struct rect){window.w + 2, 0, beside, window.h + 1});
    canvas->log_rows = below;
    messages_draw_latest(scene, canvas,
                         (struct rect){0, window.h + 1, canvas->width - 1, below - scene->has_bar});
}
