#include "tui/scene/messages.h"

#include <stdio.h>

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

/* What the screen's log shows of the history, the oldest first. */
struct digest {
    VEC(struct past_message) remarks;
    char *summary; /* the one text that is not the history's */
};

/* A status that hurts its wearer, as fire and venom do. The player's own wounds are not plain. */
static bool is_lingering_harm(const struct past_message *remark)
{
    const char *verb = remark->tone == SG_TONE_PLAIN ? strstr(remark->text, " takes ") : NULL;
    int end = 0;
    return verb && sscanf(verb, " takes %*[0-9] %*s damage.%n", &end) != EOF && end && !verb[end];
}

/* Lingering harm comes for each victim each turn, and would push all else out. So only the latest
 * turn's shows, as one remark. */
static struct digest digest_of(const struct history *history, int turns)
{
    const struct past_message *all = history->recent.items;
    struct digest digest = {0};
    int last = history->recent.count - 1, harms = 0, after_harm = 0;
    for (int i = last; i >= 0; i--) {
        if (is_lingering_harm(&all[i])) {
            if (all[i].turn != all[last].turn || harms++)
                continue;
            after_harm = digest.remarks.count;
        }
        if ((!digest.remarks.count || all[i].turn != digest.remarks.items[0].turn) && turns-- <= 0)
            break;
        VEC_INSERT(digest.remarks, 0, all[i]);
    }
    if (harms > 1) {
        struct past_message *harm = &digest.remarks.items[digest.remarks.count - 1 - after_harm];
        harm->text = digest.summary =
            sg_format("%.*s (+%d more).", (int)strlen(harm->text) - 1, harm->text, harms - 1);
    }
    return digest;
}

/* Returns the row where the last paragraph starts. */
static int flow_latest(struct flow *flow, const struct scene *scene, const struct digest *digest)
{
    int start = flow->y;
    EACH (remark, digest->remarks) {
        if (remark > digest->remarks.items && remark->turn != remark[-1].turn) {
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
static int flow_abridged(struct flow flow, const struct scene *scene, const struct digest *digest,
                         int dropped)
{
    const struct past_message *end = digest->remarks.items + digest->remarks.count;
    const struct past_message *remark = end - 1;
    while (remark > digest->remarks.items && remark[-1].turn == remark->turn)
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
static bool draw_abridged(const struct scene *scene, const struct digest *digest,
                          struct canvas *canvas, struct rect area)
{
    for (int dropped = 1; dropped <= MOST_DROPPED; dropped++) {
        if (flow_abridged((struct flow){.area.w = area.w}, scene, digest, dropped) <= area.h) {
            flow_abridged((struct flow){canvas, area, 0, 0}, scene, digest, dropped);
            return true;
        }
    }
    return false;
}

static void draw_digest(const struct scene *scene, const struct digest *digest,
                        struct canvas *canvas, struct rect area)
{
    struct flow measure = {.area.w = area.w};
    int last_start = flow_latest(&measure, scene, digest);
    int hidden = sg_max(0, measure.y - area.h);
    if (hidden > last_start && draw_abridged(scene, digest, canvas, area))
        return;
    flow_latest(&(struct flow){canvas, area, 0, -hidden}, scene, digest);
    if (hidden <= last_start)
        return;
    int x = canvas_print(canvas, area.x, area.y, SG_COLOR_SAND | REVERSE, "(%s: more)",
                         keymap_key(&scene->settings->keymap, DO_MESSAGES).text);
    /* What is left of a word that the note covers would read as another word. */
    for (; x < area.x + area.w && canvas_row(canvas, area.y)[x].glyph != ' '; x++)
        canvas_put(canvas, x, area.y, PLAIN, ' ');
}

void messages_draw_latest(const struct scene *scene, struct canvas *canvas, struct rect area)
{
    struct digest digest = digest_of(scene->history, area.h);
    draw_digest(scene, &digest, canvas, area);
    VEC_FREE(digest.remarks);
    free(digest.summary);
}
