#include "parts/macros.h"

struct inscription {
    const char *text;
    bool told;
};

static const struct field fields[] = {
    {TEXT_FIELD(inscription, text), .required = true, .help = "what it says"},
    {BOOL_FIELD(inscription, told), .state = true, .help = "the player has seen it"},
};

ASKED(inscription, describe)
{
    sg_add_line(describe->lines, "%s", inscription->text);
    return PASS;
}

ON(inscription, turn)
{
    if (inscription->told || !sg_witnessed(world, self))
        return PASS;
    inscription->told = true;
    sg_say(world, SG_TONE_HINT, "%s", inscription->text);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(inscription, describe, PRIORITY_ACT),
    HEARS(inscription, turn, PRIORITY_LAST),
};

const struct part_type sg_inscription_part = {
    PART(inscription, "Inscription"),
    .help = "It speaks once, when the player first sees it, and again when it is inspected.",
};
