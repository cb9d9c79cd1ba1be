#include "parts/macros.h"

struct gear {
    enum sg_slot slot;
};

static const struct field fields[] = {
    {CHOICE_FIELD(gear, slot, sg_slot_names), .initial = "amulet", .help = "where it is worn"},
};

ASKED(gear, stow)
{
    stow->slot = gear->slot;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(gear, stow, PRIORITY_ADJUST),
};

const struct part_type sg_gear_part = {
    PART(gear, "Gear"),
    .needs = "Item",
    .help = "It is worn in a slot, and its parts then act for the wearer. A weapon is an ability "
            "as well.",
};
