#include "parts/macros.h"
#include "world/relic.h"
#include "world/rule.h"

struct damage {
    int min;
    int max;
    const char *harm;
    const char *verb;
    struct growth growth;
};

static const struct field fields[] = {
    {INT_FIELD(damage, min, 1, 1000), .initial = "1", .help = "the least damage"},
    {INT_FIELD(damage, max, 1, 1000), .initial = "1", .not_below = "min",
     .help = "the most damage"},
    {NAME_FIELD(damage, harm, "harm"), .initial = "melee",
     .help = "melee, ranged, fire, poison or one that a mod adds; armour stops only the first two"},
    {TEXT_FIELD(damage, verb), .initial = "hit",
     .help = "what the user does to another, as in: you hit"},
    GROWTH_FIELDS(damage),
};

/* Anything worn in the melee slot counts, whatever its kind of harm. */
static bool is_melee(const struct world *world, const struct entity *self,
                     const struct damage *damage)
{
    return sg_is_harm(damage->harm, HARM_MELEE) || sg_stow(world, self).slot == SG_SLOT_MELEE;
}

static int share(int amount, int percent)
{
    return sg_clamp(amount, 0, MOST) * sg_clamp(percent, 0, 1000) / 100;
}

static struct blow_query blow_of(const struct world *world, const struct entity *self,
                                 const struct damage *damage, const struct entity *user,
                                 const struct entity *target)
{
    int extra = sg_growth(world, self, user, &damage->growth);
    struct stat_query dealt = {STAT_DAMAGE, 100, target, is_melee(world, self, damage)};
    if (dealt.melee)
        extra = sg_stat_against(world, user, STAT_MELEE, extra, target);
    else if (sg_is_harm(damage->harm, HARM_RANGED))
        extra = sg_stat_against(world, user, STAT_RANGED, extra, target);
    /* What a status does to its own wearer is not the wearer's blow. */
    if (user != target)
        sg_ask_stat(world, user, &dealt);
    int percent = dealt.value;
    if (target)
        percent += sg_stat_against(world, target, STAT_FRAILTY, 0, user);
    return (struct blow_query){user, NOWHERE, damage->harm,
                               sg_clamp(share(damage->min + extra, percent), 1, MOST),
                               sg_clamp(share(damage->max + extra, percent), 1, MOST)};
}

static const char *name_of(const struct damage *damage)
{
    return damage->harm ? damage->harm : HARM_NONE;
}

ASKED(damage, rating)
{
    struct blow_query blow = blow_of(world, self, damage, rating->user, NULL);
    rating->least += blow.least;
    rating->most += blow.most;
    rating->harm = damage->harm;
    return PASS;
}

ASKED(damage, describe)
{
    struct blow_query blow = blow_of(world, self, damage, describe->user, NULL);
    sg_text_add(describe->lines, "Deals %d", blow.least);
    if (blow.most > blow.least)
        sg_text_add(describe->lines, "-%d", blow.most);
    sg_text_add(describe->lines, " %s damage%s.\n", name_of(damage),
                sg_growth_words(world, self, &damage->growth).words);
    return PASS;
}

static void report(struct world *world, const struct damage *damage, const struct entity *user,
                   const struct entity *target, int amount)
{
    if (world->luck != LUCK_DICE) /* nobody reads what a trial says */
        return;
    bool dents = user == world->player && amount < sg_vitals(world, target).hp;
    if ((!sg_is_creature(target) && !dents) || !sg_witnessed(world, target))
        return;
    if (!sg_vitals(world, target).max_hp) /* it has no health to lose */
        amount = 0;
    enum sg_tone tone = target == world->player ? SG_TONE_BAD : SG_TONE_PLAIN;
    struct phrase does = sg_does(world, user, damage->verb ? damage->verb : "hit");
    if (amount)
        sg_cue(world, target == world->player ? SG_CUE_HURT : SG_CUE_HIT, target->at);
    if (amount && user == target)
        sg_say(world, tone, "%s %d %s damage.", sg_does(world, target, "take").words, amount,
               name_of(damage));
    else if (amount)
        sg_say(world, tone, "%s %s for %d.", does.words, sg_the(world, target).words, amount);
    else if (sg_is_creature(user) && user != target)
        sg_say(world, SG_TONE_PLAIN, "%s %s, to no effect.", does.words,
               sg_the(world, target).words);
}

static void credit_relics(struct world *world, const struct damage *damage,
                          const struct entity *user, const struct entity *target, int message)
{
    bool physical = sg_is_physical(damage->harm), melee = sg_is_harm(damage->harm, HARM_MELEE);
    if (user == world->player) {
        sg_credit_bonuses(world, STAT_DAMAGE, target, message);
        if (physical)
            sg_credit_bonuses(world, melee ? STAT_MELEE : STAT_RANGED, target, message);
    } else if (target == world->player) {
        sg_credit_bonuses(world, STAT_FRAILTY, user, message);
        if (physical)
            sg_credit_bonuses(world, STAT_ARMOUR, user, message);
    }
}

ON(damage, activate)
{
    struct entity *target = activate->target;
    if (!target || target->doomed)
        return PASS;
    struct blow_query blow = blow_of(world, self, damage, activate->user, target);
    blow.origin = activate->origin;
    sg_ask_blow(world, target, &blow);
    activate->worked |= blow.most || sg_is_creature(target); /* even a harmless blow wakes it */
    int amount = sg_roll_damage(world, target, blow.least, blow.most);
    /* A status such as poison acts in its wearer's name. Blame the status, not the wearer. */
    struct entity *attacker = activate->user == target ? self : activate->user;
    int message = world->log.messages.count;
    report(world, damage, activate->user, target, amount);
    if (sg_is_creature(target) && activate->user != target)
        credit_relics(world, damage, activate->user, target, message);
    if (!amount)
        return PASS;
    activate->dealt += amount;
    sg_record(world, SG_EVENT_HURT, attacker, target,
              (struct sg_event){.amount = amount, .name = name_of(damage)});
    struct sg_point at = target->at;
    bool melee = is_melee(world, self, damage);
    sg_send_hurt(
        world, target,
        &(struct hurt_event){attacker, attacker->prototype->name, damage->harm, amount, melee});
    struct notice_event notice = {ON_HURT, attacker, attacker->at, damage->harm, .melee = melee};
    if (!(target == world->player && world->log.killer)) {
        sg_notice_event(world, target, notice);
        notice.occasion = ON_MELEE;
        if (sg_is_harm(damage->harm, HARM_MELEE))
            sg_notice_event(world, target, notice);
    }
    if (!sg_is_creature(target))
        return PASS;
    sg_send_strike(world, attacker,
                   &(struct strike_event){target, damage->harm, melee, target->doomed, at});
    sg_notice_event(world, attacker,
                    (struct notice_event){ON_STRIKE, target, at, damage->harm, .melee = melee});
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(damage, rating, PRIORITY_ACT),
    HEARS(damage, describe, PRIORITY_ACT),
    HEARS(damage, activate, PRIORITY_ACT),
};

const struct part_type sg_damage_part = {
    PART(damage, "Damage"),
    .traits = TRAIT_HURTS,
    .help = "An effect: it hurts the target. On a creature itself, this is its plain attack.",
};
