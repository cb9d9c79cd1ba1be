#include "parts/macros.h"

struct openable {
    char open_glyph;
    const char *open_label;
    bool opened;
};

static const struct field fields[] = {
    {GLYPH_FIELD(openable, open_glyph), .initial = "'", .help = "its character once it is open"},
    {TEXT_FIELD(openable, open_label), .help = "what it is called then, if not the same"},
    {BOOL_FIELD(openable, opened), RELEASE_1_STATE, .help = "it has been opened"},
};

ASKED(openable, look)
{
    if (!openable->opened) {
        look->flags |= SG_CLOSED;
        return PASS;
    }
    look->glyph = openable->open_glyph;
    look->label = openable->open_label ? openable->open_label : look->label;
    look->description = NULL;
    return PASS;
}

ON(openable, open)
{
    if (openable->opened)
        return EAT;
    openable->opened = true;
    sg_cell_refresh(world, self->at);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(openable, look, PRIORITY_ADJUST),
    HEARS(openable, open, PRIORITY_ACT),
};

const struct part_type sg_openable_part = {
    PART(openable, "Openable"),
    .traits = TRAIT_SOLID,
    .help = "It is in the way until someone opens it by walking into it.",
};
