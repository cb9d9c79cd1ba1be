#include "parts/macros.h"

struct feat {
    const char *name, *label, *description;
    bool earned;
};

static const struct field fields[] = {
    {TEXT_FIELD(feat, name), .required = true, .help = "what a player's record calls it"},
    {TEXT_FIELD(feat, label), .required = true, .help = "what the player calls it"},
    {TEXT_FIELD(feat, description), .required = true, .help = "what it takes"},
    {BOOL_FIELD(feat, earned), .state = true, .help = "in this run"},
};

ASKED(feat, award)
{
    *award = (struct award_query){feat->name, feat->label, feat->description, feat->earned};
    return PASS;
}

ON(feat, activate)
{
    if (!feat->earned && activate->user == world->player) {
        sg_say(world, SG_TONE_MILESTONE, "A feat, \"%s\": %s", feat->label, feat->description);
        feat->earned = true;
    }
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(feat, award, PRIORITY_BASE),
    HEARS(feat, activate, PRIORITY_FOLLOW),
};

const struct part_type sg_feat_part = {
    PART(feat, "Feat"),
    .traits = TRAIT_FEAT,
    .help = "An effect, for a rule of something that the player wears: the run earns a feat. "
            "Previews and known copies leave that entity out, so it should do nothing else.",
};
