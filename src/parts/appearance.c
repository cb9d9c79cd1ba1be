/* The Look part. In C it is "appearance", since "look" names the query that it answers. */
#include "parts/macros.h"

struct appearance {
    char glyph;
    enum sg_color color;
    const char *label;
    const char *description;
    const char *kin;
    bool proper;
};

static const struct field fields[] = {
    {GLYPH_FIELD(appearance, glyph), .initial = "?", .help = "its character on the map"},
    {CHOICE_FIELD(appearance, color, sg_color_names), .help = "its colour"},
    {TEXT_FIELD(appearance, label), .help = "what messages call it; the blueprint's name if empty"},
    {TEXT_FIELD(appearance, description), .help = "a line for inspection"},
    {NAME_FIELD(appearance, kin, "tag"), .defines = true,
     .help = "a family; it is short for one tag"},
    {BOOL_FIELD(appearance, proper), .help = "its label takes no article"},
};

ASKED(appearance, look)
{
    look->glyph = appearance->glyph;
    look->color = appearance->color;
    look->label = appearance->label ? appearance->label : look->label;
    look->description = appearance->description;
    look->kin = appearance->kin;
    look->proper = appearance->proper;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(appearance, look, PRIORITY_BASE),
};

const struct part_type sg_appearance_part = {
    PART(appearance, "Look"),
    .help = "How it is drawn and what it is called.",
};
