#include "parts/macros.h"

struct shop {
    int relics;
    bool free;
};

static const struct field fields[] = {
    {INT_FIELD(shop, relics, 0, 9),
     .help = "it offers the first so many relics that the player lacks, and parts with only one; 0 "
             "to sell them all"},
    {BOOL_FIELD(shop, free), .help = "it asks nothing for its wares"},
};

ASKED(shop, look)
{
    look->flags |= self->held.count || self->conceals ? SG_SHOP : 0;
    return PASS;
}

ASKED(shop, terms)
{
    *terms = (struct terms_query){shop->relics, shop->free};
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(shop, look, PRIORITY_ADJUST),
    HEARS(shop, terms, PRIORITY_BASE),
};

const struct part_type sg_shop_part = {
    PART(shop, "Shop"),
    .help = "What it holds is on offer to the player who stands on it.",
};
