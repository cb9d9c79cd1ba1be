#include "world/condition.h"

#include <string.h>

#include "base/names.h"
#include "base/number.h"
#include "grid/sight.h"
#include "world/ability.h"
#include "world/ask.h"
#include "world/counter.h"

const char *const sg_party_names[] = {"self", "target", "player", "floor", NULL};
const char *const sg_circumstance_names[] = {"anything",  "asleep", "summoned", "carrying",
                                             "reloading", "lying",  "creature", "player",
                                             "seen",      NULL};
const char *const sg_after_names[] = {"anything", "pause", "step", "roll", NULL};
const char *const sg_means_names[] = {"any", "melee", NULL};

static bool is_reloading(const struct world *world, const struct entity *creature)
{
    EACH (item, creature->held)
        if ((*item)->worn && sg_aim(world, creature, *item).turns)
            return true;
    return sg_aim(world, creature, creature).turns;
}

static bool is_so(const struct world *world, const struct entity *subject, enum circumstance is)
{
    switch (is) {
    case IS_ANYTHING:
        break;
    case IS_ASLEEP:
        return sg_stance(world, subject).intent == INTENT_SLEEP;
    case IS_SUMMONED:
        return sg_is_summoned(world, subject);
    case IS_CARRYING:
        return sg_entity_carries(subject);
    case IS_RELOADING:
        return is_reloading(world, subject);
    case IS_LYING:
        return !subject->holder && !sg_is_creature(subject);
    case IS_CREATURE:
        return sg_is_creature(subject);
    case IS_PLAYER:
        return subject == world->player;
    case IS_SEEN:
        return sg_witnessed(world, subject);
    }
    return true;
}

static int count_held(const struct world *world, const struct entity *holder, const char *name)
{
    int count = 0;
    EACH (item, holder->held)
        if (sg_same_name((*item)->prototype->name, name))
            count += sg_max(sg_stow(world, *item).stacks, 1);
    return count;
}

static bool is_near(const struct world *world, const struct entity *self,
                    const struct entity *subject, const struct entity *creature,
                    const struct condition *condition)
{
    return creature != subject &&
           sg_within(creature->at, subject->at,
                     condition->within ? condition->within : SIGHT_RADIUS) &&
           sg_in_sight(world, subject->at, creature->at) &&
           sg_is_on_side(world, self, creature, condition->near);
}

/* It stops once more could not change whether the condition holds. */
static int count_near(const struct world *world, const struct entity *self,
                      const struct entity *subject, const struct condition *condition)
{
    int count = is_near(world, self, subject, world->player, condition);
    int enough = sg_max(sg_max(condition->at_least, condition->below), 1);
    for (int i = 0; i < world->actors.count && count < enough; i++)
        count += is_near(world, self, subject, world->actors.items[i], condition);
    return count;
}

static bool is_enough(const struct condition *condition, int count)
{
    if (!condition->below)
        return count >= sg_max(condition->at_least, 1);
    return count < condition->below && (!condition->at_least || count >= condition->at_least);
}

static bool vitals_fit(const struct world *world, const struct entity *subject,
                       const struct condition *condition)
{
    if (!condition->health_below && !condition->health_above && !condition->energy_below)
        return true;
    struct vitals_query vitals = sg_vitals(world, subject);
    return (!condition->health_below ||
            100 * vitals.hp < condition->health_below * vitals.max_hp) &&
           (!condition->health_above ||
            100 * vitals.hp > condition->health_above * vitals.max_hp) &&
           (!condition->energy_below || vitals.energy < condition->energy_below);
}

static bool moment_fits(const struct world *world, const struct condition *condition,
                        const struct test_query *occasion)
{
    static const enum deed deeds[] = {
        [AFTER_PAUSE] = DEED_OTHER, [AFTER_STEP] = DEED_STEP, [AFTER_ROLL] = DEED_ROLL};
    const struct world_state *state = &world->state;
    return state->sand_ms < 1000 * condition->sand_below &&
           (!condition->after || state->last_deed == deeds[condition->after]) &&
           (!condition->stride || state->steps % condition->stride == 0) &&
           (!condition->harm || sg_is_harm(occasion->harm, condition->harm)) &&
           (!condition->by || occasion->melee);
}

/* A distance is to the target; or from the bearer, if the subject is someone else. */
static bool distance_fits(const struct entity *self, const struct entity *subject,
                          const struct condition *condition, const struct test_query *occasion)
{
    const struct entity *other = subject == self ? occasion->other : self;
    return !condition->within || condition->near ||
           (other && !sg_same_point(other->at, NOWHERE) && !sg_same_point(subject->at, NOWHERE) &&
            sg_steps_between(subject->at, other->at) <= condition->within);
}

static bool subject_fits(const struct world *world, const struct entity *self,
                         const struct entity *subject, const struct condition *condition)
{
    return (!condition->entity || sg_same_name(subject->prototype->name, condition->entity)) &&
           (!condition->terrain ||
            sg_terrain_is(sg_terrain(world, subject->at), condition->terrain)) &&
           (!condition->has || is_enough(condition, count_held(world, subject, condition->has))) &&
           (!condition->tag || sg_has_tag(world, subject, condition->tag)) &&
           (!condition->near ||
            is_enough(condition, count_near(world, self, subject, condition))) &&
           is_so(world, subject, condition->is) &&
           sg_is_on_side(world, self, subject, condition->side) &&
           vitals_fit(world, subject, condition);
}

bool sg_holds(const struct world *world, const struct entity *self,
              const struct condition *condition, const struct test_query *occasion)
{
    const struct entity *subject = condition->of == OF_TARGET   ? occasion->other
                                   : condition->of == OF_PLAYER ? world->player
                                                                : self;
    if (!subject)
        return false;
    const struct entity *owner = condition->of == OF_FLOOR ? NULL : subject;
    bool holds = moment_fits(world, condition, occasion) &&
                 distance_fits(self, subject, condition, occasion) &&
                 (!condition->counter ||
                  is_enough(condition, sg_counter(world, owner, condition->counter))) &&
                 subject_fits(world, self, subject, condition);
    return holds != condition->negated;
}
