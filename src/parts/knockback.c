#include "grid/sight.h"
#include "parts/macros.h"
#include "world/move.h"
#include "world/rule.h"

struct knockback {
    int distance;
    int every, uses;
    struct growth growth;
};

static const struct field fields[] = {
    {INT_FIELD(knockback, distance, -5, 10), .initial = "1", .help = "cells; below zero it pulls"},
    {INT_FIELD(knockback, every, 1, 100), .initial = "1",
     .help =
         "it works on one use in this many, so that a free attack cannot hold a foe off for ever"},
    {INT_FIELD(knockback, uses, 0, 100), RELEASE_1_STATE, .help = "uses since it last worked"},
    GROWTH_FIELDS(knockback),
};

static int distance(const struct world *world, const struct entity *self,
                    const struct knockback *knockback, const struct entity *user)
{
    int extra = sg_clamp(sg_growth(world, self, user, &knockback->growth), 0, 10);
    return knockback->distance + sg_sign(knockback->distance) * extra;
}

ASKED(knockback, describe)
{
    int cells = distance(world, self, knockback, describe->user);
    sg_add_line(describe->lines, "%s %s.", cells < 0 ? "Pulls its target" : "Knocks back",
                sg_count(abs(cells), "cell").words);
    if (knockback->every > 1)
        sg_add_line(describe->lines, "That is one time in %d, %s the next.", knockback->every,
                    knockback->uses ? "but not" : "starting with");
    return PASS;
}

/* Tells the pusher's rules of the push, and of whatever cut it short. */
static void tell_rules(struct world *world, const struct activate_event *activate,
                       struct sg_point from, int cells)
{
    struct entity *pushed = activate->target;
    int gone = sg_steps_between(from, pushed->at);
    if (pushed->doomed || !sg_is_creature(pushed) || sg_is(world, pushed, STAT_STEADY) ||
        sg_same_point(activate->origin, from))
        return;
    struct sg_point beyond =
        sg_sight_line_cell(&world->cells, CELL_OPAQUE, activate->origin, from,
                           sg_steps_between(activate->origin, from) + gone + 1);
    struct entity *struck = gone < cells ? sg_thing_at(world, beyond, TRAIT_CREATURE) : NULL;
    if (gone)
        sg_notice(world, activate->user, ON_PUSH, pushed);
    if (struck) {
        sg_notice(world, activate->user, ON_COLLIDE, pushed);
        sg_notice(world, activate->user, ON_COLLIDE, struck);
    } else if (gone < cells && sg_cell_is(world, beyond, CELL_SOLID)) {
        sg_notice(world, activate->user, ON_SLAM, pushed);
    }
}

ON(knockback, activate)
{
    struct entity *target = activate->target;
    if (!target || target->doomed || knockback->uses)
        return PASS;
    int cells = distance(world, self, knockback, activate->user);
    struct sg_point end = sg_push_end(world, target, activate->origin, cells);
    activate->worked |= !sg_same_point(end, target->at);
    if (!sg_same_point(end, target->at) && !sg_cell_is(world, end, CELL_PIT) &&
        sg_witnessed(world, target))
        sg_say(world, target == world->player ? SG_TONE_BAD : SG_TONE_PLAIN, "%s %s.",
               sg_does(world, target, "are").words, cells < 0 ? "dragged in" : "thrown back");
    struct sg_point from = target->at;
    sg_move(world, target, end, BY_FORCE, activate->user);
    tell_rules(world, activate, from, cells);
    return PASS;
}

ON(knockback, spend)
{
    knockback->uses = (knockback->uses + 1) % knockback->every;
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(knockback, spend, PRIORITY_ACT),
    HEARS(knockback, describe, PRIORITY_DISPLACE),
    HEARS(knockback, activate, PRIORITY_DISPLACE),
};

const struct part_type sg_knockback_part = {
    PART(knockback, "Knockback"),
    .help = "An effect: it throws the target away from the user, or from the middle of a burst.",
};
