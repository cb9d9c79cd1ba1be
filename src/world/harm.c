#include "world/harm.h"

#include "world/ask.h"
#include "world/carry.h"
#include "world/messages.h"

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

static void announce(struct world *world, const struct entity *victim, enum harm harm)
{
    if (harm == HARM_FALL || !sg_witnessed(world, victim) || !sg_vitals(world, victim).max_hp)
        return;
    if (sg_is_creature(victim))
        sg_say(world, SG_TONE_GOOD, "%s.", sg_does(world, victim, "die").words);
    else
        sg_say(world, SG_TONE_PLAIN, "%s.",
               sg_does(world, victim, harm == HARM_FIRE ? "burn" : "break").words);
}

void sg_kill(struct world *world, struct entity *victim, const struct hurt_event *blow)
{
    if (victim->doomed || victim->dying)
        return;
    victim->dying = true; /* what its death sets off cannot kill it a second time */
    enum verdict saved =
        sg_send_die(world, victim, &(struct die_event){blow->attacker, blow->harm});
    victim->dying = false;
    if (saved == EAT || victim->doomed)
        return;
    sg_record(world, SG_EVENT_DEATH, blow->attacker, victim,
              (struct sg_event){.name = victim->prototype->name});
    if (victim == world->player) {
        if (!world->log.killer)
            world->log.killer = blow->cause ? blow->cause : victim->prototype->name;
        return;
    }
    announce(world, victim, blow->harm);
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
