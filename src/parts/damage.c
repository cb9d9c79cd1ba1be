#include "parts/macros.h"

struct damage {
    int min;
    int max;
    enum harm harm;
    const char *verb;
    enum scaling scaling;
    int percent;
};

static const struct field fields[] = {
    {INT_FIELD(damage, min, 1, 1000), .initial = "1", .help = "the least damage"},
    {INT_FIELD(damage, max, 1, 1000), .initial = "1", .not_below = "min",
     .help = "the most damage"},
    {CHOICE_FIELD(damage, harm, sg_harm_names), .initial = "melee",
     .help = "armour stops only melee and ranged damage"},
    {TEXT_FIELD(damage, verb), .initial = "hit", .help = "what the user does, as in: you hit"},
    SCALING_FIELDS(damage),
};

/* Anything worn in the melee slot counts, whatever its kind of harm. */
static bool is_melee(const struct world *world, const struct entity *self,
                     const struct damage *damage)
{
    return damage->harm == HARM_MELEE || sg_stow(world, self).slot == SG_SLOT_MELEE;
}

static struct blow_query blow_of(const struct world *world, const struct entity *self,
                                 const struct damage *damage, const struct entity *user,
                                 struct sg_point origin)
{
    int extra = sg_scaled(world, user, damage->scaling, damage->percent);
    if (is_melee(world, self, damage))
        extra = sg_stat(world, user, STAT_MELEE, extra);
    else if (damage->harm == HARM_RANGED)
        extra = sg_stat(world, user, STAT_RANGED, extra);
    return (struct blow_query){user, origin, damage->harm, sg_clamp(damage->min + extra, 1, MOST),
                               sg_clamp(damage->max + extra, 1, MOST)};
}

ASKED(damage, rating)
{
    struct blow_query blow = blow_of(world, self, damage, rating->user, NOWHERE);
    rating->least += blow.least;
    rating->most += blow.most;
    return PASS;
}

ASKED(damage, describe)
{
    struct blow_query blow = blow_of(world, self, damage, describe->user, NOWHERE);
    sg_text_add(describe->lines, "Deals %d", blow.least);
    if (blow.most > blow.least)
        sg_text_add(describe->lines, "-%d", blow.most);
    sg_text_add(describe->lines, " %s damage", sg_harm_names[damage->harm]);
    if (damage->scaling != SCALING_NONE)
        sg_text_add(describe->lines, ", growing with %s", sg_scaling_names[damage->scaling]);
    sg_text_add(describe->lines, ".\n");
    return PASS;
}

static void report(struct world *world, const struct damage *damage, const struct entity *user,
                   const struct entity *target, int amount)
{
    bool dents = user == world->player && amount < sg_vitals(world, target).hp;
    if ((!sg_is_creature(target) && !dents) || !sg_witnessed(world, target))
        return;
    enum sg_tone tone = target == world->player ? SG_TONE_BAD : SG_TONE_PLAIN;
    struct phrase does = sg_does(world, user, damage->verb ? damage->verb : "hit");
    if (amount)
        sg_cue(world, target == world->player ? SG_CUE_HURT : SG_CUE_HIT, target->at);
    if (amount && user == target)
        sg_say(world, tone, "%s %d %s damage.", sg_does(world, target, "take").words, amount,
               sg_harm_names[damage->harm]);
    else if (amount)
        sg_say(world, tone, "%s %s for %d.", does.words, sg_the(world, target).words, amount);
    else if (sg_is_creature(user) && user != target)
        sg_say(world, SG_TONE_PLAIN, "%s %s, to no effect.", does.words,
               sg_the(world, target).words);
}

ON(damage, activate)
{
    struct entity *target = activate->target;
    if (!target || target->doomed)
        return PASS;
    struct blow_query blow = blow_of(world, self, damage, activate->user, activate->origin);
    sg_ask_blow(world, target, &blow);
    activate->worked |= blow.most || sg_is_creature(target); /* even a harmless blow wakes it */
    int amount = sg_roll_damage(world, target, blow.least, blow.most);
    /* A status such as poison acts in its wearer's name. Blame the status, not the wearer. */
    struct entity *attacker = activate->user == target ? self : activate->user;
    report(world, damage, activate->user, target, amount);
    if (!amount)
        return PASS;
    activate->dealt += amount;
    sg_record(world, SG_EVENT_HURT, attacker, target,
              (struct sg_event){.amount = amount, .name = sg_harm_names[damage->harm]});
    sg_send_hurt(world, target,
                 &(struct hurt_event){attacker, attacker->prototype->name, damage->harm, amount});
    if (sg_is_creature(target))
        sg_send_strike(world, attacker,
                       &(struct strike_event){target, damage->harm, is_melee(world, self, damage),
                                              target->doomed});
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(damage, rating, PRIORITY_ACT),
    HEARS(damage, describe, PRIORITY_ACT),
    HEARS(damage, activate, PRIORITY_ACT),
};

const struct part_type sg_damage_part = {
    PART(damage, "Damage"),
    .help = "An effect: it hurts the target. On a creature itself, this is its plain attack.",
};
