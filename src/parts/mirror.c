#include "parts/macros.h"

ASKED(mirror, plan)
{
    struct sg_point at = BEARER(self)->at;
    if (plan->foe)
        sg_propose(plan, URGENCY_HUNT, INTENT_MIRROR,
                   world->state.last_deed == DEED_STEP ? sg_point_sub(at, world->state.last_step)
                                                       : at);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(mirror, plan, PRIORITY_ACT),
};

const struct part_type sg_mirror_part = {
    BARE_PART("Mirror"),
    .traits = TRAIT_MOBILE,
    .help = "It walks only when the player does, and the opposite way.",
};
