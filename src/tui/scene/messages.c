#include "tui/scene/messages.h"

#include "base/number.h"

enum { MOST_DROPPED = 20 };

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
        sg_text_add(&text, "%s", remark->text);
    if (remark->times > 1)
        sg_text_add(&text, " (x%d)", remark->times);
    sg_text_add(&text, " ");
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

/* The last turn, less so many of its plain messages. Returns the rows that it takes. */
static int flow_abridged(struct flow flow, const struct scene *scene, int dropped)
{
    const struct past_message *end = scene->history->recent.items + scene->history->recent.count;
    const struct past_message *remark = end - 1;
    while (remark > scene->history->recent.items && remark[-1].turn == remark->turn)
        remark--;
    char *note = sg_format("(%s: more)", keymap_key(&scene->settings->keymap, DO_MESSAGES).text);
    canvas_flow(&flow, SG_COLOR_SAND | REVERSE, note);
    canvas_flow(&flow, PLAIN, " ");
    free(note);
    for (; remark < end; remark++)
        if (remark->tone != SG_TONE_PLAIN || dropped-- <= 0)
            messages_flow(&flow, scene, remark, messages_look(remark->tone));
    canvas_break(&flow);
    return flow.y;
}

/* A turn that does not fit loses its plain messages first, from the oldest, so that wounds stay in
 * sight. False if that is not enough. */
static bool draw_abridged(const struct scene *scene, struct canvas *canvas, struct rect area)
{
    for (int dropped = 1; dropped <= MOST_DROPPED; dropped++) {
        if (flow_abridged((struct flow){.area.w = area.w}, scene, dropped) <= area.h) {
            flow_abridged((struct flow){canvas, area, 0, 0}, scene, dropped);
            return true;
        }
    }
    return false;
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
    if (hidden > last_start && draw_abridged(scene, canvas, area))
        return;
    flow_latest(&(struct flow){canvas, area, 0, -hidden}, scene, first);
    if (hidden <= last_start)
        return;
    int x = canvas_print(canvas, area.x, area.y, SG_COLOR_SAND | REVERSE, "(%s: more)",
                         keymap_key(&scene->settings->keymap, DO_MESSAGES).text);
    /* What is left of a word that the note covers would read as another word. */
    for (; x < area.x + area.w && canvas_row(canvas, area.y)[x].glyph != ' '; x++)
        canvas_put(canvas, x, area.y, PLAIN, ' ');
}
