#include "parts/macros.h"

struct reload {
    int turns;
    bool still;
    int uses;
    int left;
    int used;
    bool skip;
};

static const struct field fields[] = {
    {INT_FIELD(reload, turns, 0, 1000), .initial = "1", .help = "turns to wait"},
    {BOOL_FIELD(reload, still), .help = "only turns without movement count"},
    {INT_FIELD(reload, uses, 0, 1000), .help = "how often it can be used in all; 0 for no limit"},
    {INT_FIELD(reload, left, 0, MOST), RELEASE_1_STATE, .help = "turns still to wait"},
    {INT_FIELD(reload, used, 0, MOST), RELEASE_1_STATE, .help = "uses so far"},
    {BOOL_FIELD(reload, skip), RELEASE_1_STATE, .help = "this turn does not count"},
};

static int turns_for(const struct world *world, const struct entity *user,
                     const struct reload *reload)
{
    return sg_clamp(
        reload->still ? sg_stat(world, user, STAT_RELOAD, reload->turns) : reload->turns, 0, MOST);
}

ASKED(reload, aim)
{
    aim->turns = reload->left;
    if (reload->uses && reload->used >= reload->uses)
        aim->refusal = "It is spent.";
    else if (reload->left)
        aim->refusal = reload->still ? "Not loaded: it reloads on turns when you do not move."
                                     : "It is not ready yet.";
    return PASS;
}

ASKED(reload, describe)
{
    int turns = turns_for(world, describe->user, reload);
    if (turns)
        sg_add_line(describe->lines, "Ready again after %s%s.", sg_count(turns, "turn").words,
                    reload->still ? " without moving" : "");
    return PASS;
}

ON(reload, spend)
{
    reload->left = turns_for(world, spend->user, reload);
    reload->used = sg_min(reload->used + 1, MOST);
    reload->skip = reload->left > 0;
    return PASS;
}

ON(reload, move)
{
    reload->skip |= reload->still && reload->left;
    return PASS;
}

ON(reload, turn)
{
    if (reload->left && !reload->skip && (self->worn || !reload->still))
        reload->left--;
    reload->skip = false;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(reload, aim, PRIORITY_ADJUST), HEARS(reload, describe, PRIORITY_LAST),
    HEARS(reload, spend, PRIORITY_ACT),  HEARS(reload, move, PRIORITY_ACT),
    HEARS(reload, turn, PRIORITY_ACT),
};

const struct part_type sg_reload_part = {
    PART(reload, "Reload"),
    .help = "An ability needs time between uses.",
};
