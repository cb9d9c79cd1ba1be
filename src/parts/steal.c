#include "parts/macros.h"
#include "world/carry.h"

struct steal {
    const char *item;
};

static const struct field fields[] = {
    {NAME_FIELD(steal, item, "entity"),
     .help = "it takes only this; a user that is no creature then uses it up"},
};

static struct entity *prize_of(const struct world *world, const struct steal *steal,
                               const struct entity *victim)
{
    if (steal->item) {
        struct entity *item = sg_held_named(victim, steal->item);
        return item && !item->worn && !sg_entity_has_trait(item, TRAIT_CRYSTAL) ? item : NULL;
    }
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
    if (steal->item)
        sg_add_line(describe->lines, "Takes %s.", sg_blueprint_name(world, steal->item).words);
    else
        sg_add_line(describe->lines, "Steals a key, or something from the pack.");
    return PASS;
}

ON(steal, activate)
{
    struct entity *thief = activate->user, *victim = activate->target;
    struct entity *prize = victim ? prize_of(world, steal, victim) : NULL;
    activate->worked |= prize != NULL;
    if (!prize || victim == thief || !sg_is_creature(victim) || thief->doomed ||
        (!sg_is_creature(thief) && !steal->item))
        return PASS;
    sg_record(world, SG_EVENT_TAKE, victim, thief,
              (struct sg_event){.name = prize->prototype->name});
    if (sg_witnessed(world, thief))
        sg_say(world, steal->item ? SG_TONE_PLAIN : SG_TONE_BAD, steal->item ? "%s %s." : "%s %s!",
               sg_does(world, thief, steal->item ? "take" : "snatch").words,
               sg_the(world, prize).words);
    if (sg_is_creature(thief))
        sg_entity_hold(thief, prize);
    else
        sg_destroy(world, prize);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(steal, describe, PRIORITY_FOLLOW),
    HEARS(steal, activate, PRIORITY_FOLLOW),
};

const struct part_type sg_steal_part = {
    PART(steal, "Steal"),
    .help = "An effect: the user takes a key from the target, or else something from the pack that "
            "is not worn.",
};
