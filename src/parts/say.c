#include "parts/macros.h"

struct say {
    const char *text;
    enum sg_tone tone;
    bool always;
};

static const char *const tone_names[] = {"plain", "good", "bad", "milestone", "hint", NULL};

static const struct field fields[] = {
    {TEXT_FIELD(say, text), .required = true, .help = "the message"},
    {CHOICE_FIELD(say, tone, tone_names), .help = "how it is shown; any but plain stops travel"},
    {BOOL_FIELD(say, always), .help = "even if the player does not see the user"},
};

ON(say, activate)
{
    activate->worked = true;
    if (activate->first && (say->always || sg_witnessed(world, activate->user)))
        sg_say(world, say->tone, "%s", say->text);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(say, activate, PRIORITY_TRAP),
};

const struct part_type sg_say_part = {
    PART(say, "Say"),
    .help = "An effect: a message, before those of the other effects.",
};
