#include "parts/macros.h"
#include "world/carry.h"
#include "world/rule.h"

ASKED(crystal, stow)
{
    stow->stowage = STOW_POCKET;
    return PASS;
}

ON(crystal, take)
{
    if (take->taker != world->player)
        return PASS;
    sg_say(world, SG_TONE_MILESTONE, "You take %s!", sg_the(world, self).words);
    sg_cue(world, SG_CUE_CRYSTAL, take->taker->at);
    sg_broadcast_crystal(world, &(struct crystal_event){sg_count_held(take->taker, TRAIT_CRYSTAL)});
    sg_notice_all(
        world, sg_whole_floor(world),
        (struct notice_event){.occasion = ON_CRYSTAL, .other = take->taker, .at = take->taker->at});
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(crystal, stow, PRIORITY_ADJUST),
    HEARS(crystal, take, PRIORITY_ACT),
};

const struct part_type sg_crystal_part = {
    BARE_PART("Crystal"),
    .needs = "Item",
    .traits = TRAIT_CRYSTAL,
    .help = "It counts towards the way out, takes no pack slot, and cannot be destroyed.",
};
