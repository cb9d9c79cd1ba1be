#include "parts/macros.h"
#include "world/carry.h"

struct item {
    enum stowage stowage;
    int price;
    bool discarded;
};

static const struct field fields[] = {
    {CHOICE_FIELD(item, stowage, sg_stowage_names), .initial = "pack", .help = "where it goes"},
    {INT_FIELD(item, price, -3600, 3600), .help = "its price in seconds at a Shop; at 0 it costs a "
                                                  "spare crystal, and below that the shop pays"},
    {BOOL_FIELD(item, discarded), RELEASE_1_STATE, .help = "the player put it down"},
};

ASKED(item, look)
{
    look->flags |= item->discarded ? 0 : SG_LOOT;
    return PASS;
}

ASKED(item, stow)
{
    stow->stowage = item->stowage;
    stow->price_ms = item->price * 1000;
    return PASS;
}

ON(item, enter)
{
    if (enter->actor == world->player && !item->discarded)
        sg_come_upon(world, self);
    return PASS;
}

ON(item, take)
{
    item->discarded = false;
    return PASS;
}

ON(item, drop)
{
    item->discarded = true;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(item, look, PRIORITY_ADJUST), HEARS(item, stow, PRIORITY_BASE),
    HEARS(item, enter, PRIORITY_ACT),   HEARS(item, take, PRIORITY_BASE),
    HEARS(item, drop, PRIORITY_ACT),
};

const struct part_type sg_item_part = {
    PART(item, "Item"),
    .help = "The player picks it up by walking onto it, unless they put it there.",
};
