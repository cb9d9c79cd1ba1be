#include "parts/macros.h"
#include "world/condition.h"
#include "world/counter.h"

enum { HIGHEST_COUNT = 1000 };

struct count {
    const char *counter;
    enum party of;
    int add;
    bool reset;
};

static const struct field fields[] = {
    {NAME_FIELD(count, counter, "counter"), .required = true, .defines = true, .help = "any word"},
    {CHOICE_FIELD(count, of, sg_party_names),
     .help = "whose counter: the user's, each target's, the player's or the floor's"},
    {INT_FIELD(count, add, -1000, 1000), .initial = "1",
     .help = "the change; a counter starts at 0, and stays between that and 1000"},
    {BOOL_FIELD(count, reset), .help = "it goes back to 0, and nothing is added"},
};

ASKED(count, describe)
{
    if (count->reset)
        sg_add_line(describe->lines, "Resets the count of %s.", count->counter);
    else
        sg_add_line(
            describe->lines, "%+d %s%s.", count->add, count->counter,
            count->of == OF_TARGET
                ? ""
                : sg_phrase(" (now %d)", sg_counter(world,
                                                    count->of == OF_FLOOR    ? NULL
                                                    : count->of == OF_PLAYER ? world->player
                                                                             : describe->user,
                                                    count->counter))
                      .words);
    return PASS;
}

ON(count, activate)
{
    const struct entity *const owners[] = {[OF_SELF] = activate->user,
                                           [OF_TARGET] = activate->target,
                                           [OF_PLAYER] = world->player,
                                           [OF_FLOOR] = NULL};
    const struct entity *owner = owners[count->of];
    if (count->of == OF_TARGET ? !owner : !activate->first)
        return PASS;
    int value = sg_counter(world, owner, count->counter);
    sg_counter_set(world, owner, count->counter,
                   count->reset ? 0
                                : sg_clamp(value + count->add, 0, sg_max(HIGHEST_COUNT, value)));
    activate->worked = true;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(count, describe, PRIORITY_DISPLACE),
    HEARS(count, activate, PRIORITY_DISPLACE),
};

const struct part_type sg_count_part = {
    PART(count, "Count"),
    .help = "An effect: it changes a counter, after damage and healing and before any signal. The "
            "player's counters last the run.",
};
