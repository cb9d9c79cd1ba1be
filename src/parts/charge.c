#include "parts/macros.h"
#include "world/affliction.h"
#include "world/move.h"

struct charge {
    const char *crash;
};

static const struct field fields[] = {
    {NAME_FIELD(charge, crash, "entity"),
     .help = "a status that it gains if it runs into something solid"},
};

ASKED(charge, describe)
{
    sg_add_line(describe->lines, "Runs along the line.");
    return PASS;
}

ON(charge, activate)
{
    struct entity *user = activate->user;
    activate->worked |= sg_is_creature(user);
    if (!sg_is_creature(user) || sg_steps_between(user->at, activate->cell) != 1)
        return PASS;
    bool crashes = sg_cell_is(world, activate->cell, CELL_SOLID);
    activate->halts |= crashes;
    if (crashes && charge->crash)
        sg_afflict(world, user, charge->crash, user);
    else if (!sg_cell_is(world, activate->cell, CELL_SOLID | CELL_CREATURE))
        sg_move(world, user, activate->cell, BY_FORCE, NULL);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(charge, describe, PRIORITY_ADVANCE),
    HEARS(charge, activate, PRIORITY_ADVANCE),
};

const struct part_type sg_charge_part = {
    PART(charge, "Charge"),
    .help = "An effect: the user runs along the ability's cells, into a pit if need be.",
};
