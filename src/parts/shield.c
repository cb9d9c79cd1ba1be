#include "grid/sight.h"
#include "parts/macros.h"
#include "world/monster.h"

struct shield {
    enum sg_direction facing;
};

static const struct field fields[] = {
    {CHOICE_FIELD(shield, facing, sg_direction_names), RELEASE_1_STATE, .help = "where it faces"},
};

static int eighths_to(const struct entity *bearer, const struct shield *shield, struct sg_point at)
{
    return (int)sg_turn(sg_direction_to(bearer->at, at), 4 - (int)shield->facing) - 4;
}

ASKED(shield, blow)
{
    const struct entity *bearer = BEARER(self);
    if (!sg_is_physical(blow->harm) || sg_same_point(blow->origin, bearer->at) ||
        abs(eighths_to(bearer, shield, blow->origin)) > 1 || sg_is(world, bearer, STAT_HELPLESS))
        return PASS;
    blow->least = blow->most = 0;
    return EAT;
}

ASKED(shield, describe)
{
    sg_add_line(describe->lines, "Its shield faces %s, and turns slowly.",
                sg_compass[shield->facing]);
    return PASS;
}

ON(shield, turn)
{
    const struct entity *bearer = BEARER(self);
    bool alert =
        sg_stance(world, bearer).intent != INTENT_SLEEP && !sg_is(world, bearer, STAT_HELPLESS);
    const struct entity *foe = alert ? sg_nearest_foe(world, bearer, SIGHT_RADIUS) : NULL;
    if (foe)
        shield->facing = sg_turn(shield->facing, sg_sign(eighths_to(bearer, shield, foe->at)));
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(shield, blow, PRIORITY_REFUSE),
    HEARS(shield, describe, PRIORITY_LAST),
    HEARS(shield, turn, PRIORITY_ACT),
};

const struct part_type sg_shield_part = {
    PART(shield, "Shield"),
    .help = "Blows and shots from the three cells that it faces do nothing. Awake, it turns an "
            "eighth a turn towards the player.",
};
