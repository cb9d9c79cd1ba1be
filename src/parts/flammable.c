#include "parts/macros.h"
#include "world/harm.h"

ASKED(flammable, look)
{
    look->fuel = true;
    return PASS;
}

ASKED(flammable, describe)
{
    sg_add_line(describe->lines, "Burns.");
    return PASS;
}

ON(flammable, burn)
{
    sg_kill(world, self,
            &(struct hurt_event){
                .attacker = burn->flame, .cause = burn->flame->prototype->name, .harm = HARM_FIRE});
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(flammable, look, PRIORITY_ADJUST),
    HEARS(flammable, describe, PRIORITY_LAST),
    HEARS(flammable, burn, PRIORITY_ACT),
};

const struct part_type sg_flammable_part = {
    BARE_PART("Flammable"),
    .help = "Fire spreads to it and destroys it.",
};
