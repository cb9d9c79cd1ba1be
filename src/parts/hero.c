#include "parts/kit.h"

struct hero {
    int health_per_might;
    int energy_per_spirit;
    int recovery_per_spirit;
    int agility_per_roll;
    int roll_energy;
    int roll_cells;
};

static const struct field fields[] = {
    {INT_FIELD(hero, health_per_might, 0, 100), .initial = "2",
     .help = "full health added by a point of Might"},
    {INT_FIELD(hero, energy_per_spirit, 0, 100), .initial = "2",
     .help = "full energy added by a point of Spirit"},
    {INT_FIELD(hero, recovery_per_spirit, 0, 100), .initial = "2",
     .help = "hundredths of energy a turn added by a point of Spirit"},
    {INT_FIELD(hero, agility_per_roll, 1, 100), .initial = "3",
     .help = "points of Agility that take one energy off a roll"},
    {INT_FIELD(hero, roll_energy, 0, 100), .initial = "3", .help = "the energy that a roll costs"},
    {INT_FIELD(hero, roll_cells, 1, 5), .initial = "3", .help = "the length of a roll"},
};

static int share_of(const struct world *world, const struct entity *self, const struct hero *hero,
                    enum stat stat)
{
    switch (stat) {
    case STAT_MIGHT:
        return world->tally.might;
    case STAT_AGILITY:
        return world->tally.agility;
    case STAT_SPIRIT:
        return world->tally.spirit;
    case STAT_HEALTH:
        return hero->health_per_might * sg_stat(world, self, STAT_MIGHT, 0);
    case STAT_ENERGY:
        return hero->energy_per_spirit * sg_stat(world, self, STAT_SPIRIT, 0);
    case STAT_RECOVERY:
        return hero->recovery_per_spirit * sg_stat(world, self, STAT_SPIRIT, 0);
    case STAT_ROLL_ENERGY:
        return hero->roll_energy - sg_stat(world, self, STAT_AGILITY, 0) / hero->agility_per_roll;
    case STAT_ROLL_CELLS:
        return hero->roll_cells;
    default:
        return 0;
    }
}

ASKED(hero, stat)
{
    stat->value += share_of(world, self, hero, stat->stat);
    return PASS;
}

ASKED(hero, look)
{
    look->flags |= SG_CREATURE;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(hero, stat, PRIORITY_BASE),
    HEARS(hero, look, PRIORITY_ADJUST),
};

const struct part_type sg_hero_part = {
    PART(hero, "Player"),
    .traits = TRAIT_CREATURE,
    .help = "It is a creature with the attributes chosen for the run. A preset's entity needs it.",
};
