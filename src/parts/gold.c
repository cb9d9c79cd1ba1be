#include "parts/macros.h"
#include "world/harm.h"
#include "world/rule.h"

struct gold {
    int seconds;
};

static const struct field fields[] = {
    {INT_FIELD(gold, seconds, 0, 3600), .initial = "2", .help = "the time that it buys"},
};

static int worth_ms(const struct world *world, const struct gold *gold)
{
    int percent = world->player ? sg_stat(world, world->player, STAT_GOLD, 100) : 100;
    return gold->seconds * 10 * sg_clamp(percent, 0, 1000);
}

ASKED(gold, look)
{
    look->gold_ms = gold->seconds * 1000;
    return PASS;
}

ASKED(gold, stow)
{
    stow->stowage = STOW_POCKET;
    return PASS;
}

ASKED(gold, describe)
{
    sg_add_line(describe->lines, "Adds %s of sand.", sg_seconds(worth_ms(world, gold)).words);
    return PASS;
}

ON(gold, take)
{
    if (take->taker != world->player)
        return PASS;
    sg_say(world, SG_TONE_GOOD, "Gold! +%s.", sg_seconds(worth_ms(world, gold)).words);
    sg_add_sand(world, worth_ms(world, gold), CAUSE_GOLD);
    sg_record(world, SG_EVENT_SAND, NULL, world->player,
              (struct sg_event){.amount = worth_ms(world, gold)});
    VEC_PUSH(world->cashed, self->id);
    sg_dissolve(world, self);
    sg_notice(world, world->player, ON_GOLD, NULL);
    return EAT;
}

static const struct listener listeners[] = {
    HEARS(gold, look, PRIORITY_ADJUST),
    HEARS(gold, stow, PRIORITY_ADJUST),
    HEARS(gold, describe, PRIORITY_ACT),
    HEARS(gold, take, PRIORITY_ADVANCE),
};

const struct part_type sg_gold_part = {
    PART(gold, "Gold"),
    .needs = "Item",
    .traits = TRAIT_GOLD,
    .help = "Taking it adds sand to the hourglass. A death does not bring it back.",
};
