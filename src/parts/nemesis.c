#include "parts/macros.h"

struct nemesis {
    int slowest;
    int fastest;
    int quickening;
};

static const struct field fields[] = {
    {INT_FIELD(nemesis, slowest, 1, 1000), .initial = "200",
     .help = "the time of its first step, in hundredths of a turn"},
    {INT_FIELD(nemesis, fastest, 1, 1000), .initial = "50",
     .help = "the least that a step comes to take"},
    {INT_FIELD(nemesis, quickening, 0, 100), .initial = "2", .help = "taken off by each step"},
};

static int step_time(const struct world *world, const struct nemesis *nemesis)
{
    int gained = sg_min(world->state.pursuit, nemesis->slowest) * nemesis->quickening;
    return sg_max(nemesis->slowest - gained, nemesis->fastest);
}

static bool touches(const struct world *world, const struct entity *self)
{
    return sg_steps_between(self->at, world->player->at) <= 1;
}

ASKED(nemesis, look)
{
    look->flags |= SG_CREATURE | SG_HOSTILE;
    return PASS;
}

ASKED(nemesis, stance)
{
    stance->intent = touches(world, self) ? INTENT_USE : INTENT_APPROACH;
    stance->word = touches(world, self) ? "DEVOURS" : NULL;
    stance->ability = self->id;
    stance->goal = world->player->at;
    return PASS;
}

ASKED(nemesis, blow)
{
    blow->least = blow->most = 0;
    return EAT;
}

ASKED(nemesis, resist)
{
    return EAT;
}

ASKED(nemesis, describe)
{
    sg_add_line(describe->lines,
                "Its touch ends the run. It moves at %d%% of your pace, and gains.",
                100 * TURN / step_time(world, nemesis));
    return PASS;
}

ON(nemesis, act)
{
    act->time = step_time(world, nemesis);
    if (touches(world, self)) {
        sg_say(world, SG_TONE_BAD, "%s you.", sg_does(world, self, "reach").words);
        sg_record(world, SG_EVENT_HURT, self, world->player,
                  (struct sg_event){.amount = sg_vitals(world, world->player).hp});
        sg_record(world, SG_EVENT_DEATH, self, world->player,
                  (struct sg_event){.name = world->player->prototype->name});
        world->log.killer = self->prototype->name;
        world->log.final = true;
    } else {
        world->state.pursuit++;
        sg_place(world, self, sg_line_cell(self->at, world->player->at, 1));
    }

    return EAT;
}

static const struct listener listeners[] = {
    HEARS(nemesis, look, PRIORITY_ADJUST),  HEARS(nemesis, stance, PRIORITY_BASE),
    HEARS(nemesis, blow, PRIORITY_REFUSE),  HEARS(nemesis, resist, PRIORITY_REFUSE),
    HEARS(nemesis, describe, PRIORITY_ACT), HEARS(nemesis, act, PRIORITY_ACT),
};

const struct part_type sg_nemesis_part = {
    PART(nemesis, "Nemesis"),
    .traits = TRAIT_CREATURE | TRAIT_HOSTILE | TRAIT_MOBILE,
    .help = "It comes through walls, ever faster, and nothing harms it. Its touch ends the run.",
};
