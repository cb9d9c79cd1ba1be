#include "parts/macros.h"

struct rumour {
    const char *of;
};

static const struct field fields[] = {
    {TEXT_FIELD(rumour, of), .initial = "a secret",
     .help = "what is said to be there, in a word or two"},
};

ASKED(rumour, hearsay)
{
    hearsay->of = rumour->of;
    return PASS;
}

static const struct listener listeners[] = {HEARS(rumour, hearsay, PRIORITY_BASE)};

const struct part_type sg_rumour_part = {
    PART(rumour, "Rumour"),
    .traits = TRAIT_RUMOURED,
    .help = "Where the mode makes goals known, its place is marked with a ? until it is seen.",
};
