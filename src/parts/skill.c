#include "parts/macros.h"

struct skill {
    int cost;
    enum target target;
    int range;
};

static const struct field fields[] = {
    {INT_FIELD(skill, cost, 0, 1000), .initial = "1", .help = "the energy that it takes"},
    {CHOICE_FIELD(skill, target, sg_target_names), .help = "what it is aimed at"},
    {INT_FIELD(skill, range, 1, 5), .initial = "5", .help = "how far it is aimed"},
};

ASKED(skill, stow)
{
    stow->stowage = STOW_SKILL;
    return PASS;
}

ASKED(skill, aim)
{
    aim->target = skill->target;
    aim->range = skill->range;
    aim->energy = skill->cost;
    if (sg_vitals(world, aim->user).energy < skill->cost)
        aim->refusal = "You lack the energy.";
    return PASS;
}

ON(skill, spend)
{
    sg_send_exert(world, spend->user, &(struct exert_event){skill->cost});
    return PASS;
}

ASKED(skill, look)
{
    look->proper = true;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(skill, look, PRIORITY_ADJUST),
    HEARS(skill, stow, PRIORITY_ADJUST),
    HEARS(skill, aim, PRIORITY_BASE),
    HEARS(skill, spend, PRIORITY_ACT),
};

const struct part_type sg_skill_part = {
    PART(skill, "Skill"),
    .help = "An ability that is learnt, takes a skill slot and costs energy.",
};
