
#include "parts/macros.h"
#include "world/affliction.h"
#include "world/carry.h"

struct afflict {
    struct name_list status;
    const char *kin;
    bool user;
};

static const struct field fields[] = {
    {NAMES_FIELD(afflict, status, "entity"), .required = true,
     .help = "of several, the first that the target lacks"},
    {NAME_FIELD(afflict, kin, "tag"), .help = "only creatures with this tag are affected"},
    {BOOL_FIELD(afflict, user), .help = "it is the user that gains it, hit or miss"},
};

static const char *status_for(const struct world *world, const struct afflict *afflict,
                              const struct entity *target)
{
    const char *name = NULL;
    if (!target || (afflict->kin && !sg_has_tag(world, target, afflict->kin)))
        return NULL;
    EACH (status, afflict->status) {
        name = *status;
        if (!sg_held_named(target, name))
            break;
    }

    return name && !sg_resists(world, target, name) ? name : NULL;
}

/* Renewing one's own status is not worth a turn, so a key pressed twice does no harm. */
static bool only_renews(const struct world *world, const struct activate_event *activate,
                        const char *status)
{
    const struct entity *own =
        activate->target == activate->user ? sg_held_named(activate->user, status) : NULL;
    return own && sg_stow(world, own).stacks >= sg_stow(world, own).most_stacks;
}

ASKED(afflict, describe)
{
    if (afflict->user)
        sg_text_add(describe->lines, "Leaves its user ");
    if (afflict->status.count == 1 || afflict->user)
        sg_describe_status(world, afflict->status.items[0], describe);
    return PASS;
}

ON(afflict, activate)
{
    if (afflict->user && !activate->first)
        return PASS;
    struct entity *target = afflict->user ? activate->user : activate->target;
    const char *status = status_for(world, afflict, target);
    activate->worked |= status && !only_renews(world, activate, status);
    if (status)
        sg_afflict(world, target, status, activate->user);
    else if (activate->user == world->player && !world->dispatcher->firing && activate->target &&
             activate->target != world->player && sg_is_creature(activate->target))
        sg_say(world, SG_TONE_PLAIN, "%s unmoved.", sg_does(world, activate->target, "are").words);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(afflict, describe, PRIORITY_FOLLOW),
    HEARS(afflict, activate, PRIORITY_FOLLOW),
};

const struct part_type sg_afflict_part = {
    PART(afflict, "Afflict"),
    .help = "An effect: the target gains a status, which is any entity with a Status part.",
};
