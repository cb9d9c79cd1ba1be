#include "parts/macros.h"

struct status {
    bool hidden;
    int stacks;
    const char *cause;
    int repeats;
};

static const struct field fields[] = {
    {BOOL_FIELD(status, hidden), .help = "it is not listed or announced"},
    {INT_FIELD(status, stacks, 1, 100), .initial = "1",
     .help = "how many times it may pile up; parts grow with that by scaling=\"stacks\""},
    {INT_FIELD(status, repeats, 0, 100), .state = true, .help = "stacks after the first"},
    {NAME_FIELD(status, cause, "entity"), RELEASE_1_STATE,
     .help = "the blueprint of whoever gave it"},
};

ASKED(status, stow)
{
    stow->stowage = status->hidden ? STOW_INNATE : STOW_STATUS;
    stow->stacks = 1 + status->repeats;
    stow->most_stacks = status->stacks;
    return PASS;
}

ASKED(status, describe)
{
    if (status->stacks > 1)
        sg_add_line(describe->lines, "Stacks up to %d times.", status->stacks);
    return PASS;
}

ON(status, take)
{
    status->repeats = sg_min(take->stacks, status->stacks - 1);
    status->cause = take->giver && take->giver != take->taker ? take->giver->prototype->name : NULL;
    return PASS;
}

/* Whoever gave the status gets the blame for a death by it. */
ON(status, hurt)
{
    if (hurt->attacker == self && status->cause)
        hurt->cause = status->cause;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(status, stow, PRIORITY_ADJUST),
    HEARS(status, describe, PRIORITY_LAST),
    HEARS(status, take, PRIORITY_BASE),
    HEARS(status, hurt, PRIORITY_BASE),
};

const struct part_type sg_status_part = {
    PART(status, "Status"),
    .help = "A creature wears it, and its parts act for the wearer: a poison, a blessing, a "
            "monster's second attack.",
};
