#include "base/names.h"
#include "parts/macros.h"

struct immune {
    const char *harm;
    struct name_list status;
    bool every_status;
};

static const struct field fields[] = {
    {NAME_FIELD(immune, harm, "harm"), .help = "the kind of damage"},
    {NAMES_FIELD(immune, status, "entity"), .help = "the statuses"},
    {BOOL_FIELD(immune, every_status), .help = "no status at all takes hold"},
};

ASKED(immune, blow)
{
    if (sg_is_harm(immune->harm, HARM_NONE) || !sg_is_harm(blow->harm, immune->harm))
        return PASS;
    blow->least = blow->most = 0;
    return EAT;
}

ASKED(immune, resist)
{
    EACH (name, immune->status)
        if (sg_same_name(*name, resist->status))
            return EAT;
    return immune->every_status ? EAT : PASS;
}

ASKED(immune, describe)
{
    if (!sg_is_harm(immune->harm, HARM_NONE))
        sg_add_line(describe->lines, "Proof against %s damage.", immune->harm);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(immune, blow, PRIORITY_REFUSE),
    HEARS(immune, resist, PRIORITY_REFUSE),
    HEARS(immune, describe, PRIORITY_LAST),
};

const struct part_type sg_immune_part = {
    PART(immune, "Immune"),
    .help = "It, or its wearer, is untouched by a kind of damage or by some statuses.",
};
