#include "parts/macros.h"

struct energy {
    int max;
    int recovery;
    int spent;
};

static const struct field fields[] = {
    {INT_FIELD(energy, max, 0, 1000), .initial = "10", .help = "full energy"},
    {INT_FIELD(energy, recovery, 0, 10000), .initial = "10",
     .help = "hundredths regained each turn"},
    {INT_FIELD(energy, spent, 0, MOST), RELEASE_1_STATE, .help = "hundredths used"},
};

ASKED(energy, vitals)
{
    vitals->max_energy = sg_clamp(sg_stat(world, self, STAT_ENERGY, energy->max), 0, MOST / 100);
    vitals->energy = sg_max(vitals->max_energy - (energy->spent + 99) / 100, 0);
    return PASS;
}

static uint64_t only_recovery(const void *part)
{
    (void)part;
    return UINT64_C(1) << STAT_RECOVERY;
}

ASKED(energy, stat)
{
    stat->value += energy->recovery;
    return PASS;
}

ON(energy, exert)
{
    energy->spent = sg_clamp(energy->spent + 100 * exert->energy, 0, MOST);
    return PASS;
}

ON(energy, turn)
{
    if (energy->spent)
        energy->spent -= sg_clamp(sg_stat(world, self, STAT_RECOVERY, 0), 0, energy->spent);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(energy, vitals, PRIORITY_BASE),
    HEARS_SOME(energy, stat, PRIORITY_BASE, only_recovery),
    HEARS(energy, exert, PRIORITY_ACT),
    HEARS(energy, turn, PRIORITY_ACT),
};

const struct part_type sg_energy_part = {
    PART(energy, "Energy"),
    .help = "A store of energy for skills and rolls, which returns slowly.",
};
