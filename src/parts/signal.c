#include "parts/macros.h"
#include "world/rule.h"

enum scope { SCOPE_FLOOR, SCOPE_ROOM };
static const char *const scope_names[] = {"floor", "room", NULL};

struct signal {
    const char *name;
    enum scope scope;
};

static const struct field fields[] = {
    {NAME_FIELD(signal, name, "signal"), .required = true, .defines = true, .help = "any word"},
    {CHOICE_FIELD(signal, scope, scope_names),
     .help = "who hears it; a room includes its doorways, and outside any room it is the floor"},
};

ASKED(signal, describe)
{
    if (sg_is_creature(describe->user) && describe->user != world->player)
        return PASS; /* it is the workings of an arena, which tells of itself */
    sg_add_line(describe->lines, "Signals \"%s\" to the %s.", signal->name,
                scope_names[signal->scope]);
    return PASS;
}

ON(signal, activate)
{
    activate->worked = true;
    if (activate->first)
        sg_notice_all(world,
                      signal->scope == SCOPE_ROOM ? sg_room_around(world, activate->origin)
                                                  : sg_whole_floor(world),
                      (struct notice_event){ON_SIGNAL, self->holder ? self : activate->user,
                                            activate->origin, .signal = signal->name});
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(signal, describe, PRIORITY_ADVANCE),
    HEARS(signal, activate, PRIORITY_ADVANCE),
};

const struct part_type sg_signal_part = {
    PART(signal, "Signal"),
    .help = "An effect: it sets off the rules with on=\"signal\" of all that is on the floor, and "
            "of what they wear. Something held does not hear its own signal.",
};
