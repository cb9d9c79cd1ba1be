#include "parts/macros.h"
#include "world/affliction.h"

struct venom {
    const char *status;
};

static const struct field fields[] = {
    {NAME_FIELD(venom, status, "entity"), .required = true, .help = "the status"},
};

ASKED(venom, describe)
{
    sg_describe_status(world, venom->status, describe);
    return PASS;
}

ON(venom, activate)
{
    if (activate->dealt && venom->status)
        sg_afflict(world, activate->target, venom->status, activate->user);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(venom, describe, PRIORITY_FOLLOW),
    HEARS(venom, activate, PRIORITY_FOLLOW),
};

const struct part_type sg_venom_part = {
    PART(venom, "Venom"),
    .needs = "Damage",
    .help = "An effect: a target that the same blow has wounded gains a status.",
};
