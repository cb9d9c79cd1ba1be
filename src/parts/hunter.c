#include "parts/macros.h"

ASKED(hunter, plan)
{
    int distance = sg_steps_between(BEARER(self)->at, plan->last_seen);
    if (distance > (plan->foe && !plan->diagonal ? 1 : 0))
        sg_propose(plan, URGENCY_HUNT, INTENT_APPROACH, plan->last_seen);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(hunter, plan, PRIORITY_ACT),
};

const struct part_type sg_hunter_part = {
    BARE_PART("Hunter"),
    .traits = TRAIT_MOBILE,
    .help = "It walks towards its foe, or to where it last saw or heard one.",
};
