/* Things that happen. What each member means is in the tables of effects.c. */
#ifndef SG_EVENTS_EFFECTS_H
#define SG_EVENTS_EFFECTS_H

#include "ecs/entity.h"
#include "events/vocabulary.h"

struct act_event {
    int time;
};

struct think_event {
    int now;
};

struct turn_event {
    int now;
};

struct spend_event {
    struct entity *user;
};

struct exert_event {
    int energy;
};

struct activate_event {
    struct entity *user, *target;
    struct sg_point origin, cell;
    int dealt;
    bool first, halts, worked;
};

struct hurt_event {
    struct entity *attacker;
    const char *cause, *harm;
    int amount;
    bool melee;
};

struct strike_event {
    struct entity *victim;
    const char *harm;
    bool melee, killed;
    struct sg_point at;
};

struct heal_event {
    int amount;
    bool rested;
};

struct die_event {
    struct entity *killer;
    const char *harm;
};

struct open_event {
    struct entity *actor;
};

struct spill_event {
    struct entity *taker;
};

struct enter_event {
    struct entity *actor;
};

struct move_event {
    struct sg_point from;
    bool walked, rolled;
};

struct fall_event {
    struct sg_point at;
};

struct take_event {
    struct entity *taker, *giver;
    int stacks;
};

struct drop_event {
    struct entity *dropper;
};

struct noise_event {
    struct sg_point at;
};

struct burn_event {
    struct entity *flame;
};

struct crystal_event {
    int count;
};

struct notice_event {
    enum occasion occasion;
    struct entity *other;
    struct sg_point at;
    const char *harm, *signal;
    bool melee;
};

/* clang-format off */
#define EFFECTS(X) \
    X(act) X(think) X(turn) X(spend) X(exert) X(activate) X(hurt) X(strike) X(heal) X(die) \
    X(open) X(spill) X(enter) X(move) X(take) X(drop) X(noise) X(burn) X(crystal) X(fall) X(notice)
/* clang-format on */

#endif
