/* Where the sand came from and where it went. Every change to the hourglass is entered here. */
#ifndef SG_WORLD_LEDGER_H
#define SG_WORLD_LEDGER_H

#include "ecs/field.h"

/* X(constant, spelling). The gains come first, and then the costs that make up a floor's split. */
#define CAUSES(X)                                                                                  \
    X(CAUSE_START, start)                                                                          \
    X(CAUSE_FLOORS, floors)                                                                        \
    X(CAUSE_GOLD, gold)                                                                            \
    X(CAUSE_BOUNTIES, bounties)                                                                    \
    X(CAUSE_BOONS, boons)                                                                          \
    X(CAUSE_LOANS, loans)                                                                          \
    X(CAUSE_WALKING, walking)                                                                      \
    X(CAUSE_RETRACING, retracing)                                                                  \
    X(CAUSE_FIGHTING, fighting)                                                                    \
    X(CAUSE_LINGERING, lingering)                                                                  \
    X(CAUSE_POWERS, powers)                                                                        \
    X(CAUSE_DRAINED, drained)                                                                      \
    X(CAUSE_DEATHS, deaths)                                                                        \
    X(CAUSE_PURCHASES, purchases)                                                                  \
    X(CAUSE_DEBTS, debts)                                                                          \
    X(CAUSE_EARLIER, earlier) /* before the ledger began: the run was saved by release 1 */

#define CAUSE_CONSTANT(constant, spelling) constant,
enum cause { CAUSES(CAUSE_CONSTANT) CAUSE_COUNT };

struct ledger {
    int ms[CAUSE_COUNT];
};

/* A row for each cause, named for it. */
extern const field_table sg_ledger_fields;

static inline bool sg_is_gain(enum cause cause)
{
    return cause <= CAUSE_LOANS;
}

static inline bool sg_counts_in_split(enum cause cause)
{
    return cause >= CAUSE_WALKING && cause <= CAUSE_DEATHS;
}

#endif
