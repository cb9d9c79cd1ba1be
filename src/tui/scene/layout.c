#include "tui/scene/layout.h"

#include <stdio.h>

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
        lighting_row(&lighting, (struct sg_point){scene->corner.x, scene->corner.y + y}, window.w,
                     canvas_row(canvas, y));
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

/* Draws at the right of the line, and returns the column where that begins. */
static int draw_remarks(const struct scene *scene, struct canvas *canvas, struct rect line,
                        int wanted)
{
    const struct sg_view *view = scene->view;
    wanted += 11 * (view->last_life + (view->modded || !view->scored));
    if (!scene->watched && wanted + 9 < line.w)
        line.w = canvas_print_right(canvas, line, FADED, " %s help ",
                                    keymap_key(&scene->settings->keymap, DO_HELP).text);
    line.w = company_draw_notes(scene, canvas, line);
    if (view->modded || !view->scored)
        line.w =
            canvas_print_right(canvas, line, FADED, " %s ", view->modded ? "modded" : "unscored");
    if (view->last_life)
        line.w = canvas_print_right(canvas, line, SG_COLOR_BLOOD, " Last life ");
    return line.w;
}

struct badge {
    style look;
    char words[48];
};
typedef VEC(struct badge) badge_list;

static void add_badge(badge_list *badges, style look, const char *label, int turns)
{
    struct badge badge = {.look = look};
    snprintf(badge.words, sizeof badge.words, turns ? " %.32s %d " : " %.32s ", label, turns);
    VEC_PUSH(*badges, badge);
}

/* The most urgent come first. */
static badge_list list_badges(const struct scene *scene)
{
    const struct sg_view *view = scene->view;
    const struct sg_items *statuses = &view->lists[SG_STATUSES];
    badge_list badges = {0};
    if (view->in_peril)
        add_badge(&badges, SG_COLOR_BLOOD | REVERSE, "NEXT BLOW COULD KILL", 0);
    if (view_cell(view, view->at).flags & SG_MARKED)
        add_badge(&badges, SG_COLOR_BLOOD | REVERSE, "MARKED: MOVE", 0);
    if (scene->unsaved)
        add_badge(&badges, SG_COLOR_FIRE | REVERSE, "NOT SAVED", 0);
    for (int i = statuses->count - 1; i >= 0; i--) /* the newest first */
        add_badge(&badges, statuses->items[i].color, statuses->items[i].label,
                  statuses->items[i].turns);
    EACH (relic, view->relics)
        if (scene_relic_acted(view, relic))
            add_badge(&badges, relic->color | REVERSE, relic->label, 0);
    return badges;
}

/* The line under the map. A badge that does not fit is left out whole. Returns the room that is
 * left between the badges and the remarks. */
static struct rect draw_warnings(const struct scene *scene, struct canvas *canvas)
{
    int x = 1, y = scene->window.h, wanted = (int)scene->notice.length + 3;
    badge_list badges = list_badges(scene);
    canvas_rule(canvas, (struct rect){0, y, scene->window.w, 1});
    EACH (badge, badges)
        wanted += canvas_columns(badge->words) + 1;
    int end = draw_remarks(scene, canvas, (struct rect){0, y, scene->window.w - 1, 1}, wanted);
    EACH (badge, badges)
        if (x + canvas_columns(badge->words) <= end)
            x = canvas_print(canvas, x, y, badge->look, "%s", badge->words) + 1;
    VEC_FREE(badges);
    return (struct rect){x, y, end - x, 1};
}

/* The notice follows the warnings, so that the messages need not scroll to make room. If it is too
 * long it goes on the map, away from the player. */
static void draw_notice(const struct scene *scene, struct canvas *canvas, struct rect room)
{
    const char *notice = sg_text_string(&scene->notice);
    if (!*notice)
        return;
    struct rect window = scene->window;
    int rows = canvas_rows(notice, window.w - 2), width = canvas_columns(notice) + 2;
    bool bare = room.x == 1 && room.w >= window.w - 2; /* nothing else is on the line */
    struct rect area = {room.x > 1 ? room.x : 0, window.h, rows > 1 ? window.w : width, rows};
    if (rows > 1 || (!bare && width > room.w)) {
        area.x = 0;
        area.y = window.h + bare - rows;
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
