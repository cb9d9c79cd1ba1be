#include <string.h>

#include "base/names.h"
#include "grid/sight.h"
#include "parts/macros.h"
#include "world/ability.h"
#include "world/monster.h"
#include "world/relic.h"
#include "world/rule.h"

static const char *const aim_names[] = {"self", "target", "player", NULL};

struct rule {
    const struct group *group;
    const char *name;
    enum occasion on;
    const char *signal;
    enum rule_aim at;
    int every, times;
    bool renews, quiet, secret;
    int counted, fired;
};

static const struct field fields[] = {
    {TEXT_FIELD(rule, name), .help = "lets an heir or a mod <remove rule=\"NAME\"/>"},
    {CHOICE_FIELD(rule, on, sg_occasion_names), .initial = "always",
     .help = "its occasion; see RULES"},
    {NAME_FIELD(rule, signal, "signal"), .help = "which signal, with on=\"signal\""},
    {CHOICE_FIELD(rule, at, aim_names),
     .help = "where its effects are aimed: the entity or its wearer, the other party or the cell "
             "just left, or the player"},
    {INT_FIELD(rule, every, 1, 10000), .initial = "1",
     .help = "it goes off on one in this many of the occasions on which its conditions hold"},
    {INT_FIELD(rule, times, 0, 10000), .help = "how often it goes off in all; 0 for no limit"},
    {BOOL_FIELD(rule, renews), .help = "that limit starts afresh on each floor"},
    {BOOL_FIELD(rule, quiet), .help = "of a relic: no message is added if its effects give none"},
    {BOOL_FIELD(rule, secret), .help = "inspection leaves it out, as for the workings of a puzzle"},
    {INT_FIELD(rule, counted, 0, 10000), .state = true, .help = "occasions since it was last due"},
    {INT_FIELD(rule, fired, 0, 10000), .state = true, .help = "times that count towards its limit"},
};

static const char *fault(const void *part)
{
    const struct rule *rule = part;
    if ((rule->on == ON_SIGNAL) != (rule->signal != NULL))
        return "needs both on=\"signal\" and signal=\"NAME\", or neither";
    if (rule->on == ON_ALWAYS && (rule->at || rule->every > 1 || rule->times))
        return "has no \"on\", so it holds all the time, and takes no at, every or times";
    return rule->renews && !rule->times ? "renews its \"times\", but has none" : NULL;
}

static bool conditions_hold(const struct world *world, const struct entity *self,
                            const struct group *group, struct test_query test)
{
    struct dispatcher *dispatcher = world->dispatcher;
    if (!sg_table_hears(&group->table, &sg_test_type))
        return true;
    dispatcher->testing = true;
    bool hold =
        sg_dispatch_to(dispatcher, (struct entity *)self, group, &sg_test_type, &test) == PASS;
    dispatcher->testing = false;
    return hold;
}

static bool is_passive(const void *head)
{
    return ((const struct rule *)head)->on == ON_ALWAYS;
}

static bool listens(const void *head, const struct event_type *type)
{
    const struct rule *rule = head;
    if (type == &sg_notice_type)
        return rule->renews ||
               (rule->on != ON_ALWAYS && rule->on != ON_TURN && rule->on != ON_TAKE);
    return type == &sg_turn_type ? rule->on == ON_TURN
                                 : type != &sg_take_type || rule->on == ON_TAKE;
}

/* The other party of an event that a part of a passive rule is about to hear. */
static struct test_query test_for(const struct event_type *type, const void *event)
{
    if (type == &sg_stat_type) {
        const struct stat_query *stat = event;
        return (struct test_query){.other = stat->other, .melee = stat->melee};
    }
    if (type == &sg_activate_type)
        return (struct test_query){.other = ((const struct activate_event *)event)->target};
    if (type == &sg_plan_type)
        return (struct test_query){.other = ((const struct plan_query *)event)->foe};
    if (type == &sg_blow_type) {
        const struct blow_query *blow = event;
        return (struct test_query){blow->attacker, blow->harm, sg_is_harm(blow->harm, HARM_MELEE)};
    }
    return (struct test_query){0};
}

static bool admits(const struct world *world, const struct entity *self, const struct group *group,
                   const struct event_type *type, const void *event)
{
    return world->player && conditions_hold(world, self, group, test_for(type, event));
}

static bool is_spent(const struct rule *rule)
{
    return rule->times && rule->fired >= rule->times;
}

ASKED(rule, awaits)
{
    return rule->on == awaits->occasion && !is_spent(rule) ? EAT : PASS;
}

/* Otherwise five rules that each add a blow would set each other off in all 120 orders. */
static bool is_extra_blow(const struct world *world, const struct entity *user)
{
    for (const struct firing *firing = world->dispatcher->firing; firing; firing = firing->outer) {
        if (!firing->rule || BEARER(firing->self) != user)
            continue;
        const struct rule *rule =
            (const void *)(firing->self->data + firing->rule->parts.items->offset);
        if (rule->on == ON_STRIKE)
            return true;
    }
    return false;
}

static void consider(struct world *world, struct entity *user, struct entity *self,
                     struct rule *rule, const struct notice_event *notice)
{
    if (is_spent(rule) || sg_same_point(user->at, NOWHERE) ||
        (rule->on == ON_STRIKE && is_extra_blow(world, user)))
        return;
    if (sg_is_firing(world, self, rule->group)) {
        if (rule->on == ON_SIGNAL)
            sg_report_loop(
                world, self,
                sg_phrase("the signal \"%s\" came round again, and a rule never sets itself off",
                          rule->signal)
                    .words);
        return;
    }
    if (!conditions_hold(world, self, rule->group,
                         (struct test_query){notice->other, notice->harm, notice->melee}))
        return;
    rule->counted = (rule->counted + 1) % rule->every;
    if (rule->counted)
        return;
    const struct sg_point marks[] = {
        [AT_SELF] = user->at, [AT_TARGET] = notice->at, [AT_PLAYER] = world->player->at};
    int first_message = world->log.messages.count;
    enum firing_result result = sg_fire(world, user, self, rule->group, marks[rule->at]);
    if (result != FIRING_REFUSED && rule->times)
        rule->fired++;
    if (result == FIRING_WORKED)
        sg_credit_relic(world, self, first_message, rule->quiet);
}

ON(rule, notice)
{
    if (notice->occasion == ON_ARRIVE && rule->renews)
        rule->fired = 0;
    if (notice->occasion != rule->on)
        return PASS;
    struct entity *user = BEARER(self);
    bool own_signal = user != self && notice->other == self;
    if (rule->on != ON_SIGNAL || (sg_same_name(notice->signal, rule->signal) && !own_signal))
        consider(world, user, self, rule, notice);
    return PASS;
}

/* A turn has no other party of its own, so it takes the nearest enemy in sight. */
ON(rule, turn)
{
    struct entity *user = BEARER(self), *foe = NULL;
    bool wants_foe = rule->at == AT_TARGET || sg_table_hears(&rule->group->table, &sg_test_type);
    if (wants_foe && !sg_same_point(user->at, NOWHERE))
        foe = sg_nearest_enemy(world, user);
    consider(
        world, user, self, rule,
        &(struct notice_event){.occasion = ON_TURN, .other = foe, .at = foe ? foe->at : NOWHERE});
    return PASS;
}

ON(rule, take)
{
    consider(world, take->taker, self, rule,
             &(struct notice_event){.occasion = ON_TAKE,
                                    .other = take->giver,
                                    .at = take->giver ? take->giver->at : NOWHERE});
    return PASS;
}

static void add_occasion(const struct rule *rule, struct text *words)
{
    const char *occasion = sg_occasion_meanings[rule->on];
    if (rule->every > 1)
        sg_text_add(words, "On every %s %s", sg_ordinal(rule->every).words, occasion);
    else if (rule->on == ON_TAKE)
        sg_text_add(words, "When taken");
    else if (rule->on == ON_END)
        sg_text_add(words, "When it ends");
    else
        sg_text_add(words, "On %s%s",
                    rule->times == 1 || rule->on == ON_DIE || rule->on == ON_OPEN ? "" : "each ",
                    occasion);
    if (rule->signal)
        sg_text_add(words, " \"%s\"", rule->signal);
    if (rule->times)
        sg_text_add(words, ", %s%s%s",
                    rule->times == 1 ? "once" : sg_count(rule->times, "time").words,
                    rule->renews ? " a floor" : "", is_spent(rule) ? " (spent)" : "");
}

static void add_aim(const struct world *world, const struct entity *self, const struct rule *rule,
                    const struct entity *user, struct text *words)
{
    static const char *const marks[] = {"", "the target", "you"};
    struct aim_query aim = sg_aim_rule(world, user, self, rule->group);
    struct phrase area = sg_area_words(&aim);
    const char *mark = rule->at == AT_TARGET && (rule->on == ON_STEP || rule->on == ON_ROLL)
                           ? "the cell just left"
                           : marks[rule->at];
    bool is_evident = mark == marks[AT_TARGET] && !*area.words && strstr(words->bytes, mark);
    if (*mark && !is_evident)
        sg_text_add(words, ", at %s", mark);
    if (*area.words)
        sg_text_add(words, ", to %s", area.words);
}

/* Longer effects are not spelt out for two rules in a row. */
enum { LONGEST_REPEAT = 50 };

static bool last_line_does(const struct text *lines, const char *effects)
{
    char *ending = sg_format(": %s\n", effects);
    size_t length = strlen(ending);
    bool does = lines->length > length && !strcmp(lines->bytes + lines->length - length, ending);
    free(ending);
    return does;
}

/* One line: "On every 3rd kill, if sand is under 60 s: adds 4 s of sand." */
ASKED(rule, describe)
{
    if (rule->secret)
        return PASS;
    struct text words = {0}, effects = {0};
    if (rule->on != ON_ALWAYS)
        add_occasion(rule, &words);
    sg_dispatch_to(world->dispatcher, (struct entity *)self, rule->group, &sg_explain_type,
                   &(struct explain_query){&words});
    if (rule->on != ON_ALWAYS)
        add_aim(world, self, rule, describe->user, &words);
    sg_dispatch_to(world->dispatcher, (struct entity *)self, rule->group, &sg_describe_type,
                   &(struct describe_query){describe->user, &effects});
    for (char *end = effects.bytes; end && (end = strchr(end, '\n'));)
        *end = end[1] ? ' ' : '\0';
    if (effects.bytes && words.length && *effects.bytes >= 'A' && *effects.bytes <= 'Z')
        *effects.bytes += 'a' - 'A';
    bool repeats = effects.length > LONGEST_REPEAT && words.length &&
                   last_line_does(describe->lines, effects.bytes);
    if (effects.length)
        sg_add_line(describe->lines, "%s%s%s", sg_text_string(&words), words.length ? ": " : "",
                    repeats ? "the same." : effects.bytes);
    sg_text_free(&words);
    sg_text_free(&effects);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(rule, notice, PRIORITY_ACT),       HEARS(rule, awaits, PRIORITY_ACT),
    HEARS(rule, turn, PRIORITY_ACT),         HEARS(rule, take, PRIORITY_FOLLOW),
    HEARS(rule, describe, PRIORITY_ADVANCE),
};

const struct part_type sg_rule_part = {
    PART(rule, "rule"),

    .heads = &(const struct group_rules){is_passive, listens, admits},
    .fault = fault,
    .help = "Conditions and parts. With \"on\", the parts are effects that go off on that "
            "occasion; without, they count as the entity's own while the conditions hold. An "
            "entity may have up to 200.",
};
