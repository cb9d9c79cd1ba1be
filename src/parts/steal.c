#include "parts/macros.h"
#include "world/carry.h"

static struct entity *prize_of(const struct world *world, const struct entity *victim)
{
    struct entity *key = sg_held_with(victim, TRAIT_KEY);
    if (key)
        return key;
    EACH (item, victim->held)
        if (!(*item)->worn && sg_stow(world, *item).stowage == STOW_PACK)
            return *item;
    return NULL;
}

ASKED(steal, describe)
{
    sg_add_line(describe->lines, "Steals a key, or something from the pack.");
    return PASS;
}

ON(steal, activate)
{
    struct entity *thief = activate->user, *victim = activate->target;
    struct entity *prize = victim ? prize_of(world, victim) : NULL;
    activate->worked |= prize != NULL;
    if (!prize || victim == thief || !sg_is_creature(victim) || thief->doomed ||
        !sg_is_creature(thief))
        return PASS;
    sg_record(world, SG_EVENT_TAKE, victim, thief,
              (struct sg_event){.name = prize->prototype->name});
    if (sg_witnessed(world, thief))
        sg_say(world, SG_TONE_BAD, "%s %s!", sg_does(world, thief, "snatch").words,
               sg_the(world, prize).words);
    sg_entity_hold(thief, prize);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(steal, describe, PRIORITY_FOLLOW),
    HEARS(steal, activate, PRIORITY_FOLLOW),
};

const struct part_type sg_steal_part = {
    BARE_PART("Steal"),
    .help = "An effect: the user takes a key from the target, or else something from the pack that "
            "is not worn.",
};
