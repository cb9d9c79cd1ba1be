#include "parts/macros.h"

struct area {
    enum shape shape;
    int radius;
};

static const struct field fields[] = {
    {CHOICE_FIELD(area, shape, sg_shape_names), .initial = "bolt",
     .help = "a bolt stops at the first creature and a line does not; an arc is three neighbours; "
             "a ring is a burst without its middle"},
    {INT_FIELD(area, radius, 0, 2), .initial = "1", .help = "of a burst or ring"},
};

ASKED(area, aim)
{
    aim->shape = area->shape;
    aim->radius = area->radius;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(area, aim, PRIORITY_ADJUST),
};

const struct part_type sg_area_part = {
    PART(area, "Area"),
    .help = "The cells that an ability covers. Without it, that is the one cell aimed at.",
};
