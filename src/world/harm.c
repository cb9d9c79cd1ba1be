#include "world/harm.h"

#include "world/ask.h"
#include "world/carry.h"
#include "world/log.h"
#include "world/phrase.h"
#include "world/rule.h"

static void rescue_precious(struct world *world, struct entity *thing, struct sg_point at)
{
    for (int i = thing->held.count - 1; i >= 0; i--) {
        struct entity *item = thing->held.items[i];
        if (sg_is_precious(item))
            sg_drop(world, item, at);
        else
            rescue_precious(world, item, at);
    }
}

void sg_dissolve(struct world *world, struct entity *thing)
{
    if (thing == world->player || sg_is_precious(thing))
        return;
    const struct entity *outermost = thing;
    while (outermost->holder)
        outermost = outermost->holder;
    struct sg_point at = outermost->at;
    sg_place(world, thing, NOWHERE);
    rescue_precious(world, thing, at);
    sg_destroy(world, thing);
}

static void announce(struct world *world, const struct entity *victim, const char *harm)
{
    if (sg_is_harm(harm, HARM_FALL) || !sg_vitals(world, victim).max_hp)
        return;
    if (!sg_witnessed(world, victim)) {
        if (sg_has_tag(world, victim, TAG_BOSS))
            sg_say(world, SG_TONE_GOOD, "Out of your sight, %s dies.",
                   sg_name(world, victim).words);
    } else if (sg_is_creature(victim))
        sg_say(world, SG_TONE_GOOD, "%s.", sg_does(world, victim, "die").words);
    else
        sg_say(world, SG_TONE_PLAIN, "%s.",
               sg_does(world, victim, sg_is_harm(harm, HARM_FIRE) ? "burn" : "break").words);
}

/* Rules hear of a death while the victim still stands there, with its statuses. A kill of
 * something summoned does not count, so that kills cannot be farmed. */
static void tell_of_death(struct world *world, struct entity *victim, const struct hurt_event *blow)
{
    struct notice_event notice = {ON_KILL, victim, victim->at, blow->harm, .melee = blow->melee};
    if (blow->attacker && BEARER(blow->attacker) != victim && !sg_is_summoned(world, victim))
        sg_notice_event(world, BEARER(blow->attacker), notice);

    entity_list witnesses = {0};
    VEC_PUSH(witnesses, world->player);
    EACH (actor, world->actors)
        VEC_PUSH(witnesses, *actor);
    notice.occasion = ON_DEATH;
    EACH (witness, witnesses)
        if (*witness != victim && sg_entity_hears(*witness, &sg_notice_type) &&
            sg_in_sight(world, (*witness)->at, notice.at))
            sg_notice_event(world, *witness, notice);
    VEC_FREE(witnesses);
}

/* Why a death is worth sand, or NULL if it is an ordinary one. */
static const char *feat_of(struct world *world, const struct entity *victim,
                           const struct hurt_event *blow)
{
    const struct entity *killer = blow->attacker;
    bool follows_another = world->log.acting && world->log.kills++;
    if (sg_is_harm(blow->harm, HARM_FALL))
        return "A pit kill";
    if (killer && killer != victim && sg_entity_has_trait(killer, TRAIT_HOSTILE) &&
        !sg_is(world, killer, STAT_FOLLOWS))
        return "One kills another";
    return follows_another ? "Another at a stroke" : NULL;
}

static void pay_bounty(struct world *world, const struct entity *victim,
                       const struct hurt_event *blow)
{
    if (!world->bounty_ms || !sg_is_hostile(world, victim))
        return;
    const char *feat = feat_of(world, victim, blow);
    if (!feat || sg_is_summoned(world, victim) || sg_is_cashed(world, victim) ||
        !sg_witnessed(world, victim))
        return;
    VEC_PUSH(world->cashed, victim->id);
    sg_add_sand(world, world->bounty_ms, CAUSE_BOUNTIES);
    sg_record(world, SG_EVENT_SAND, NULL, world->player,
              (struct sg_event){.amount = world->bounty_ms});
    sg_say(world, SG_TONE_GOOD, "%s! +%s.", feat, sg_seconds(world->bounty_ms).words);
}

static bool survives(struct world *world, struct entity *victim, const struct hurt_event *blow)
{
    if (!sg_is_harm(blow->harm, HARM_FALL))
        sg_notice_event(world, victim,
                        (struct notice_event){ON_DIE, blow->attacker,
                                              blow->attacker ? blow->attacker->at : NOWHERE,
                                              blow->harm, .melee = blow->melee});
    return sg_send_die(world, victim, &(struct die_event){blow->attacker, blow->harm}) == EAT ||
           victim->doomed;
}

void sg_kill(struct world *world, struct entity *victim, const struct hurt_event *blow)
{
    if (victim->doomed || victim->dying)
        return;
    victim->dying = true; /* what its death sets off cannot kill it a second time */
    bool saved = survives(world, victim, blow);
    if (!saved && victim != world->player) {
        announce(world, victim, blow->harm); /* before whatever the death sets off */
        if (sg_is_creature(victim))
            tell_of_death(world, victim, blow);
    }
    victim->dying = false;
    if (saved || victim->doomed)
        return;
    sg_record(world, SG_EVENT_DEATH, blow->attacker, victim,
              (struct sg_event){.name = victim->prototype->name});
    if (victim == world->player) {
        if (!world->log.killer)
            world->log.killer = blow->cause ? blow->cause : victim->prototype->name;
        return;
    }
    pay_bounty(world, victim, blow);
    struct sg_point at = victim->at;
    if (sg_is_precious(victim))
        return;
    sg_place(world, victim, NOWHERE);
    for (int i = victim->held.count - 1; i >= 0; i--)
        if (!victim->held.items[i]->worn)
            sg_drop(world, victim->held.items[i], at);
    rescue_precious(world, victim, at);
    sg_destroy(world, victim);
}
