#include "parts/macros.h"
#include "world/harm.h"

struct health {
    int max;
    int cap;
    int fresh_turns;
    int sand_ms;
    int wounds;
    int recent;
    int hurt_at;
    bool mortal; /* only while it dies of its wounds, so never saved */
};

static const struct field fields[] = {
    {INT_FIELD(health, max, 1, 10000), .initial = "1", .help = "full health"},
    {INT_FIELD(health, cap, 1, 100), .initial = "100",
     .help = "the most that one blow can take, in percent of full health"},
    {INT_FIELD(health, fresh_turns, 0, 1000), .help = "for how long wounds count as recent"},
    {INT_FIELD(health, sand_ms, 0, 60000),
     .help = "if given, the player's health is the hourglass, at so much a point: wounds spill "
             "sand, healing returns what this floor's wounds spilt, and one that empties it kills"},
    {INT_FIELD(health, wounds, 0, MOST), RELEASE_1_STATE, .help = "health lost"},
    {INT_FIELD(health, recent, 0, MOST), RELEASE_1_STATE, .help = "how much of that is recent"},
    {INT_FIELD(health, hurt_at, 0, INT_MAX), RELEASE_1_STATE, .help = "when it was last hurt"},
};

static bool is_sand(const struct world *world, const struct entity *self,
                    const struct health *health)
{
    return health->sand_ms && self == world->player;
}

static int full(const struct world *world, const struct entity *self, const struct health *health)
{
    if (is_sand(world, self, health))
        return sg_clamp((world->state.sand_ms - 1) / health->sand_ms + 1, 1, MOST) + health->wounds;
    return sg_clamp(sg_stat(world, self, STAT_HEALTH, health->max), 1, MOST);
}

static int recent(const struct world *world, const struct health *health)
{
    return world->state.now - health->hurt_at <= health->fresh_turns * TURN ? health->recent : 0;
}

ASKED(health, vitals)
{
    vitals->max_hp = full(world, self, health);
    /* Losing a bonus to full health never kills. */
    vitals->hp = sg_max(vitals->max_hp - health->wounds, 1);
    vitals->recent = recent(world, health);
    vitals->sand_ms = is_sand(world, self, health) ? health->sand_ms : 0;
    return PASS;
}

ASKED(health, describe)
{
    if (!sg_is_creature(self))
        sg_add_line(describe->lines, "It breaks after %d damage.",
                    full(world, self, health) - health->wounds);

    return PASS;
}

ASKED(health, blow)
{
    int armour = sg_is_physical(blow->harm)
                     ? sg_stat_against(world, self, STAT_ARMOUR, 0, blow->attacker)
                     : 0;
    int cap = health->cap < 100 ? sg_max(full(world, self, health) * health->cap / 100, 1) : MOST;
    blow->least = sg_clamp(blow->least - armour, 1, cap);
    blow->most = sg_clamp(blow->most - armour, 1, cap);
    return PASS;
}

static void pour(struct world *world, const struct health *health, int points)
{
    int ms = sg_clamp(points, -MOST / 100, MOST / 100) * health->sand_ms;
    sg_add_sand(world, ms, CAUSE_DRAINED);
}

static bool is_fatal(const struct world *world, const struct entity *self,
                     const struct health *health)
{
    return is_sand(world, self, health) ? world->state.sand_ms <= 0
                                        : health->wounds >= full(world, self, health);
}

ON(health, hurt)
{
    int max = full(world, self, health);
    health->wounds = sg_min(sg_min(health->wounds, max - 1) + hurt->amount, sg_min(max, MOST));
    if (is_sand(world, self, health))
        pour(world, health, -hurt->amount);
    health->recent = sg_min(recent(world, health) + hurt->amount, health->wounds);
    health->hurt_at = world->state.now;
    if (is_fatal(world, self, health) && !health->mortal) {
        health->mortal = true;
        sg_kill(world, self, hurt);
        health->mortal = false;
    }
    return PASS;
}

ON(health, heal)
{
    /* Rest closes such wounds for good, or the stairs would give back all that they cost. */
    if (is_sand(world, self, health) && heal->rested)
        health->wounds = 0;
    else if (is_sand(world, self, health))
        pour(world, health, sg_min(heal->amount, health->wounds));
    health->wounds = sg_max(health->wounds - heal->amount, 0);
    health->recent = heal->rested ? 0 : sg_max(health->recent - heal->amount, 0);
    return PASS;
}

/* A listener of higher priority may have healed it, which saves it. */
ON(health, die)
{
    return health->mortal && !is_fatal(world, self, health) ? EAT : PASS;
}

static const struct listener listeners[] = {
    HEARS(health, vitals, PRIORITY_BASE), HEARS(health, blow, PRIORITY_LAST),
    HEARS(health, hurt, PRIORITY_ACT),    HEARS(health, heal, PRIORITY_ACT),
    HEARS(health, die, PRIORITY_LAST),    HEARS(health, describe, PRIORITY_LAST),
};

const struct part_type sg_health_part = {
    PART(health, "Health"),
    .help =
        "It can be hurt and healed, and dies or breaks at zero. Health does not return by itself.",
};
