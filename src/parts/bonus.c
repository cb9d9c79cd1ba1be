#include "parts/macros.h"
#include "world/condition.h"

enum when { WHEN_ALWAYS, WHEN_ROLLED, WHEN_STILL, WHEN_STRIDING, WHEN_WOUNDED, WHEN_WET };
static const char *const when_names[] = {"always",  "rolled", "still", "striding",
                                         "wounded", "wet",    NULL};

static const struct condition conditions[] = {
    [WHEN_ROLLED] = {CONDITION, .after = AFTER_ROLL},
    [WHEN_STILL] = {CONDITION, .after = AFTER_PAUSE},
    [WHEN_STRIDING] = {CONDITION, .stride = 3},
    [WHEN_WOUNDED] = {CONDITION, .health_above = 50, .negated = true},
    [WHEN_WET] = {CONDITION, .terrain = TERRAIN_WET},
};

#define MEMBER(constant, spelling, meaning) int spelling;
struct bonus {
    union {
        struct {
            STATS(MEMBER)
        };
        int to[STAT_COUNT];
    };
    enum when when;
    struct growth growth;
};

#define ROW(constant, spelling, meaning)                                                           \
    {INT_FIELD(bonus, spelling, -1000, 1000), .help = (meaning)},
static const struct field fields[] = {
    {CHOICE_FIELD(bonus, when, when_names),
     .help = "always; just after the player's roll; if the player did not just move; on the "
             "player's every third step; at half health or less (never for attributes, health or "
             "energy); or in water. Each is short for a rule with one condition"},
    GROWTH_FIELDS(bonus),
    STATS(ROW)};

static bool applies(const struct world *world, const struct entity *bearer, enum when when,
                    enum stat_kind stat)
{
    if (when == WHEN_WOUNDED && stat <= STAT_ENERGY) /* health itself depends on these */
        return false;
    return when == WHEN_ALWAYS ||
           sg_holds(world, bearer, &conditions[when], &(struct test_query){0});
}

static struct growth growth_of(const struct bonus *bonus, enum stat_kind stat)
{
    struct growth growth = bonus->growth;
    if (stat <= STAT_SPIRIT && growth.scaling != SCALING_STACKS)
        growth.scaling = SCALING_NONE; /* an attribute cannot grow with an attribute */
    return growth;
}

static int amount(const struct world *world, const struct entity *self, const struct entity *bearer,
                  const struct bonus *bonus, enum stat_kind stat)
{
    struct growth growth = growth_of(bonus, stat);
    return bonus->to[stat] + sg_sign(bonus->to[stat]) * sg_growth(world, self, bearer, &growth);
}

static uint64_t stats_changed(const void *part)
{
    const struct bonus *bonus = part;
    uint64_t stats = 0;
    for (enum stat_kind stat = 0; stat < STAT_COUNT; stat++)
        stats |= (uint64_t)(bonus->to[stat] != 0) << stat;
    return stats;
}
_Static_assert(STAT_COUNT <= 64, "each stat is a topic");

ASKED(bonus, stat)
{
    if (bonus->to[stat->stat] && applies(world, BEARER(self), bonus->when, stat->stat))
        stat->value = sg_clamp(stat->value + amount(world, self, BEARER(self), bonus, stat->stat),
                               -MOST / 100, MOST / 100);
    return PASS;
}

/* "+2 cells in a roll", "+1 cell in a roll", "-20% time for a step". */
static struct phrase change_words(int change, const char *meaning)
{
    int noun = (int)strcspn(meaning, " ");
    bool singular = abs(change) == 1 && meaning[noun] && meaning[noun - 1] == 's';
    return sg_phrase("%+d%s%.*s%s", change, *meaning == '%' ? "" : " ", noun - singular, meaning,
                     meaning + noun);
}

ASKED(bonus, describe)
{
    static const char *const whens[] = {"",
                                        " just after a roll",
                                        " while standing still",
                                        " on every third step",
                                        " at half health or less",
                                        " in water"};
    for (enum stat_kind stat = 0; stat < STAT_COUNT; stat++) {
        const char *meaning = sg_stat_meanings[stat], *when = whens[bonus->when];
        struct growth growth = growth_of(bonus, stat);
        if (bonus->to[stat] && stat >= STAT_ROOTED)
            sg_add_line(describe->lines, "%s%s.", meaning, when);
        else if (bonus->to[stat])
            sg_add_line(
                describe->lines, "%s%s%s.",
                change_words(amount(world, self, describe->user, bonus, stat), meaning).words, when,
                sg_growth_words(world, self, &growth).words);
    }
    return PASS;
}

static const struct listener listeners[] = {
    HEARS_SOME(bonus, stat, PRIORITY_ADJUST, stats_changed),
    HEARS(bonus, describe, PRIORITY_FOLLOW),
};

const struct part_type sg_bonus_part = {
    PART(bonus, "Bonus"),
    .help = "It adds to the numbers of its entity, or of the wearer.",
};
