#include "parts/macros.h"

ASKED(chest, look)
{
    if (look->flags & SG_CLOSED)
        look->flags |= SG_LOOT;
    else
        look->color = SG_COLOR_SHADOW;
    return PASS;
}

ON(chest, open)
{
    if (open->actor == world->player)
        sg_say(world, SG_TONE_PLAIN, "You lift the lid.%s",
               self->held.count ? "" : " There is nothing inside.");
    sg_send_spill(world, self, &(struct spill_event){open->actor});
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(chest, look, PRIORITY_FOLLOW),
    HEARS(chest, open, PRIORITY_FOLLOW),
};

const struct part_type sg_chest_part = {
    BARE_PART("Chest"),
    .needs = "Openable",
    .traits = TRAIT_CHEST,
    .help = "Whoever opens it is handed its contents.",
};
