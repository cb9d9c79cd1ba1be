#include "parts/macros.h"
#include "world/build.h"
#include "world/condition.h"
#include "world/harm.h"
#include "world/move.h"
#include "world/rule.h"

enum ending { END_NEVER, END_STRIKE, END_MELEE, END_HURT, END_PARTED };
static const char *const ending_names[] = {"never", "strike", "melee", "hurt", "parted", NULL};

struct lifetime {
    int turns;
    enum ending until;
    const char *becomes;
    struct growth growth;
    int age;
    entity_id giver;
};

static const struct field fields[] = {
    {INT_FIELD(lifetime, turns, 1, 10000), .initial = "10", .help = "how long it lasts"},
    {CHOICE_FIELD(lifetime, until, ending_names),
     .help = "it ends when the wearer hits anything, hits in melee, is hurt, or is no longer "
             "beside the giver"},
    {NAME_FIELD(lifetime, becomes, "entity"), .help = "what is left in its place on the floor"},
    GROWTH_FIELDS(lifetime),
    {INT_FIELD(lifetime, age, -MOST, MOST), RELEASE_1_STATE,
     .help = "turns gone, less those that scaling added"},
    {ENTITY_FIELD(lifetime, giver), RELEASE_1_STATE, .help = "who gave it"},
};

static void end_if(struct lifetime *lifetime, bool over)
{
    /* It ends only with the turn, so that it still applies to the later targets of the same blow.
     */
    if (over)
        lifetime->age = lifetime->turns - 1;
}

static bool has_parted(const struct world *world, const struct entity *self,
                       const struct lifetime *lifetime)
{
    const struct entity *giver = sg_roster_find(&world->roster, lifetime->giver);
    static const struct condition beside = {CONDITION, .of = OF_TARGET, .within = 1};
    return !self->holder ||
           !sg_holds(world, self->holder, &beside, &(struct test_query){.other = giver});
}

static int extra_turns(const struct world *world, const struct entity *self,
                       const struct lifetime *lifetime, const struct entity *giver)
{
    return sg_clamp(sg_growth(world, self, giver, &lifetime->growth), 0, MOST);
}

ASKED(lifetime, stow)
{
    stow->turns = lifetime->turns - lifetime->age;
    return PASS;
}

ASKED(lifetime, describe)
{
    static const char *const endings[] = {"", ", or until an attack", ", or until a melee hit",
                                          ", or until a wound", ", or until they are parted"};
    int turns = lifetime->turns - lifetime->age +
                (self->id.number ? 0 : extra_turns(world, self, lifetime, describe->user));
    sg_add_line(describe->lines, "Lasts %s%s.", sg_count(turns, "turn").words,
                endings[lifetime->until]);
    return PASS;
}

ON(lifetime, take)
{
    if (take->giver) {
        lifetime->giver = take->giver->id;
        lifetime->age = -extra_turns(world, self, lifetime, take->giver);
    }

    return PASS;
}

ON(lifetime, strike)
{
    end_if(lifetime,
           lifetime->until == END_STRIKE || (lifetime->until == END_MELEE && strike->melee));
    return PASS;
}

ON(lifetime, hurt)
{
    end_if(lifetime, lifetime->until == END_HURT);
    return PASS;
}

ON(lifetime, turn)
{
    struct sg_point at = self->at;
    if (self->holder && !self->worn)
        return PASS;
    end_if(lifetime, lifetime->until == END_PARTED && has_parted(world, self, lifetime));
    if (++lifetime->age < lifetime->turns)
        return PASS;
    lifetime->age = lifetime->turns;
    sg_notice(world, self, ON_END, NULL);
    if (self->doomed)
        return PASS;
    sg_dissolve(world, self);
    struct entity *heir = sg_same_point(at, NOWHERE) || !self->doomed
                              ? NULL
                              : sg_spawn_named(world, lifetime->becomes);
    if (heir)
        sg_rise(world, heir, at);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(lifetime, stow, PRIORITY_ADJUST), HEARS(lifetime, describe, PRIORITY_LAST),
    HEARS(lifetime, take, PRIORITY_ACT),    HEARS(lifetime, strike, PRIORITY_LAST),
    HEARS(lifetime, hurt, PRIORITY_LAST),   HEARS(lifetime, turn, PRIORITY_LAST),
};

const struct part_type sg_lifetime_part = {
    PART(lifetime, "Lifetime"),
    .help = "It ends after some turns, or earlier when its wearer does something.",
};
