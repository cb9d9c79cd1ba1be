#include "parts/macros.h"
#include "world/build.h"
#include "world/carry.h"
#include "world/harm.h"

struct heal {
    int amount;
    int energy;
    bool recent;
    struct name_list cures;
    struct growth growth;
};

static const struct field fields[] = {
    {INT_FIELD(heal, amount, 0, 10000), .help = "health restored"},
    {INT_FIELD(heal, energy, 0, 1000), .help = "energy restored"},
    {BOOL_FIELD(heal, recent), .help = "it heals only recent wounds"},
    {NAMES_FIELD(heal, cures, "entity"), .help = "statuses that it ends"},
    GROWTH_FIELDS(heal),
};

static int strength(const struct world *world, const struct entity *self, const struct heal *heal,
                    const struct entity *user)
{
    return heal->amount ? sg_max(heal->amount + sg_growth(world, self, user, &heal->growth), 0) : 0;
}

static int healing(const struct world *world, const struct entity *self, const struct heal *heal,
                   const struct entity *user, const struct entity *target)
{
    struct vitals_query vitals = sg_vitals(world, target);
    /* Vitals report at least 1 health, but a dying target really has 0. */
    int wounds = vitals.max_hp - vitals.hp + target->dying;
    return sg_min(strength(world, self, heal, user), heal->recent ? vitals.recent : wounds);
}

ASKED(heal, aim)
{
    bool only_heals = !heal->energy && !heal->cures.count;
    if (heal->recent && only_heals && aim->target == TARGET_SELF &&
        !healing(world, self, heal, aim->user, aim->user))
        aim->refusal = "You have no fresh wounds.";
    return PASS;
}

static bool refreshes(const struct world *world, const struct heal *heal,
                      const struct entity *target)
{
    struct vitals_query vitals = sg_vitals(world, target);
    EACH (name, heal->cures)
        if (sg_held_named(target, *name))
            return true;
    return heal->energy && vitals.energy < vitals.max_energy;
}

ASKED(heal, rating)
{
    rating->healing += strength(world, self, heal, rating->user);
    rating->recent |= heal->recent;
    return PASS;
}

ASKED(heal, describe)
{
    if (heal->amount)
        sg_add_line(describe->lines, "Heals %d%s.", strength(world, self, heal, describe->user),
                    heal->recent ? ", of fresh wounds only" : "");
    if (heal->energy)
        sg_add_line(describe->lines, "Restores %d energy.", heal->energy);
    EACH (name, heal->cures) {
        struct entity *status = sg_specimen(world, *name);
        sg_add_line(describe->lines, "Ends being %s.", sg_look(world, status).label);
        free(status);
    }
    return PASS;
}

ON(heal, activate)
{
    struct entity *target = activate->target;
    if (!target || target->doomed)
        return PASS;
    int amount = healing(world, self, heal, activate->user, target);
    activate->worked |= amount || refreshes(world, heal, target);
    if (amount)
        sg_record(world, SG_EVENT_HEAL, activate->user, target,
                  (struct sg_event){.amount = amount});
    if (amount && sg_witnessed(world, target))
        sg_say(world, target == world->player ? SG_TONE_GOOD : SG_TONE_PLAIN, "%s %d health.",
               sg_does(world, target, "regain").words, amount);
    sg_send_heal(world, target, &(struct heal_event){.amount = amount});
    sg_send_exert(world, target, &(struct exert_event){-heal->energy});
    EACH (name, heal->cures) {
        struct entity *status = sg_held_named(target, *name);
        if (status)
            sg_dissolve(world, status);
    }
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(heal, aim, PRIORITY_LAST),
    HEARS(heal, rating, PRIORITY_FOLLOW),
    HEARS(heal, describe, PRIORITY_FOLLOW),
    HEARS(heal, activate, PRIORITY_FOLLOW),
};

const struct part_type sg_heal_part = {
    PART(heal, "Heal"),
    .help = "An effect: it restores the target's health or energy, and ends statuses.",
};
