/* The Aim part. In C it is "reach", since "aim" names the query that it answers. */
#include "parts/macros.h"

struct reach {
    enum target target;
    int range;
};

static const struct field fields[] = {
    {CHOICE_FIELD(reach, target, sg_target_names), .initial = "creature",
     .help = "what it is aimed at"},
    {INT_FIELD(reach, range, 1, 5), .initial = "1", .help = "how far"},
};

ASKED(reach, aim)
{
    aim->target = reach->target;
    aim->range = reach->range;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(reach, aim, PRIORITY_ADJUST),
};

const struct part_type sg_reach_part = {
    PART(reach, "Aim"),
    .help = "What an ability is aimed at. It overrides what Skill or Consumable says.",
};
