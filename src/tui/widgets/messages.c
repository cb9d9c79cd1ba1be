#include "tui/widgets/messages.h"

#include <limits.h>

#include "base/number.h"
#include "os/clock.h"
#include "tui/widgets/dialog.h"

enum { STAMP_WIDTH = 7 };

static style look_of(enum sg_tone tone)
{
    static const style looks[] = {
        [SG_TONE_PLAIN] = PLAIN,           [SG_TONE_GOOD] = SG_COLOR_PLANT,
        [SG_TONE_BAD] = SG_COLOR_BLOOD,    [SG_TONE_MILESTONE] = SG_COLOR_GOLD | BOLD,
        [SG_TONE_HINT] = SG_COLOR_CRYSTAL,
    };
    return (unsigned)tone < COUNT_OF(looks) ? looks[tone] : PLAIN;
}

static void flow_remark(struct flow *flow, const struct scene *scene, const struct remark *remark,
                        style look)
{
    struct text text = {0};
    if (remark->tone == SG_TONE_HINT)
        keymap_expand(&scene->settings->keymap, remark->text, &text);
    else
        sg_text_add(&text, "%s", remark->text);
    if (remark->times > 1)
        sg_text_add(&text, " (x%d)", remark->times);
    sg_text_add(&text, " ");
    canvas_flow(flow, look, sg_text_string(&text));
    sg_text_free(&text);
}

/* From remark number `first` on. Returns the row where the last paragraph starts. */
static int flow_latest(struct flow *flow, const struct scene *scene, int first)
{
    const struct remark *remarks = scene->history->recent.items;
    int count = scene->history->recent.count, start = flow->y;
    for (int i = first; i < count; i++) {
        const struct remark *remark = &remarks[i];
        if (i > first && remark->turn != remark[-1].turn) {
            canvas_break(flow);
            start = flow->y;
        }
        bool fresh = remark->turn == scene->view->turn || remark->tone == SG_TONE_HINT;
        flow_remark(flow, scene, remark, fresh ? look_of(remark->tone) : FADED);
    }
    canvas_break(flow);
    return start;
}

void messages_draw_latest(const struct scene *scene, struct canvas *canvas, struct rect area)
{
    const struct remark *remarks = scene->history->recent.items;
    int first = scene->history->recent.count;
    for (int turns = 0; first > 0 && turns < area.h;) {
        first--;
        turns += !first || remarks[first].turn != remarks[first - 1].turn;
    }
    struct flow measure = {.area.w = area.w};
    int last_start = flow_latest(&measure, scene, first);
    int hidden = sg_max(0, measure.y - area.h);
    flow_latest(&(struct flow){canvas, area, 0, -hidden}, scene, first);
    if (hidden > last_start)
        canvas_print(canvas, area.x, area.y, SG_COLOR_SAND | REVERSE, "(%s: more)",
                     keymap_key(&scene->settings->keymap, DO_MESSAGES));
}

static void flow_all(struct flow *flow, const struct scene *scene)
{
    EACH (remark, scene->history->recent) {
        if (flow->y >= 0 && flow->y < flow->area.h && scene->view->clock != SG_CLOCK_NONE)
            canvas_print(flow->canvas, flow->area.x - STAMP_WIDTH, flow->area.y + flow->y, FADED,
                         "%5s", clock_sand(remark->sand_ms).text);
        flow_remark(flow, scene, remark, look_of(remark->tone));
        canvas_break(flow);
    }
}

void messages_screen(struct ui *ui)
{
    for (int top = INT_MAX;;) {
        struct canvas *canvas = ui_begin(ui);
        struct rect area = canvas_box(canvas, ui_centre(ui, 100, INT_MAX), "Messages");
        area.x += STAMP_WIDTH;
        area.w -= STAMP_WIDTH;
        struct flow measure = {.area.w = area.w};
        flow_all(&measure, ui->scene);
        top = sg_clamp(top, 0, measure.y - area.h);
        flow_all(&(struct flow){canvas, area, 0, -top}, ui->scene);
        canvas->cursor = (struct sg_point){area.x, area.y + sg_clamp(measure.y, 1, area.h) - 1};
        ui_bar(ui, "Messages", "Up/Down scroll|PgUp/PgDn page|Esc back");
        struct input input = ui_key(ui);
        if (input.action == DO_MESSAGES || !dialog_scroll(input, &top, measure.y, area.h))
            return;
    }
}
