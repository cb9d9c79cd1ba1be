/* Rolls of damage: by the dice in a real game, and as a preview chooses on its trial copies. */
#ifndef SG_WORLD_LUCK_H
#define SG_WORLD_LUCK_H

#include <stdbool.h>
#include <stdint.h>

struct entity;
struct world;

/* Worst and best are for the player. A world whose luck is not LUCK_DICE says nothing. */
enum luck { LUCK_DICE, LUCK_WORST, LUCK_BEST, LUCK_CHOSEN };

enum { MOST_CHOSEN_ROLLS = 12 };

/* The rolls of one trial. */
struct rolls {
    bool on_others, on_player; /* whom they fell on */
    bool in_the_act;           /* one was part of the player's own action, and not of the answers */
    bool chooses_for_player;   /* if not, LUCK_CHOSEN gives the player the worst */
    int count;                 /* of those chosen so far */
    uint8_t face[MOST_CHOSEN_ROLLS], last_face[MOST_CHOSEN_ROLLS]; /* from 0, the lowest */
};

/* The lucks in which something must be tried to know all that can come of it. The worst and the
 * best usually do. Where a kill or a rule hangs on a roll, mixed rolls can end outside both, so
 * every combination is tried, up to a limit. All zeroes come before the first trial. */
struct luck_series {
    enum luck luck;
    struct rolls rolls;
    int trials;
    int records, firings; /* in the worst luck */
};

int sg_roll_damage(struct world *world, const struct entity *victim, int least, int most);

/* Gives a fresh copy the luck of the next trial. */
void sg_luck_give(const struct luck_series *series, struct world *trial);

/* Moves on from a trial that has been played. False if no other luck needs trying. */
bool sg_luck_next(struct luck_series *series, const struct world *played);

#endif
