#include "parts/macros.h"
#include "world/harm.h"

ASKED(consumable, stow)
{
    stow->usable = true;
    return PASS;
}

ASKED(consumable, aim)
{
    aim->target = TARGET_SELF;
    return PASS;
}

ASKED(consumable, describe)
{
    sg_add_line(describe->lines, "Is then used up.");
    return PASS;
}

ON(consumable, spend)
{
    sg_dissolve(world, self);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(consumable, stow, PRIORITY_ADJUST),
    HEARS(consumable, aim, PRIORITY_BASE),
    HEARS(consumable, describe, PRIORITY_LAST),
    HEARS(consumable, spend, PRIORITY_LAST),
};

const struct part_type sg_consumable_part = {
    BARE_PART("Consumable"),
    .help = "It can be used from the pack, and is gone once it has been used.",
};
