#include "parts/macros.h"

enum condition { WHEN_ALWAYS, WHEN_ROLLED, WHEN_STILL, WHEN_STRIDING, WHEN_WOUNDED, WHEN_WET };
static const char *const condition_names[] = {"always",  "rolled", "still", "striding",
                                              "wounded", "wet",    NULL};

enum { STRIDE = 3 };

#define MEMBER(constant, spelling, meaning) int spelling;
struct bonus {
    union {
        struct {
            STATS(MEMBER)
        };
        int to[STAT_COUNT];
    };
    enum condition when;
    enum scaling scaling;
    int percent;
};

#define ROW(constant, spelling, meaning)                                                           \
    {INT_FIELD(bonus, spelling, -1000, 1000), .help = (meaning)},
static const struct field fields[] = {
    {CHOICE_FIELD(bonus, when, condition_names),
     .help = "always; just after the player's roll; if the player did not just move; on the "
             "player's every third step; at half health or less (never for attributes, health or "
             "energy); or in water"},
    SCALING_FIELDS(bonus),
    STATS(ROW)};

static bool is_wounded(const struct world *world, const struct entity *bearer)
{
    struct vitals_query vitals = sg_vitals(world, bearer);
    return 2 * vitals.hp <= vitals.max_hp;
}

static bool applies(const struct world *world, const struct entity *bearer, enum condition when,
                    enum stat_kind stat)
{
    switch (when) {
    case WHEN_ALWAYS:
        break;
    case WHEN_ROLLED:
        return world->state.last_deed == DEED_ROLL;
    case WHEN_STILL:
        return world->state.last_deed == DEED_OTHER;
    case WHEN_STRIDING:
        return world->state.steps % STRIDE == 0;
    case WHEN_WOUNDED:
        return stat > STAT_ENERGY && is_wounded(world, bearer); /* vitals ask for the others */
    case WHEN_WET:
        return sg_terrain(world, bearer->at)->wet;
    }
    return true;
}

static int amount(const struct world *world, const struct entity *bearer, const struct bonus *bonus,
                  enum stat_kind stat)
{
    if (stat <= STAT_SPIRIT) /* an attribute cannot grow with an attribute */
        return bonus->to[stat];
    return bonus->to[stat] +
           sg_sign(bonus->to[stat]) * sg_scaled(world, bearer, bonus->scaling, bonus->percent);
}

ASKED(bonus, stat)
{
    if (bonus->to[stat->stat] && applies(world, BEARER(self), bonus->when, stat->stat))
        stat->value = sg_clamp(stat->value + amount(world, BEARER(self), bonus, stat->stat),
                               -MOST / 100, MOST / 100);
    return PASS;
}

ASKED(bonus, describe)
{
    static const char *const conditions[] = {"",
                                             " just after a roll",
                                             " while standing still",
                                             " on every third step",
                                             " at half health or less",
                                             " in water"};
    for (enum stat_kind stat = 0; stat < STAT_COUNT; stat++) {
        const char *meaning = sg_stat_meanings[stat], *when = conditions[bonus->when];
        if (bonus->to[stat] && stat >= STAT_ROOTED)
            sg_add_line(describe->lines, "%s%s.", meaning, when);
        else if (bonus->to[stat])
            sg_add_line(describe->lines, "%+d%s%s%s.", amount(world, describe->user, bonus, stat),
                        *meaning == '%' ? "" : " ", meaning, when);
    }
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(bonus, stat, PRIORITY_ADJUST),
    HEARS(bonus, describe, PRIORITY_FOLLOW),
};

const struct part_type sg_bonus_part = {
    PART(bonus, "Bonus"),
    .help = "It adds to the numbers of its entity, or of the wearer.",
};
