#include "parts/macros.h"

struct disguise {
    char glyph;
    enum sg_color color;
    const char *label;
    const char *description;
};

static const struct field fields[] = {
    {GLYPH_FIELD(disguise, glyph), .initial = "0", .help = "its character meanwhile"},
    {CHOICE_FIELD(disguise, color, sg_color_names), .help = "its colour"},
    {TEXT_FIELD(disguise, label), .required = true, .help = "what it is called"},
    {TEXT_FIELD(disguise, description), .help = "what inspection says"},
};

static bool hides(const struct world *world, const struct entity *self)
{
    return self->id.number && sg_stance(world, self).intent == INTENT_SLEEP;
}

ASKED(disguise, look)
{
    if (hides(world, self))
        *look = (struct look_query){.glyph = disguise->glyph,
                                    .color = disguise->color,
                                    .label = disguise->label ? disguise->label : look->label,
                                    .description = disguise->description,
                                    .flags = SG_BREAKABLE};
    return PASS;
}

ASKED(disguise, describe)
{
    return hides(world, self) ? EAT : PASS;
}

static const struct listener listeners[] = {
    HEARS(disguise, look, PRIORITY_LAST),
    HEARS(disguise, describe, PRIORITY_REFUSE),
};

const struct part_type sg_disguise_part = {
    PART(disguise, "Disguise"),
    .needs = "Mind",
    .help = "Until it wakes, it looks like something else.",
};
