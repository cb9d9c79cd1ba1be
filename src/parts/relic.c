#include "parts/macros.h"
#include "world/counter.h"

enum { MOST_COUNTED = 1000 };

struct relic {
    struct name_list family, counts;
    const char *needs;
};

static const struct field fields[] = {
    {NAMES_FIELD(relic, family, "counter"), .defines = true,
     .help = "its families; the taker's counter of each name grows by one"},
    {NAMES_FIELD(relic, counts, "counter"), .defines = true,
     .help = "other counters that grow by one"},
    {NAME_FIELD(relic, needs, "counter"),
     .help = "a shop offers it only if the player's counter of this name is above 0"},
};

ASKED(relic, stow)
{
    stow->stowage = STOW_RELIC;
    return PASS;
}

ASKED(relic, family)
{
    *family = (struct family_query){relic->family, relic->needs};
    return PASS;
}

static void count_in(struct world *world, const struct entity *taker,
                     const struct name_list *counters)
{
    EACH (counter, *counters)
        sg_counter_set(world, taker, *counter,
                       sg_min(sg_counter(world, taker, *counter) + 1, MOST_COUNTED));
}

ON(relic, take)
{
    if (self->worn) {
        count_in(world, take->taker, &relic->family);
        count_in(world, take->taker, &relic->counts);
    }
    return PASS;
}

ASKED(relic, describe)
{
    EACH (family, relic->family)
        sg_add_line(describe->lines, "A relic of %s, of which you have %d.", *family,
                    sg_counter(world, world->player, *family));
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(relic, stow, PRIORITY_ADJUST),
    HEARS(relic, family, PRIORITY_BASE),
    HEARS(relic, take, PRIORITY_ACT),
    HEARS(relic, describe, PRIORITY_LAST),
};

const struct part_type sg_relic_part = {
    PART(relic, "Relic"),
    .needs = "Item",
    .traits = TRAIT_RELIC,
    .help = "It takes no slot, acts for the rest of the run, and is named whenever one of its "
            "rules does something. Nobody has two alike, and an enemy only carries it.",
};
