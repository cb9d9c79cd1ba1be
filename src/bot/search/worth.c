#include "bot/search/worth.h"

#include "base/number.h"

enum {
    FEAR = 500000, /* low health costs FEAR / (hp + FEAR_EASING) */
    FEAR_EASING = 4,
    FOE_COST = 1500,
    FOE_HEALTH_COST = 350,
    BIG_FOE_COST = 25, /* more for each point of health, by the monster's full health */
    BIGGEST_FOE = 60,
    UNKILLABLE_COST = 30000,
    CLOSE_STEPS = 3,
    FAR_STEPS = 10,
    SERVANT_HEALTH_WORTH = 400,
};

int worth_of_health(int hp)
{
    return HEALTH_WORTH * hp - FEAR / (hp + FEAR_EASING);
}

int worth_of_character(const struct sg_glance *glance)
{
    if (glance->state == SG_LOST)
        return glance->sand_ms + DEATH_WORTH;
    return glance->sand_ms + worth_of_health(glance->hp) -
           (glance->lives_on_sand ? HEALTH_WORTH * glance->hp : 0) + ENERGY_WORTH * glance->energy +
           CRYSTAL_WORTH * glance->crystals;
}

int worth_of_next_point(int hp)
{
    return HEALTH_WORTH + FEAR / (hp + FEAR_EASING) / (hp + FEAR_EASING);
}

static int cost_of_foe(const struct sg_foe *foe, int steps)
{
    if (!foe->max_hp)
        return UNKILLABLE_COST / sg_max(steps * steps, 1);
    int per_point = FOE_HEALTH_COST + BIG_FOE_COST * sg_min(foe->max_hp, BIGGEST_FOE);
    int cost = FOE_COST + per_point * sg_min(foe->hp, 100 * BIGGEST_FOE);
    if (foe->has_crystal)
        return cost + CRYSTAL_WORTH / 4;
    int nearness = FAR_STEPS - sg_clamp(steps, CLOSE_STEPS, FAR_STEPS - 1);
    return cost / (FAR_STEPS - CLOSE_STEPS) * nearness;
}

int cost_of_foes(const struct sg_glance *glance)
{
    int cost = 0;
    for (const struct sg_foe *foe = glance->foes; foe < glance->foes + glance->foe_count; foe++)
        cost += cost_of_foe(foe, sg_steps_between(glance->at, foe->at));
    return cost - sg_min(SERVANT_HEALTH_WORTH * glance->servants_hp, cost / 4);
}
