#include "parts/macros.h"
#include "world/ability.h"

struct tactic {
    const char *word;
    int min_range;
    bool flanking;
};

static const struct field fields[] = {
    {TEXT_FIELD(tactic, word), .initial = "attacks",
     .help = "how the sidebar announces it, in nine letters or fewer"},
    {INT_FIELD(tactic, min_range, 1, 5), .initial = "1",
     .help = "it is not used on a foe nearer than this"},
    {BOOL_FIELD(tactic, flanking), .help = "only while an ally also stands beside the foe"},
};

static bool are_allies(const struct world *world, const struct entity *a, const struct entity *b)
{
    return a != b && sg_is_hostile(world, a) == sg_is_hostile(world, b);
}

static bool is_flanked(const struct world *world, const struct entity *user,
                       const struct entity *foe)
{
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
        const struct entity *other =
            sg_thing_at(world, sg_step(foe->at, direction), TRAIT_CREATURE);
        if (other && are_allies(world, user, other))
            return true;
    }

    return false;
}

static const struct entity *wounded_ally(const struct world *world, const struct aim_query *aim)
{
    EACH (actor, world->actors) {
        if (sg_aim_fault(world, aim, (*actor)->at) || !are_allies(world, aim->user, *actor))
            continue;
        struct vitals_query vitals = sg_vitals(world, *actor);
        if (vitals.hp < vitals.max_hp)
            return *actor;
    }

    return NULL;
}

static bool would_hit(const struct world *world, const struct aim_query *aim, struct sg_point foe)
{
    if (aim->target == TARGET_SELF && aim->shape == SHAPE_SPOT)
        return true;
    if (sg_aim_fault(world, aim, foe))
        return false;
    struct volley volley = sg_volley(world, aim, foe);
    EACH (cell, volley.cells)
        if (sg_same_point(*cell, foe))
            return true;
    return false;
}

static const struct entity *victim(const struct world *world, const struct tactic *tactic,
                                   const struct aim_query *aim, const struct plan_query *plan)
{
    const struct entity *user = aim->user, *foe = plan->foe;
    if (aim->target == TARGET_ALLY)
        return wounded_ally(world, aim);
    if (sg_steps_between(user->at, foe->at) < tactic->min_range ||
        (plan->diagonal && abs(foe->at.x - user->at.x) != abs(foe->at.y - user->at.y)) ||
        (tactic->flanking && !is_flanked(world, user, foe)))
        return NULL;
    return would_hit(world, aim, foe->at) ? foe : NULL;
}

ASKED(tactic, plan)
{
    if (!plan->foe)
        return PASS;
    struct aim_query aim = sg_aim(world, BEARER(self), self);
    const struct entity *target = aim.refusal ? NULL : victim(world, tactic, &aim, plan);
    if (target && plan->urgency <= URGENCY_ATTACK) {
        sg_propose(plan, URGENCY_ATTACK, INTENT_USE, target->at);
        plan->ability = self;
        plan->word = tactic->word;
    }

    return PASS;
}

static const struct listener listeners[] = {
    HEARS(tactic, plan, PRIORITY_ACT),
};

const struct part_type sg_tactic_part = {
    PART(tactic, "Tactic"),
    .help = "A monster uses this ability whenever it is ready and in reach. On the monster itself, "
            "it makes its plain attack.",
};
