#include "parts/macros.h"

struct prefix {
    const char *word;
    enum sg_color color;
};

static const struct field fields[] = {
    {TEXT_FIELD(prefix, word), .required = true,
     .help = "what goes before the label, as in: gilded asp"},
    {CHOICE_FIELD(prefix, color, sg_color_names),
     .help = "its colour then; plain leaves that alone"},
};

ASKED(prefix, affix)
{
    /* A disguise would be no use under an affix. */
    if (BEARER(self)->id.number && !(sg_look(world, BEARER(self)).flags & SG_CREATURE) &&
        sg_is_creature(BEARER(self)))
        return PASS;
    affix->prefix = prefix->word;
    affix->color = prefix->color ? prefix->color : affix->color;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(prefix, affix, PRIORITY_ADJUST),
};

const struct part_type sg_affix_part = {
    PART(prefix, "Affix"),
    .help = "It renames its entity, or its wearer. Of several, the last one shows.",
};
