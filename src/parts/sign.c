#include "parts/macros.h"

struct sign {
    const char *text;
};

static const struct field fields[] = {
    {TEXT_FIELD(sign, text), .required = true,
     .help = "what it says; an action in braces, such as {roll}, is shown as its key"},
};

ON(sign, enter)
{
    if (enter->actor == world->player && sign->text)
        sg_say(world, SG_TONE_HINT, "%s", sign->text);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(sign, enter, PRIORITY_ACT),
};

const struct part_type sg_sign_part = {
    PART(sign, "Sign"),
    .help = "It speaks when the player steps on it.",
};
