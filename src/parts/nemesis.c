#include <limits.h>

#include "parts/macros.h"
#include "world/carry.h"
#include "world/harm.h"

struct nemesis {
    int slowest;
    int fastest;
    int quickening;
    int meal, offering;
    int fed_until;
};

static const struct field fields[] = {
    {INT_FIELD(nemesis, slowest, 1, 1000), .initial = "200",
     .help = "the time of its first step, in hundredths of a turn"},
    {INT_FIELD(nemesis, fastest, 1, 1000), .initial = "50",
     .help = "the least that a step comes to take"},
    {INT_FIELD(nemesis, quickening, 0, 100), .initial = "2", .help = "taken off by each step"},
    {INT_FIELD(nemesis, meal, 0, 100),
     .help = "the turns for which it stops to eat a creature in its way; at 0 it passes through"},
    {INT_FIELD(nemesis, offering, 0, 100), .help = "the turns for which it stops to eat an item "
                                                   "that the player has dropped within its reach"},
    {INT_FIELD(nemesis, fed_until, 0, INT_MAX), .state = true, .help = "when its meal ends"},
};

static int step_time(const struct nemesis *nemesis, int steps_taken)
{
    int gained = sg_min(steps_taken, nemesis->slowest) * nemesis->quickening;
    return sg_max(nemesis->slowest - gained, nemesis->fastest);
}

static int speed_of(const struct world *world, const struct nemesis *nemesis)
{
    return 100 * TURN / step_time(nemesis, world->state.pursuit);
}

/* An item that the player has put down, in its cell or beside it; or NULL. */
static struct entity *offering_for(const struct world *world, const struct entity *self,
                                   const struct nemesis *nemesis)
{
    for (int cell = 0; cell <= SG_DIRECTIONS && nemesis->offering; cell++) {
        struct sg_point at = cell ? sg_step(self->at, (enum sg_direction)(cell - 1)) : self->at;
        EACH_IN_CELL (thing, world, at)
            if (sg_stow(world, thing).stowage == STOW_PACK &&
                !(sg_look(world, thing).flags & SG_LOOT) && !sg_is_precious(thing))
                return thing;
    }
    return NULL;
}

static struct entity *prey_at(const struct world *world, const struct nemesis *nemesis,
                              struct sg_point at)
{
    struct entity *creature = nemesis->meal ? sg_thing_at(world, at, TRAIT_CREATURE) : NULL;
    /* Whatever keeps a crystal must be beaten by the player. */
    return creature && !sg_held_with(creature, TRAIT_CRYSTAL) &&
                   !sg_entity_has_trait(creature, TRAIT_NEMESIS)
               ? creature
               : NULL;
}

static int eat(struct world *world, struct entity *self, struct nemesis *nemesis,
               struct entity *food, int turns)
{
    if (sg_witnessed(world, food))
        sg_say(world, SG_TONE_GOOD, "%s to eat %s.", sg_does(world, self, "stop").words,
               sg_the(world, food).words);
    sg_record(world, SG_EVENT_DEATH, self, food, (struct sg_event){.name = food->prototype->name});
    sg_dissolve(world, food);
    nemesis->fed_until = world->state.now + turns * TURN;
    return turns * TURN;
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
    bool feeds = nemesis->fed_until > world->state.now || offering_for(world, self, nemesis);
    stance->intent = feeds ? INTENT_WAIT : touches(world, self) ? INTENT_USE : INTENT_APPROACH;
    stance->word = feeds ? "feeds" : touches(world, self) ? "DEVOURS" : NULL;
    stance->ability = self->id;
    stance->goal = world->player->at;
    return PASS;
}

ASKED(nemesis, pursuit)
{
    int time = sg_max(self->due - world->state.now, 0) +
               (offering_for(world, self, nemesis) ? nemesis->offering * TURN : 0);
    for (int step = 0; step < sg_steps_between(self->at, world->player->at) - 1; step++)
        time += step_time(nemesis, world->state.pursuit + step);
    pursuit->turns = time / TURN + 1;
    pursuit->speed = speed_of(world, nemesis);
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
                speed_of(world, nemesis));
    if (nemesis->offering)
        sg_add_line(describe->lines, "Drop an item in its way, and it stops for %s to eat it.",
                    sg_count(nemesis->offering, "turn").words);
    if (nemesis->meal)
        sg_add_line(describe->lines, "It stops for %s to eat a monster in its way.",
                    sg_count(nemesis->meal, "turn").words);
    return PASS;
}

ON(nemesis, act)
{
    struct sg_point next = sg_line_cell(self->at, world->player->at, 1);
    struct entity *offering = offering_for(world, self, nemesis);
    act->time = step_time(nemesis, world->state.pursuit);
    if (offering) {
        act->time = eat(world, self, nemesis, offering, nemesis->offering);
    } else if (touches(world, self)) {
        sg_say(world, SG_TONE_BAD, "%s you.", sg_does(world, self, "reach").words);
        sg_record(world, SG_EVENT_HURT, self, world->player,
                  (struct sg_event){.amount = sg_vitals(world, world->player).hp});
        sg_record(world, SG_EVENT_DEATH, self, world->player,
                  (struct sg_event){.name = world->player->prototype->name});
        world->log.killer = self->prototype->name;
        world->log.final = true;
    } else if (prey_at(world, nemesis, next)) {
        act->time = eat(world, self, nemesis, prey_at(world, nemesis, next), nemesis->meal);
    } else {
        world->state.pursuit++;
        sg_place(world, self, next);
    }

    return EAT;
}

static const struct listener listeners[] = {
    HEARS(nemesis, look, PRIORITY_ADJUST),  HEARS(nemesis, stance, PRIORITY_BASE),
    HEARS(nemesis, blow, PRIORITY_REFUSE),  HEARS(nemesis, resist, PRIORITY_REFUSE),
    HEARS(nemesis, describe, PRIORITY_ACT), HEARS(nemesis, act, PRIORITY_ACT),
    HEARS(nemesis, pursuit, PRIORITY_BASE),
};

const struct part_type sg_nemesis_part = {
    PART(nemesis, "Nemesis"),
    .traits = TRAIT_CREATURE | TRAIT_HOSTILE | TRAIT_MOBILE | TRAIT_NEMESIS,
    .help = "It comes through walls, ever faster, and nothing harms it. Its touch ends the run.",
};
