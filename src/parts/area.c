#include "parts/macros.h"

struct area {
    enum shape shape;
    int radius;
    enum side side;
    bool spares_allies;
    const char *through;
};

static const struct field fields[] = {
    {CHOICE_FIELD(area, shape, sg_shape_names), .initial = "bolt",
     .help = "a bolt stops at the first creature and a line does not; an arc is three neighbours; "
             "a ring is a burst without its middle; a cone is a quarter circle as long as the "
             "Aim's range; a spread runs through connected terrain"},
    {INT_FIELD(area, radius, 0, 5), .initial = "1", .help = "of a burst, ring or spread"},
    {CHOICE_FIELD(area, side, sg_side_names),
     .help = "whom it touches, as the user sees them; a user is its own ally"},
    {BOOL_FIELD(area, spares_allies), .help = "it touches things and enemies, but no ally"},
    {NAME_FIELD(area, through, "terrain tag"),
     .help = "the name or tag of the terrain that a spread runs through"},
};

static const char *fault(const void *part)
{
    const struct area *area = part;
    return (area->shape == SHAPE_SPREAD) != (area->through != NULL)
               ? "needs both shape=\"spread\" and \"through\", or neither"
               : NULL;
}

ASKED(area, aim)
{
    aim->shape = area->shape;
    aim->radius = area->radius;
    aim->side = area->side;
    aim->spares_allies = area->spares_allies;
    aim->through = area->through;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(area, aim, PRIORITY_ADJUST),
};

const struct part_type sg_area_part = {
    PART(area, "Area"),
    .fault = fault,
    .help = "The cells that an ability covers. Without it, that is the one cell aimed at.",
};
