#include "parts/macros.h"

struct windup {
    int turns;
    bool fragile;
};

static const struct field fields[] = {
    {INT_FIELD(windup, turns, 1, 10), .initial = "1", .help = "the warning"},
    {BOOL_FIELD(windup, fragile),
     .help = "a wound breaks it off, as being moved or stunned always does"},
};

ASKED(windup, aim)
{
    if (aim->user != world->player)
        aim->windup = windup->turns;
    aim->fragile = windup->fragile;
    return PASS;
}

ASKED(windup, describe)
{
    sg_add_line(describe->lines, "Marks its cells %s ahead%s.",
                sg_count(windup->turns, "turn").words,
                windup->fragile ? "; a wound breaks it off" : "");
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(windup, aim, PRIORITY_ADJUST),
    HEARS(windup, describe, PRIORITY_LAST),
};

const struct part_type sg_windup_part = {
    PART(windup, "Windup"),
    .help = "A heavy attack: a monster marks its cells first, and it then lands there whoever has "
            "moved.",
};
