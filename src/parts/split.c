#include "parts/macros.h"
#include "world/build.h"
#include "world/move.h"

struct split {
    bool torn;
};

static const struct field fields[] = {
    {BOOL_FIELD(split, torn), RELEASE_1_STATE, .help = "it is about to split"},
};

ON(split, hurt)
{
    split->torn |= sg_is_physical(hurt->harm);
    return PASS;
}

/* It splits when the turn ends, so that the twin cannot block the knockback of the same blow. */
ON(split, turn)
{
    struct entity *bearer = BEARER(self);
    struct entity *twin = split->torn ? sg_spawn_named(world, bearer->prototype->name) : NULL;
    split->torn = false;
    if (!twin || !sg_appear(world, twin, bearer->at))
        return PASS;
    struct vitals_query vitals = sg_vitals(world, bearer);
    sg_send_hurt(world, twin, &(struct hurt_event){.amount = vitals.max_hp - vitals.hp});
    if (sg_witnessed(world, bearer))
        sg_say(world, SG_TONE_BAD, "%s in two!", sg_does(world, bearer, "split").words);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(split, hurt, PRIORITY_FOLLOW),
    HEARS(split, turn, PRIORITY_ACT),
};

const struct part_type sg_split_part = {
    PART(split, "Split"),
    .needs = "Health",
    .help = "When a blow or shot leaves it alive, a second one as wounded appears beside it at the "
            "end of the turn.",
};
