/* The one kind of condition. <if> spells it out; a Bonus's "when", a Wary's "when" and a
 * Lifetime's until="parted" are short for some of them. */
#ifndef SG_WORLD_CONDITION_H
#define SG_WORLD_CONDITION_H

#include "world/world.h"

enum party { OF_SELF, OF_TARGET, OF_PLAYER, OF_FLOOR };
extern const char *const sg_party_names[];

enum circumstance {
    IS_ANYTHING,
    IS_ASLEEP,
    IS_SUMMONED,
    IS_CARRYING,
    IS_RELOADING,
    IS_LYING,
    IS_CREATURE,
    IS_PLAYER,
    IS_SEEN
};
extern const char *const sg_circumstance_names[];

enum after { AFTER_ANYTHING, AFTER_PAUSE, AFTER_STEP, AFTER_ROLL };
extern const char *const sg_after_names[];

enum means { BY_ANY_MEANS, BY_MELEE };
extern const char *const sg_means_names[];

enum { NO_SAND_LIMIT = 1000000 }; /* more than the hourglass holds */

/* All that is given must hold. What each member asks is in the table of parts/condition.c. */
struct condition {
    enum party of;
    bool negated;
    const char *entity, *tag, *terrain, *harm;
    enum circumstance is;
    enum side side;
    enum after after;
    enum means by;
    int health_below, health_above, energy_below, sand_below, within, stride;
    /* These yield a number, which `at_least` and `below` test. */
    const char *has, *counter;
    enum side near;
    int at_least, below;
};

/* Put this first in an initializer: a sand_below of 0 would mean "in debt". */
#define CONDITION .sand_below = NO_SAND_LIMIT

/* `self` is whoever bears the condition. One that asks about a missing target never holds. */
bool sg_holds(const struct world *world, const struct entity *self,
              const struct condition *condition, const struct test_query *occasion);

/* condition_words.c. Adds such words as "the target is poisoned and sand is under 60 s". */
void sg_condition_words(const struct world *world, const struct condition *condition,
                        struct text *words);

#endif
