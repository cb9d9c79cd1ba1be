#include "parts/macros.h"
#include "world/build.h"
#include "world/carry.h"
#include "world/relic.h"

struct share {
    struct name_list families;
};

static const struct field fields[] = {
    {NAMES_FIELD(share, families, "counter"), .required = true,
     .help = "a relic is shared if all its families are among these"},
};

static bool is_shared(const struct world *world, const struct share *share,
                      const struct entity *relic)
{
    struct name_list families = sg_families(world, relic);
    EACH (family, families)
        if (!sg_lists_name(&share->families, *family))
            return false;
    return families.count > 0;
}

ASKED(share, describe)
{
    struct text families = {0};
    EACH (family, share->families)
        sg_text_add(&families, "%s%s", families.length ? ", " : "", *family);
    sg_add_line(describe->lines, "Gives copies of your relics of %s.", sg_text_string(&families));
    sg_text_free(&families);
    return PASS;
}

ON(share, activate)
{
    struct entity *user = activate->user, *target = activate->target;
    for (int i = 0; target && sg_is_creature(target) && i < user->held.count; i++) {
        const struct entity *relic = user->held.items[i];
        const char *name = relic->prototype->name;
        if (!is_shared(world, share, relic) || target->doomed || sg_held_named(target, name))
            continue;
        struct entity *copy = sg_spawn_named(world, name);
        if (copy)
            sg_give(world, target, copy, user);
        activate->worked |= copy != NULL;
    }
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(share, describe, PRIORITY_FOLLOW),
    HEARS(share, activate, PRIORITY_FOLLOW),
};

const struct part_type sg_share_part = {
    PART(share, "Share"),
    .help = "An effect: the target gains a copy of some of the user's relics.",
};
