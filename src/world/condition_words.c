/* A condition in plain words, from its own numbers. */
#include <stdarg.h>

#include "world/ask.h"
#include "world/build.h"
#include "world/condition.h"
#include "world/phrase.h"

struct wording {
    struct text *words;
    size_t start;
    const char *is, *has, *whose; /* what goes before each kind of test of the subject */
};

static void add(const struct wording *wording, const char *format, ...) PRINTF_LIKE(2, 3);

static void add(const struct wording *wording, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sg_text_add(wording->words, "%s", wording->words->length > wording->start ? " and " : "");
    sg_text_add_list(wording->words, format, arguments);
    va_end(arguments);
}

static struct phrase amount(const struct condition *condition)
{
    if (condition->below && condition->at_least)
        return sg_phrase("%d to %d", condition->at_least, condition->below - 1);
    if (condition->below)
        return sg_phrase("under %d", condition->below);
    return sg_phrase("%d or more", condition->at_least ? condition->at_least : 1);
}

static void add_holding(const struct world *world, const struct wording *wording,
                        const struct condition *condition)
{
    struct entity *specimen = sg_specimen(world, condition->has);
    const char *label = sg_look(world, specimen).label;
    bool counted = condition->below || condition->at_least > 1;
    struct phrase times =
        counted ? sg_phrase(" (%s)", amount(condition).words) : (struct phrase){""};
    if (sg_stow(world, specimen).stowage == STOW_STATUS)
        add(wording, "%s%s%s", wording->is, label, times.words);
    else
        add(wording, "%s%s%s", wording->has, sg_name(world, specimen).words, times.words);
    free(specimen);
}

static void add_subject(const struct world *world, const struct wording *wording,
                        const struct condition *condition)
{
    static const char *const circumstances[] = {"",
                                                "asleep",
                                                "summoned",
                                                "carrying something",
                                                "reloading",
                                                "lying on the floor",
                                                "a creature",
                                                "you",
                                                "in your sight"};
    if (condition->entity)
        add(wording, "%s%s", wording->is, sg_blueprint_name(world, condition->entity).words);
    if (condition->side)
        add(wording, "%san %s", wording->is, sg_side_names[condition->side]);
    if (condition->tag)
        add(wording, "%sof the %s kind", wording->is, condition->tag);
    if (condition->is)
        add(wording, "%s%s", wording->is, circumstances[condition->is]);
    if (condition->has)
        add_holding(world, wording, condition);
    if (condition->terrain) {
        const struct terrain_spec *terrain = sg_library_terrain(world->library, condition->terrain);
        add(wording, "%son %s%s", wording->is, terrain ? terrain->label : condition->terrain,
            terrain ? "" : " ground");
    }
    if (condition->health_below)
        add(wording, "%shealth is under %d%%", wording->whose, condition->health_below);
    if (condition->health_above)
        add(wording, "%shealth is over %d%%", wording->whose, condition->health_above);
    if (condition->energy_below)
        add(wording, "%senergy is under %d", wording->whose, condition->energy_below);
    if (condition->counter)
        add(wording, "%scount of %s is %s", *wording->whose ? wording->whose : "the ",
            condition->counter, amount(condition).words);
}

static void add_place(const struct wording *wording, const struct condition *condition)
{
    struct phrase reach = condition->within == 1 ? sg_phrase("adjacent")
                          : condition->within    ? sg_phrase("within %d", condition->within)
                                                 : sg_phrase("in sight");
    if (condition->near)
        add(wording, "%s%s%s %s", wording->has, amount(condition).words,
            condition->near == SIDE_ALLY ? " allies" : " enemies", reach.words);
    else if (condition->within)
        add(wording, "%s%s", condition->of == OF_SELF ? "the target is " : wording->is,
            reach.words);
}

static void add_moment(const struct wording *wording, const struct condition *condition)
{
    static const char *const deeds[] = {"", "you are standing still", "you just stepped",
                                        "you just rolled"};
    if (condition->sand_below == 0)
        add(wording, "you are in debt");
    else if (condition->sand_below < NO_SAND_LIMIT)
        add(wording, "sand is under %d s", condition->sand_below);
    if (condition->after)
        add(wording, "%s", deeds[condition->after]);
    if (condition->stride)
        add(wording, "this is every %s step", sg_ordinal(condition->stride).words);
    if (condition->harm)
        add(wording, "the damage is %s", condition->harm);
    if (condition->by)
        add(wording, "it is in melee");
}

void sg_condition_words(const struct world *world, const struct condition *condition,
                        struct text *words)
{
    const struct wording wordings[] = {
        [OF_SELF] = {words, words->length, "", "there is ", ""},
        [OF_TARGET] = {words, words->length, "the target is ", "the target has ", "the target's "},
        [OF_PLAYER] = {words, words->length, "you are ", "you have ", "your "},
        [OF_FLOOR] = {words, words->length, "", "there is ", "the floor's "},
    };
    struct wording wording = wordings[condition->of];
    if (condition->of == OF_SELF)
        wording.has = condition->near ? "there are " : "holding ";
    add_subject(world, &wording, condition);
    add_place(&wording, condition);
    add_moment(&wording, condition);
}
