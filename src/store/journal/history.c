#include "store/journal/history.h"

static struct past_message keep_message(const struct sg_message *message,
                                        const struct sg_view *view)
{
    return (struct past_message){.text = sg_copy_string(message->text),
                                 .tone = message->tone,
                                 .times = 1,
                                 .depth = view->depth,
                                 .turn = view->turn,
                                 .sand_ms = view->sand_ms};
}

static void note_recent(struct history *history, const struct sg_message *message,
                        const struct sg_view *view)
{
    int count = history->recent.count;
    struct past_message *last = count ? &history->recent.items[count - 1] : NULL;
    if (last && strcmp(last->text, message->text) == 0) {
        last->times++;
        last->turn = view->turn;
        return;
    }
    if (last && count == HISTORY_LIMIT) {
        free(history->recent.items[0].text);
        VEC_REMOVE(history->recent, 0);
    }
    VEC_PUSH(history->recent, keep_message(message, view));
}

void history_note(struct history *history, const struct sg_view *view)
{
    for (int i = 0; i < view->message_count; i++) {
        note_recent(history, &view->messages[i], view);
        if (view->messages[i].tone == SG_TONE_MILESTONE)
            VEC_PUSH(history->milestones, keep_message(&view->messages[i], view));
    }
}

void history_free(struct history *history)
{
    EACH (message, history->recent)
        free(message->text);
    EACH (message, history->milestones)
        free(message->text);
    VEC_FREE(history->recent);
    VEC_FREE(history->milestones);
}
