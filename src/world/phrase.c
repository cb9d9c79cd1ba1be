#include "world/phrase.h"

#include <stdio.h>

#include "world/ask.h"
#include "world/build.h"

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
    return tenths ? sg_phrase("%s%d.%d s", ms < 0 ? "-" : "", abs(ms / 1000), tenths)
                  : sg_phrase("%d s", ms / 1000);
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
