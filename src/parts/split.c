#include "parts/kit.h"
#include "world/build.h"
#include "world/move.h"

ON(split, hurt)
{
    struct entity *bearer = BEARER(self);
    if (bearer->doomed || (hurt->harm != HARM_MELEE && hurt->harm != HARM_RANGED))
        return PASS;
    struct vitals_query vitals = sg_vitals(world, bearer);
    struct entity *twin = sg_spawn_named(world, bearer->prototype->name);
    if (!twin || !sg_appear(world, twin, bearer->at))
        return PASS;
    sg_send_hurt(world, twin, &(struct hurt_event){.amount = vitals.max_hp - vitals.hp});
    if (sg_witnessed(world, bearer))
        sg_say(world, SG_TONE_BAD, "%s in two!", sg_does(world, bearer, "split").words);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(split, hurt, PRIORITY_FOLLOW),
};

const struct part_type sg_split_part = {
    BARE_PART("Split"),
    .needs = "Health",
    .help = "When a blow or shot leaves it alive, a second one as wounded appears beside it.",
};
