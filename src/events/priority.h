/* Every listener priority. High goes first, and whoever eats an event hides it from those below. */
#ifndef SG_EVENTS_PRIORITY_H
#define SG_EVENTS_PRIORITY_H

enum priority {
    PRIORITY_TRAP = 900,     /* springs even if the thing is then refused */
    PRIORITY_REFUSE = 800,   /* locks, shields and immunities */
    PRIORITY_BASE = 700,     /* gives a question its first answer */
    PRIORITY_ADJUST = 600,   /* refines that answer */
    PRIORITY_ACT = 500,      /* does what the event is for */
    PRIORITY_FOLLOW = 400,   /* builds on what was done: venom after the bite */
    PRIORITY_DISPLACE = 300, /* moves the target, once all else has reached it */
    PRIORITY_ADVANCE = 200,  /* moves the user into the space left */
    PRIORITY_LAST = 100,     /* caps, disguises and using things up */
};

/* How much a creature wants to do something, when its parts propose different plans. */
enum urgency { URGENCY_NONE, URGENCY_HUNT, URGENCY_GREED, URGENCY_ATTACK, URGENCY_FEAR };

#endif
