#include "parts/macros.h"

struct status {
    bool hidden;
    const char *cause;
};

static const struct field fields[] = {
    {BOOL_FIELD(status, hidden), .help = "it is not listed or announced"},
    {NAME_FIELD(status, cause, "entity"), RELEASE_1_STATE,
     .help = "the blueprint of whoever gave it"},
};

ASKED(status, stow)
{
    stow->stowage = status->hidden ? STOW_INNATE : STOW_STATUS;
    return PASS;
}

ON(status, take)
{
    status->cause = take->giver && take->giver != take->taker ? take->giver->prototype->name : NULL;
    return PASS;
}

/* A death by poison is the snake's doing. */
ON(status, hurt)
{
    if (hurt->attacker == self && status->cause)
        hurt->cause = status->cause;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(status, stow, PRIORITY_ADJUST),
    HEARS(status, take, PRIORITY_BASE),
    HEARS(status, hurt, PRIORITY_BASE),
};

const struct part_type sg_status_part = {
    PART(status, "Status"),
    .help = "A creature wears it, and its parts act for the wearer: a poison, a blessing, a "
            "monster's second attack.",
};
