#include "parts/macros.h"

ASKED(shop, look)
{
    look->flags |= self->held.count || self->conceals ? SG_SHOP : 0;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(shop, look, PRIORITY_ADJUST),
};

const struct part_type sg_shop_part = {
    BARE_PART("Shop"),
    .help = "What it holds is on offer to the player who stands on it.",
};
