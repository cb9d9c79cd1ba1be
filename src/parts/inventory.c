#include "parts/macros.h"
#include "world/carry.h"

struct inventory {
    int slots;
    int skills;
};

static const struct field fields[] = {
    {INT_FIELD(inventory, slots, 0, 26), .initial = "6", .help = "how many items it can carry"},
    {INT_FIELD(inventory, skills, 0, 9), .initial = "4", .help = "how many skills it can know"},
};

ASKED(inventory, vitals)
{
    vitals->pack_slots = inventory->slots;
    vitals->skill_slots = inventory->skills;
    return PASS;
}

ON(inventory, spill)
{
    for (int left = self->held.count; left > 0 && self->held.count; left--) {
        if (spill->taker == world->player)
            sg_come_upon(world, self->held.items[0]);
        else
            sg_drop(world, self->held.items[0], spill->taker->at);
    }

    return PASS;
}

static const struct listener listeners[] = {
    HEARS(inventory, vitals, PRIORITY_BASE),
    HEARS(inventory, spill, PRIORITY_ACT),
};

const struct part_type sg_inventory_part = {
    PART(inventory, "Inventory"),
    .help = "Room for items and skills. Crystals and keys need none.",
};
