#include "base/names.h"
#include "parts/macros.h"

struct tags {
    struct name_list are;
};

static const struct field fields[] = {
    {NAMES_FIELD(tags, are, "tag"), .required = true, .defines = true, .help = "any words"},
};

ASKED(tags, tag)
{
    EACH (word, tags->are)
        if (sg_same_name(*word, tag->tag))
            return EAT;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(tags, tag, PRIORITY_ACT),
};

const struct part_type sg_tags_part = {
    PART(tags, "Tags"),
    .help = "Words by which conditions know its entity, or its wearer. A Look's kin is one too. "
            "The tag \"" TAG_BOSS "\" also makes a creature count as a boss: in the reports of "
            "simulate, and in that its death is told even out of sight.",
};
