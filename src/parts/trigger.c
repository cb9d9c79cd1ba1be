#include "parts/macros.h"
#include "world/ability.h"

enum occasion {
    ON_OPEN,
    ON_ENTER,
    ON_TURN,
    ON_STEP,
    ON_ROLL,
    ON_MELEE,
    ON_STRIKE,
    ON_KILL,
    ON_DIE,
    ON_TAKE,
    ON_CRYSTAL
};
static const char *const occasion_names[] = {"open",   "enter", "turn", "step", "roll",    "melee",
                                             "strike", "kill",  "die",  "take", "crystal", NULL};

struct trigger {
    enum occasion on;
    bool other;
    enum harm except;
};

static const struct field fields[] = {
    {CHOICE_FIELD(trigger, on, occasion_names), .required = true,
     .help = "it is opened or entered; a turn passes; it steps or rolls; it is hit in melee; it "
             "hits, kills or dies; it is taken; a crystal is taken"},
    {BOOL_FIELD(trigger, other),
     .help = "aim at the other party, or at the cell just left, and not at its own cell"},
    {CHOICE_FIELD(trigger, except, sg_harm_names),
     .help = "a kind of damage that does not set it off"},
};

static enum verdict fire(struct world *world, struct entity *user, struct entity *self,
                         struct sg_point at)
{
    if (sg_same_point(user->at, NOWHERE) || sg_same_point(at, NOWHERE))
        return PASS;
    struct aim_query aim = sg_aim(world, user, self);
    aim.target = TARGET_CELL;
    if (!aim.refusal) {
        struct volley volley = sg_volley(world, &aim, at);
        sg_unleash(world, user, self, &volley);
    }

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

static bool allows(const struct trigger *trigger, enum harm harm)
{
    return trigger->except == HARM_NONE || harm != trigger->except;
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
    return fire_if(trigger->on == ON_MELEE && hurt->harm == HARM_MELEE, world, self, trigger,
                   place_of(hurt->attacker));
}

ON(trigger, strike)
{
    bool due = trigger->on == ON_STRIKE ||
               (trigger->on == ON_KILL && strike->killed && !sg_is_summoned(world, strike->victim));
    return fire_if(due && allows(trigger, strike->harm), world, self, trigger, strike->victim->at);
}

ON(trigger, die)
{
    bool due = trigger->on == ON_DIE && die->harm != HARM_FALL && allows(trigger, die->harm);
    return fire_if(due, world, self, trigger, place_of(die->killer));
}

ON(trigger, take)
{
    return trigger->on == ON_TAKE ? fire(world, take->taker, self, take->taker->at) : PASS;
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
    HEARS(trigger, crystal, PRIORITY_ACT),
};

const struct part_type sg_trigger_part = {
    PART(trigger, "Trigger"),
    .traits = TRAIT_TRIGGER,
    .help =
        "The entity's effects go off by themselves when something happens to it, or to its wearer.",
};
