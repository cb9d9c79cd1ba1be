#include "parts/macros.h"
#include "world/rule.h"

struct trigger {
    enum occasion on;
    bool other;
    const char *except;
};

static const struct field fields[] = {
    {CHOICE_FIELD(trigger, on, sg_trigger_occasion_names), .required = true,
     .help = "it is opened or entered; a turn passes; it steps or rolls; it is hit in melee; it "
             "hits, kills or dies; it is taken; a crystal is taken"},
    {BOOL_FIELD(trigger, other),
     .help = "aim at the other party, or at the cell just left, and not at its own cell"},
    {NAME_FIELD(trigger, except, "harm"), .help = "a kind of damage that does not set it off"},
};

static enum verdict fire(struct world *world, struct entity *user, struct entity *self,
                         struct sg_point at)
{
    if (!world->rules->triggers_act_as_rules || !sg_is_firing(world, self, NULL))
        sg_fire(world, user, self, NULL, at);

    return PASS;
}

static enum verdict fire_if(bool due, struct world *world, struct entity *self,
                            const struct trigger *trigger, struct sg_point other)
{
    struct entity *user = BEARER(self);
    return due ? fire(world, user, self, trigger->other ? other : user->at) : PASS;
}

static struct sg_point place_of(const struct entity *entity)
{
    return entity ? entity->at : NOWHERE;
}

static bool allows(const struct trigger *trigger, const char *harm)
{
    return sg_is_harm(trigger->except, HARM_NONE) || !sg_is_harm(harm, trigger->except);
}

ASKED(trigger, awaits)
{
    return trigger->on == awaits->occasion ? EAT : PASS;
}

ON(trigger, open)
{
    return fire_if(trigger->on == ON_OPEN, world, self, trigger, open->actor->at);
}

ON(trigger, enter)
{
    return fire_if(trigger->on == ON_ENTER, world, self, trigger, enter->actor->at);
}

ON(trigger, turn)
{
    return fire_if(trigger->on == ON_TURN, world, self, trigger, BEARER(self)->at);
}

ON(trigger, move)
{
    bool due = (trigger->on == ON_STEP && move->walked) || (trigger->on == ON_ROLL && move->rolled);
    return fire_if(due, world, self, trigger, move->from);
}

ON(trigger, hurt)
{
    return fire_if(trigger->on == ON_MELEE && sg_is_harm(hurt->harm, HARM_MELEE), world, self,
                   trigger, place_of(hurt->attacker));
}

ON(trigger, strike)
{
    bool due = trigger->on == ON_STRIKE ||
               (trigger->on == ON_KILL && strike->killed && !sg_is_summoned(world, strike->victim));
    return fire_if(due && allows(trigger, strike->harm), world, self, trigger,
                   world->rules->triggers_act_as_rules && strike->killed ? strike->at
                                                                         : strike->victim->at);
}

ON(trigger, die)
{
    bool due =
        trigger->on == ON_DIE && !sg_is_harm(die->harm, HARM_FALL) && allows(trigger, die->harm);
    return fire_if(due, world, self, trigger, place_of(die->killer));
}

ON(trigger, take)
{
    bool deaf = sg_entity_has_trait(self, TRAIT_GOLD) && take->taker == world->player &&
                !world->rules->triggers_act_as_rules;
    return trigger->on == ON_TAKE && !deaf ? fire(world, take->taker, self, take->taker->at) : PASS;
}

ON(trigger, crystal)
{
    return fire_if(trigger->on == ON_CRYSTAL, world, self, trigger, world->player->at);
}

static const struct listener listeners[] = {
    HEARS(trigger, open, PRIORITY_TRAP),   HEARS(trigger, enter, PRIORITY_TRAP),
    HEARS(trigger, turn, PRIORITY_ACT),    HEARS(trigger, move, PRIORITY_ACT),
    HEARS(trigger, hurt, PRIORITY_FOLLOW), HEARS(trigger, strike, PRIORITY_ACT),
    HEARS(trigger, die, PRIORITY_ACT),     HEARS(trigger, take, PRIORITY_FOLLOW),
    HEARS(trigger, crystal, PRIORITY_ACT), HEARS(trigger, awaits, PRIORITY_ACT),
};

const struct part_type sg_trigger_part = {
    PART(trigger, "Trigger"),

    .help = "The entity's effects go off by themselves when something happens to it, or to its "
            "wearer. It is short for one rule, whose effects are the entity's own parts.",
};
