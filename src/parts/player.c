#include "parts/macros.h"

struct player {
    int health_per_might;
    int energy_per_spirit;
    int recovery_per_spirit;
    int agility_per_roll;
    int roll_energy;
    int roll_cells;
};

static const struct field fields[] = {
    {INT_FIELD(player, health_per_might, 0, 100), .initial = "2",
     .help = "full health added by a point of Might"},
    {INT_FIELD(player, energy_per_spirit, 0, 100), .initial = "2",
     .help = "full energy added by a point of Spirit"},
    {INT_FIELD(player, recovery_per_spirit, 0, 100), .initial = "2",
     .help = "hundredths of energy a turn added by a point of Spirit"},
    {INT_FIELD(player, agility_per_roll, 1, 100), .initial = "3",
     .help = "points of Agility that take one energy off a roll"},
    {INT_FIELD(player, roll_energy, 0, 100), .initial = "3",
     .help = "the energy that a roll costs"},
    {INT_FIELD(player, roll_cells, 1, 5), .initial = "3", .help = "the length of a roll"},
};

static int share_of(const struct world *world, const struct entity *self,
                    const struct player *player, enum stat_kind stat)
{
    switch (stat) {
    case STAT_MIGHT:
        return world->state.might;
    case STAT_AGILITY:
        return world->state.agility;
    case STAT_SPIRIT:
        return world->state.spirit;
    case STAT_HEALTH:
        return player->health_per_might * sg_stat(world, self, STAT_MIGHT, 0);
    case STAT_ENERGY:
        return player->energy_per_spirit * sg_stat(world, self, STAT_SPIRIT, 0);
    case STAT_RECOVERY:
        return player->recovery_per_spirit * sg_stat(world, self, STAT_SPIRIT, 0);
    case STAT_ROLL_ENERGY:
        return player->roll_energy -
               sg_stat(world, self, STAT_AGILITY, 0) / player->agility_per_roll;
    case STAT_ROLL_CELLS:
        return player->roll_cells;
    default:
        return 0;
    }
}

static uint64_t stats_shared(const void *part)
{
    static const enum stat_kind stats[] = {STAT_MIGHT,       STAT_AGILITY,   STAT_SPIRIT,
                                           STAT_HEALTH,      STAT_ENERGY,    STAT_RECOVERY,
                                           STAT_ROLL_ENERGY, STAT_ROLL_CELLS};
    uint64_t bits = 0;
    (void)part;
    for (int i = 0; i < COUNT_OF(stats); i++)
        bits |= UINT64_C(1) << stats[i];
    return bits;
}

ASKED(player, stat)
{
    stat->value += share_of(world, self, player, stat->stat);
    return PASS;
}

ASKED(player, look)
{
    look->flags |= SG_CREATURE;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS_SOME(player, stat, PRIORITY_BASE, stats_shared),
    HEARS(player, look, PRIORITY_ADJUST),
};

const struct part_type sg_player_part = {
    PART(player, "Player"),
    .traits = TRAIT_CREATURE,
    .help = "It is a creature with the attributes chosen for the run. A preset's entity needs it.",
};
