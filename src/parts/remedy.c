#include "parts/kit.h"
#include "world/carry.h"
#include "world/harm.h"

struct remedy {
    int amount;
    int energy;
    bool recent;
    struct name_list cures;
    enum scaling scaling;
    int percent;
};

static const struct field fields[] = {
    {INT_FIELD(remedy, amount, 0, 10000), .help = "health restored"},
    {INT_FIELD(remedy, energy, 0, 1000), .help = "energy restored"},
    {BOOL_FIELD(remedy, recent), .help = "it heals only recent wounds"},
    {NAMES_FIELD(remedy, cures, "entity"), .help = "statuses that it ends"},
    SCALING_FIELDS(remedy),
};

static int strength(const struct world *world, const struct remedy *remedy,
                    const struct entity *user)
{
    return remedy->amount
               ? sg_max(remedy->amount + sg_scaled(world, user, remedy->scaling, remedy->percent),
                        0)
               : 0;
}

static int healing(const struct world *world, const struct remedy *remedy,
                   const struct entity *user, const struct entity *target)
{
    struct vitals_query vitals = sg_vitals(world, target);
    /* The dying have lost one more than their vitals, which never fall below 1, admit. */
    int wounds = vitals.max_hp - vitals.hp + target->dying;
    return sg_min(strength(world, remedy, user), remedy->recent ? vitals.recent : wounds);
}

ASKED(remedy, aim)
{
    bool only_heals = !remedy->energy && !remedy->cures.count;
    if (remedy->recent && only_heals && aim->target == TARGET_SELF &&
        !healing(world, remedy, aim->user, aim->user))
        aim->refusal = "You have no fresh wounds.";
    return PASS;
}

ASKED(remedy, forecast)
{
    if (forecast->target)
        forecast->healing += healing(world, remedy, forecast->user, forecast->target);
    else
        forecast->healing += strength(world, remedy, forecast->user);
    return PASS;
}

ASKED(remedy, describe)
{
    if (remedy->amount)
        sg_add_line(describe->lines, "Heals %d%s.", strength(world, remedy, describe->user),
                    remedy->recent ? ", of fresh wounds only" : "");
    if (remedy->energy)
        sg_add_line(describe->lines, "Restores %d energy.", remedy->energy);
    return PASS;
}

ON(remedy, activate)
{
    struct entity *target = activate->target;
    if (!target || target->doomed)
        return PASS;
    int amount = healing(world, remedy, activate->user, target);
    if (amount && sg_witnessed(world, target))
        sg_say(world, target == world->player ? SG_TONE_GOOD : SG_TONE_PLAIN, "%s %d health.",
               sg_does(world, target, "regain").words, amount);
    sg_send_heal(world, target, &(struct heal_event){amount});
    sg_send_exert(world, target, &(struct exert_event){-remedy->energy});
    EACH (name, remedy->cures) {
        struct entity *status = sg_held_named(target, *name);
        if (status)
            sg_dissolve(world, status);
    }

    return PASS;
}

static const struct listener listeners[] = {
    HEARS(remedy, aim, PRIORITY_LAST),
    HEARS(remedy, forecast, PRIORITY_FOLLOW),
    HEARS(remedy, describe, PRIORITY_FOLLOW),
    HEARS(remedy, activate, PRIORITY_FOLLOW),
};

const struct part_type sg_remedy_part = {
    PART(remedy, "Heal"),
    .help = "An effect: it restores the target's health or energy, and ends statuses.",
};
