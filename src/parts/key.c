#include "parts/macros.h"

ASKED(key, stow)
{
    stow->stowage = STOW_POCKET;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(key, stow, PRIORITY_ADJUST),
};

const struct part_type sg_key_part = {
    BARE_PART("Key"),
    .traits = TRAIT_KEY,
    .help = "It opens any one Lock, takes no pack slot, and cannot be destroyed.",
};
