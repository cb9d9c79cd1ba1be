#include "world/log.h"

#include "world/phrase.h"

/* More than any screen shows, and a bound on what a runaway mod can pile up. */
enum { MOST_LOGGED = 100, MOST_RECORDS = 10000 };

void sg_say(struct world *world, enum sg_tone tone, const char *format, ...)
{
    if (world->luck != LUCK_DICE ||
        (world->log.messages.count >= MOST_LOGGED && tone != SG_TONE_MILESTONE))
        return;
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    sg_add_sentence(&text, format, arguments);
    va_end(arguments);
    VEC_PUSH(world->log.messages, (struct sg_message){sg_text_take(&text), tone});
}

void sg_cue(struct world *world, enum sg_cue_kind kind, struct sg_point at)
{
    if (world->log.cues.count < MOST_LOGGED)
        VEC_PUSH(world->log.cues, (struct sg_cue){kind, at});
}

void sg_record(struct world *world, enum sg_event_kind kind, const struct entity *who,
               const struct entity *whom, struct sg_event details)
{
    if (world->log.records.count >= MOST_RECORDS)
        return;
    details.kind = kind;
    details.who = who && sg_witnessed(world, who) ? who->id.number : 0;
    details.whom = whom->id.number;
    details.name = details.name ? details.name : "";
    if (kind != SG_EVENT_FALL && kind != SG_EVENT_PUSH)
        details.at = whom->at;
    VEC_PUSH(world->log.records, (struct event_record){details, world->dispatcher->first_target,
                                                       sg_witnessed(world, whom)});
}

struct command_log sg_command_log_copy(const struct command_log *log)
{
    struct command_log copy = {.killer = log->killer, .final = log->final};
    EACH (message, log->messages)
        VEC_PUSH(copy.messages, (struct sg_message){sg_copy_string(message->text), message->tone});
    EACH (cue, log->cues)
        VEC_PUSH(copy.cues, *cue);
    EACH (record, log->records)
        VEC_PUSH(copy.records, *record);
    return copy;
}

void sg_command_log_clear(struct command_log *log)
{
    EACH (message, log->messages)
        free((char *)message->text);
    log->messages.count = log->cues.count = log->records.count = 0;
    log->killer = NULL;
    log->final = log->told_of_loop = false;
    log->firings = log->kills = 0;
}

void sg_command_log_free(struct command_log *log)
{
    sg_command_log_clear(log);
    VEC_FREE(log->records);
    VEC_FREE(log->messages);
    VEC_FREE(log->cues);
    *log = (struct command_log){0};
}
