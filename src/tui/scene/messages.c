#include "tui/scene/messages.h"

#include "base/number.h"
#include "os/format.h"

style messages_look(enum sg_tone tone)
{
    static const style looks[] = {
        [SG_TONE_PLAIN] = PLAIN,           [SG_TONE_GOOD] = SG_COLOR_PLANT,
        [SG_TONE_BAD] = SG_COLOR_BLOOD,    [SG_TONE_MILESTONE] = SG_COLOR_GOLD | BOLD,
        [SG_TONE_HINT] = SG_COLOR_CRYSTAL,
    };
    return (unsigned)tone < COUNT_OF(looks) ? looks[tone] : PLAIN;
}

void messages_flow(struct flow *flow, const struct scene *scene, const struct past_message *remark,
                   style look)
{
    struct text text = {0};
    if (remark->tone == SG_TONE_HINT)
        keymap_expand(&scene->settings->keymap, remark->text, &text);
    else
        format_add(&text, "%s", remark->text);
    if (remark->times > 1)
        format_add(&text, " (x%d)", remark->times);
    format_add(&text, " ");
    canvas_flow(flow, look, sg_text_string(&text));
    sg_text_free(&text);
}

/* Writes the messages from number `first` on. Returns the row where the last paragraph starts. */
static int flow_latest(struct flow *flow, const struct scene *scene, int first)
{
    const struct past_message *remarks = scene->history->recent.items;
    int count = scene->history->recent.count, start = flow->y;
    for (int i = first; i < count; i++) {
        const struct past_message *remark = &remarks[i];
        if (i > first && remark->turn != remark[-1].turn) {
            canvas_break(flow);
            start = flow->y;
        }
        /* To fade a message is to send it again. */
        bool fresh = (flow->canvas && flow->canvas->medium.lean) ||
                     remark->turn == scene->view->turn || remark->tone == SG_TONE_HINT;
        messages_flow(flow, scene, remark, fresh ? messages_look(remark->tone) : FADED);
    }
    canvas_break(flow);
    return start;
}

void messages_draw_latest(const struct scene *scene, struct canvas *canvas, struct rect area)
{
    const struct past_message *remarks = scene->history->recent.items;
    int first = scene->history->recent.count;
    for (int turns = 0; first > 0 && turns < area.h;) {
        first--;
        turns += !first || remarks[first].turn != remarks[first - 1].turn;
    }
    struct flow measure = {.area.w = area.w};
    int last_start = flow_latest(&measure, scene, first);
    int hidden = sg_max(0, measure.y - area.h);
    flow_latest(&(struct flow){canvas, area, 0, -hidden}, scene, first);
    if (hidden <= last_start)
        return;
    int x = canvas_print(canvas, area.x, area.y, SG_COLOR_SAND | REVERSE, "(%s: more)",
                         keymap_key(&scene->settings->keymap, DO_MESSAGES).text);
    /* What is left of a word that the note covers would read as another word. */
    for (; x < area.x + area.w && canvas_row(canvas, area.y)[x].glyph != ' '; x++)
        canvas_put(canvas, x, area.y, PLAIN, ' ');
}
