#include "parts/macros.h"
#include "world/condition.h"
#include "world/move.h"

enum worry { WORRY_ALWAYS, WORRY_RELOADING, WORRY_CARRYING };
static const char *const worry_names[] = {"always", "reloading", "carrying", NULL};

struct wary {
    enum worry when;
    int distance;
    int pause;
};

static const struct field fields[] = {
    {CHOICE_FIELD(wary, when, worry_names),
     .help = "always, while an attack is not ready, or while it carries something; in a rule it "
             "can take any condition"},
    {INT_FIELD(wary, distance, 2, 6), .initial = "3", .help = "how far it keeps"},
    {INT_FIELD(wary, pause, 0, 100),
     .help = "it stops for breath one turn in this many; 0 for never"},
};

static const struct condition worries[] = {
    [WORRY_ALWAYS] = {CONDITION},
    [WORRY_RELOADING] = {CONDITION, .is = IS_RELOADING},
    [WORRY_CARRYING] = {CONDITION, .is = IS_CARRYING},
};

ASKED(wary, plan)
{
    const struct entity *creature = BEARER(self);
    if (!plan->foe || !sg_holds(world, creature, &worries[wary->when], &(struct test_query){0}))
        return PASS;
    struct sg_point foe = plan->foe->at;
    if (sg_steps_between(creature->at, foe) >= wary->distance) {
        sg_propose(plan, URGENCY_HUNT, INTENT_WAIT, foe);
    } else if (!sg_same_point(sg_way_from(world, creature, foe), creature->at)) {
        bool winded = wary->pause && world->state.now / TURN % wary->pause == 0;
        sg_propose(plan, URGENCY_FEAR, winded ? INTENT_WAIT : INTENT_FLEE, foe);
    }

    return PASS;
}

static const struct listener listeners[] = {
    HEARS(wary, plan, PRIORITY_FOLLOW),
};

const struct part_type sg_wary_part = {
    PART(wary, "Wary"),
    .help = "At times it keeps away from its foe. Cornered, it fights.",
};
