/* The small vocabularies that events carry, with their spellings. Each list ends with NULL. */
#ifndef SG_EVENTS_VOCABULARY_H
#define SG_EVENTS_VOCABULARY_H

#include <stdbool.h>

/* Time is counted in hundredths of a turn. */
enum { TURN = 100 };

/* Traits that only play asks about. Those that furnishing needs are in mapgen/spec.h. */
enum play_trait {
    TRAIT_TRIGGER = 1 << 16, /* has effects that go off by themselves */
};

/* Every number that a Bonus can change: X(constant, spelling, what one more of it does). */
#define STATS(X)                                                                                   \
    X(STAT_MIGHT, might, "Might")                                                                  \
    X(STAT_AGILITY, agility, "Agility")                                                            \
    X(STAT_SPIRIT, spirit, "Spirit")                                                               \
    X(STAT_HEALTH, health, "full health")                                                          \
    X(STAT_ENERGY, energy, "full energy")                                                          \
    X(STAT_RECOVERY, recovery, "hundredths of energy regained a turn")                             \
    X(STAT_MELEE, melee, "melee damage")                                                           \
    X(STAT_RANGED, ranged, "ranged damage")                                                        \
    X(STAT_ARMOUR, armour, "armour")                                                               \
    X(STAT_STEP, step, "% time for a step")                                                        \
    X(STAT_ATTACK, attack, "% time for an attack")                                                 \
    X(STAT_ROLL_ENERGY, roll_energy, "energy for a roll")                                          \
    X(STAT_ROLL_CELLS, roll_cells, "cells in a roll")                                              \
    X(STAT_RELOAD, reload, "turns to reload")                                                      \
    X(STAT_GOLD, gold, "% sand from gold")                                                         \
    X(STAT_STEALTH, stealth, "cells off the distance at which monsters see you")                   \
    X(STAT_NOISE, noise, "cells of noise from each step")                                          \
    X(STAT_ROOTED, rooted, "cannot walk")                                                          \
    X(STAT_STEADY, steady, "cannot be pushed, pulled or swapped")                                  \
    X(STAT_HELPLESS, helpless, "cannot act")                                                       \
    X(STAT_CHARMED, charmed, "fights for you")

#define STAT_CONSTANT(constant, spelling, meaning) constant,
enum stat_kind { STATS(STAT_CONSTANT) STAT_COUNT };
extern const char *const sg_stat_names[];
extern const char *const sg_stat_meanings[];

/* The attribute that makes something stronger. */
enum scaling { SCALING_NONE, SCALING_MIGHT, SCALING_AGILITY, SCALING_SPIRIT };
extern const char *const sg_scaling_names[];

enum harm { HARM_NONE, HARM_MELEE, HARM_RANGED, HARM_FIRE, HARM_POISON, HARM_FALL };
extern const char *const sg_harm_names[];

/* A blow or a shot: what armour and shields can stop. */
static inline bool sg_is_physical(enum harm harm)
{
    return harm == HARM_MELEE || harm == HARM_RANGED;
}

enum target { TARGET_SELF, TARGET_CREATURE, TARGET_ALLY, TARGET_CELL };
extern const char *const sg_target_names[];

enum shape {
    SHAPE_SPOT,  /* the cell aimed at */
    SHAPE_BOLT,  /* along the line to it, as far as the first thing in the way */
    SHAPE_LINE,  /* through everything on that line, to the end of the range */
    SHAPE_ARC,   /* the neighbouring cell that way, and the one on each side of it */
    SHAPE_BURST, /* around it */
    SHAPE_RING,  /* around it, without the middle */
};
extern const char *const sg_shape_names[];

/* Where something goes when it is picked up. */
enum stowage {
    STOW_NEVER,  /* it is not picked up */
    STOW_PACK,   /* takes a pack slot */
    STOW_POCKET, /* takes no slot */
    STOW_SKILL,  /* takes a skill slot, and is worn */
    STOW_STATUS, /* is worn, and listed */
    STOW_INNATE, /* is worn, unlisted */
};
extern const char *const sg_stowage_names[];
extern const char *const sg_slot_names[];

enum intent {
    INTENT_SLEEP,
    INTENT_WAIT,
    INTENT_APPROACH,
    INTENT_FLEE,
    INTENT_MIRROR,
    INTENT_USE,
    INTENT_STRIKE, /* the marked cells */
};
extern const char *const sg_intent_names[];

static inline bool sg_is_attack(enum intent intent)
{
    return intent == INTENT_USE || intent == INTENT_STRIKE;
}

#endif
