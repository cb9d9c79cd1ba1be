#include "parts/macros.h"

struct gear {
    enum sg_slot slot;
    bool bound;
};

static const struct field fields[] = {
    {CHOICE_FIELD(gear, slot, sg_slot_names), .initial = "amulet", .help = "where it is worn"},
    {BOOL_FIELD(gear, bound), .help = "once worn, it cannot be put away, replaced or dropped"},
};

ASKED(gear, stow)
{
    stow->slot = gear->slot;
    stow->bound = gear->bound;
    return PASS;
}

ASKED(gear, describe)
{
    if (gear->bound)
        sg_add_line(describe->lines, "Once worn, it does not come off.");
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(gear, stow, PRIORITY_ADJUST),
    HEARS(gear, describe, PRIORITY_LAST),
};

const struct part_type sg_gear_part = {
    PART(gear, "Gear"),
    .needs = "Item",
    .help = "It is worn in a slot, and its parts then act for the wearer. A weapon is an ability "
            "as well.",
};
