#include "parts/macros.h"

struct debt {
    int seconds;
    int each_floor;
};

enum { MOST_OWED_MS = 100000000 };

static const struct field fields[] = {
    {INT_FIELD(debt, seconds, 1, 3600), .initial = "30", .help = "how much in all"},
    {INT_FIELD(debt, each_floor, 0, 3600),
     .help = "how much of it each later floor takes; 0 for all at the next"},
};

ASKED(debt, describe)
{
    if (debt->each_floor)
        sg_add_line(describe->lines,
                    "You owe %d s: %d s on each later floor, and the rest off your score.",
                    debt->seconds, debt->each_floor);
    else
        sg_add_line(describe->lines, "You owe %d s on the next floor, or else off your score.",
                    debt->seconds);
    return PASS;
}

ON(debt, activate)
{
    struct world_state *state = &world->state;
    if (activate->target != world->player || state->owed_ms > MOST_OWED_MS)
        return PASS;
    state->owed_ms += 1000 * debt->seconds;
    state->deferred_ms += debt->each_floor ? 1000 * debt->seconds : 0;
    state->instalment_ms += 1000 * sg_min(debt->each_floor, debt->seconds);
    sg_say(world, SG_TONE_PLAIN, "You now owe %s.", sg_seconds(state->owed_ms).words);
    activate->worked = true;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(debt, describe, PRIORITY_FOLLOW),
    HEARS(debt, activate, PRIORITY_FOLLOW),
};

const struct part_type sg_debt_part = {
    PART(debt, "Debt"),
    .help = "An effect: the player owes sand, which comes out of what later floors grant. What is "
            "still owed at the end comes off the score.",
};
