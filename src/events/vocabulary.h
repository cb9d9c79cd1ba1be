/* The small vocabularies that events carry, with their spellings. Each list ends with NULL. */
#ifndef SG_EVENTS_VOCABULARY_H
#define SG_EVENTS_VOCABULARY_H

#include <stdbool.h>
#include <string.h>

/* Time is counted in hundredths of a turn. */
enum { TURN = 100 };

/* Traits that only play asks about. Those that furnishing needs are in mapgen/spec.h. */
enum play_trait {
    TRAIT_PUSHABLE = 1 << 16,
    TRAIT_NEMESIS = 1 << 17, /* the powers of the glass do not touch it */
    TRAIT_RUMOURED = 1 << 18,
    TRAIT_HURTS = 1 << 19, /* used on a creature, it always has an effect */
    TRAIT_FLAME = 1 << 20,
    TRAIT_RELIC = 1 << 22,
    TRAIT_FEAT = 1 << 23,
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
    X(STAT_STEALTH, stealth, "steps nearer before monsters see you")                               \
    X(STAT_NOISE, noise, "cells of noise from each step")                                          \
    X(STAT_DAMAGE, damage, "% damage dealt")                                                       \
    X(STAT_FRAILTY, frailty, "% damage taken")                                                     \
    X(STAT_POWER_PRICE, power_price, "% price of powers")                                          \
    X(STAT_SHOP_PRICE, shop_price, "% price at shrines")                                           \
    X(STAT_ROOTED, rooted, "cannot walk")                                                          \
    X(STAT_STEADY, steady, "cannot be pushed, pulled or swapped")                                  \
    X(STAT_HELPLESS, helpless, "cannot act")                                                       \
    X(STAT_CHARMED, charmed, "fights for you")                                                     \
    X(STAT_DEBT_POWERS, debt_powers, "may use powers in debt")                                     \
    X(STAT_FOLLOWS, follows, "follows you down the stairs, if it fights for you")

#define AS_CONSTANT(constant, spelling, meaning) constant,
enum stat_kind { STATS(AS_CONSTANT) STAT_COUNT };
extern const char *const sg_stat_names[];
extern const char *const sg_stat_meanings[];

enum scaling { SCALING_NONE, SCALING_MIGHT, SCALING_AGILITY, SCALING_SPIRIT, SCALING_STACKS };
extern const char *const sg_scaling_names[];

/* What makes a number grow. Each point adds `percent` hundredths. */
struct growth {
    enum scaling scaling;
    const char *per; /* a counter, or NULL */
    int percent;
};

/* Kinds of damage go by name, since mods add their own. These are the built-in ones that C asks
 * about. */
#define HARM_NONE "none"
#define HARM_MELEE "melee"
#define HARM_RANGED "ranged"
#define HARM_FIRE "fire"
#define HARM_FALL "fall"

/* The loader has respelt every name as it was declared. NULL is HARM_NONE. */
static inline bool sg_is_harm(const char *harm, const char *kind)
{
    return strcmp(harm ? harm : HARM_NONE, kind ? kind : HARM_NONE) == 0;
}

/* A blow or a shot: what armour and shields can stop. */
static inline bool sg_is_physical(const char *harm)
{
    return sg_is_harm(harm, HARM_MELEE) || sg_is_harm(harm, HARM_RANGED);
}

/* Seen from whoever uses an ability or bears a rule. */
enum side { SIDE_ANY, SIDE_ALLY, SIDE_ENEMY };
extern const char *const sg_side_names[];

/* When a rule can go off: X(constant, spelling, what inspection calls it). The first ones are
 * those that a Trigger has too. */
#define TRIGGER_OCCASIONS(X)                                                                       \
    X(ON_OPEN, open, "opening")                                                                    \
    X(ON_ENTER, enter, "entry")                                                                    \
    X(ON_TURN, turn, "turn")                                                                       \
    X(ON_STEP, step, "step")                                                                       \
    X(ON_ROLL, roll, "roll")                                                                       \
    X(ON_MELEE, melee, "melee wound")                                                              \
    X(ON_STRIKE, strike, "hit")                                                                    \
    X(ON_KILL, kill, "kill")                                                                       \
    X(ON_DIE, die, "death")                                                                        \
    X(ON_TAKE, take, "gaining of it")                                                              \
    X(ON_CRYSTAL, crystal, "crystal taken")
#define OCCASIONS(X)                                                                               \
    TRIGGER_OCCASIONS(X)                                                                           \
    X(ON_HURT, hurt, "wound")                                                                      \
    X(ON_DEATH, death, "death in sight")                                                           \
    X(ON_WAIT, wait, "wait")                                                                       \
    X(ON_PASS, pass, "roll through a creature")                                                    \
    X(ON_PUSH, push, "push")                                                                       \
    X(ON_SLAM, slam, "push into a wall")                                                           \
    X(ON_COLLIDE, collide, "creature in a collision")                                              \
    X(ON_AFFLICT, afflict, "status given")                                                         \
    X(ON_USE, use, "use of a skill or item")                                                       \
    X(ON_POWER, power, "use of a power")                                                           \
    X(ON_GOLD, gold, "gold taken")                                                                 \
    X(ON_BUY, buy, "purchase")                                                                     \
    X(ON_LEAVE, leave, "step off it")                                                              \
    X(ON_BUMP, bump, "touch")                                                                      \
    X(ON_BURN, burn, "touch of fire")                                                              \
    X(ON_WAKE, wake, "waking")                                                                     \
    X(ON_APPEAR, appear, "appearance")                                                             \
    X(ON_END, end, "end")                                                                          \
    X(ON_ARRIVE, arrive, "new floor")                                                              \
    X(ON_WIN, win, "escape")                                                                       \
    X(ON_SIGNAL, signal, "signal")                                                                 \
    X(ON_ALWAYS, always, "")

enum occasion { OCCASIONS(AS_CONSTANT) };
extern const char *const sg_occasion_names[];
extern const char *const sg_occasion_meanings[];
extern const char *const sg_trigger_occasion_names[];

enum target { TARGET_SELF, TARGET_CREATURE, TARGET_ALLY, TARGET_CELL };
extern const char *const sg_target_names[];

enum shape {
    SHAPE_SPOT,   /* the cell aimed at */
    SHAPE_BOLT,   /* along the line to it, as far as the first thing in the way */
    SHAPE_LINE,   /* through everything on that line, to the end of the range */
    SHAPE_ARC,    /* the neighbouring cell that way, and the one on each side of it */
    SHAPE_BURST,  /* around it */
    SHAPE_RING,   /* around it, without the middle */
    SHAPE_CONE,   /* the quarter circle towards it, to the end of the range */
    SHAPE_SPREAD, /* from it, through connected terrain of one kind */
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
    STOW_RELIC,  /* is worn, and listed among the relics */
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
