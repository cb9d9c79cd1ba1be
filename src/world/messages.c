#include "world/messages.h"

#include <stdio.h>

#include "world/ask.h"
#include "world/build.h"

/* More than any screen shows, and a bound on what a runaway mod can pile up. */
enum { MOST_LOGGED = 100, MOST_RECORDS = 10000 };

bool sg_witnessed(const struct world *world, const struct entity *entity)
{
    while (entity->holder)
        entity = entity->holder;
    return sg_in_sight(world, world->player->at, entity->at);
}

struct phrase sg_phrase(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.words, sizeof phrase.words, format, arguments);
    va_end(arguments);
    return phrase;
}

/* Three pieces in a row. Every blow names two creatures, and printf would be most of its cost. */
static struct phrase join(const char *first, const char *second, const char *third)
{
    const char *const pieces[] = {first, second, third};
    struct phrase phrase;
    size_t length = 0;
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        size_t more = strnlen(pieces[i], sizeof phrase.words - 1 - length);
        memcpy(phrase.words + length, pieces[i], more);
        length += more;
    }
    phrase.words[length] = '\0';
    return phrase;
}

static void capitalise(char *words)
{
    if (*words >= 'a' && *words <= 'z')
        *words += 'A' - 'a';
}

struct phrase sg_label(const struct world *world, const struct entity *entity)
{
    struct affix_query affix = {0};
    sg_ask_affix(world, entity, &affix);
    const char *label = sg_look(world, entity).label;
    if (!affix.prefix && strlen(label) <= 60)
        return join(label, "", "");
    return sg_phrase("%.24s%s%.60s", affix.prefix ? affix.prefix : "", affix.prefix ? " " : "",
                     label);
}

struct phrase sg_name(const struct world *world, const struct entity *entity)
{
    return join(sg_look(world, entity).proper ? "" : "the ", sg_label(world, entity).words, "");
}

struct phrase sg_blueprint_name(const struct world *world, const char *blueprint)
{
    struct entity *specimen = sg_specimen(world, blueprint);
    struct phrase phrase = specimen ? sg_name(world, specimen) : sg_phrase("%s", blueprint);
    free(specimen);
    return phrase;
}

struct phrase sg_title(const struct world *world, const struct entity *entity)
{
    struct phrase phrase = sg_name(world, entity);
    capitalise(phrase.words);
    return phrase;
}

struct phrase sg_the(const struct world *world, const struct entity *entity)
{
    if (entity == world->player)
        return (struct phrase){"you"};
    if (sg_is_creature(entity) && !sg_witnessed(world, entity))
        return (struct phrase){"something"};
    return sg_name(world, entity);
}

struct phrase sg_does(const struct world *world, const struct entity *entity, const char *verb)
{
    struct phrase subject = sg_the(world, entity);
    if (entity == world->player)
        return join(subject.words, " ", verb);
    if (strcmp(verb, "are") == 0)
        return sg_phrase("%s is", subject.words);
    int length = (int)strcspn(verb, " ");
    const char *ending = length && strchr("shxzo", verb[length - 1]) ? "es" : "s";
    return sg_phrase("%s %.*s%s%s", subject.words, length, verb, ending, verb + length);
}

struct phrase sg_ordinal(int number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    bool plain = number % 10 > 3 || number % 100 / 10 == 1;
    return sg_phrase("%d%s", number, endings[plain ? 0 : number % 10]);
}

struct phrase sg_count(int count, const char *noun)
{
    return sg_phrase("%d %s%s", count, noun, sg_plural(abs(count)));
}

struct phrase sg_seconds(int ms)
{
    int tenths = abs(ms % 1000 / 100);
    return tenths ? sg_phrase("%d.%d s", ms / 1000, tenths) : sg_phrase("%d s", ms / 1000);
}

void sg_add_sentence(struct text *text, const char *format, va_list arguments)
{
    size_t start = text->length;
    sg_text_add_list(text, format, arguments);
    capitalise(text->bytes + start);
    sg_text_make_plain(text, start); /* a phrase may have been cut inside a character */
}

void sg_add_line(struct text *lines, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sg_add_sentence(lines, format, arguments);
    va_end(arguments);
    sg_text_add(lines, "\n");
}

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
