/* What the command line hands to a front end. */
#ifndef SG_STORE_SESSION_LAUNCH_H
#define SG_STORE_SESSION_LAUNCH_H

#include "store/session/session.h"

enum launch_look { LAUNCH_LOOK_AS_SET, LAUNCH_LOOK_RICH, LAUNCH_LOOK_LEAN };

struct launch {
    const struct sg_blueprints *blueprints; /* for new runs; NULL when replaying or watching */
    const char *root;                       /* the state folder; NULL to store nothing */
    const char *name;
    const char *settings; /* the path of config.xml, which need not exist; NULL if there is none */
    struct trace_request trace;
    struct sg_setup setup;
    struct seed seed;
    int rules;          /* as asked for; 0 if they were not */
    const char *ghost;  /* the id of a run to race, or "best"; may be NULL */
    const char *notice; /* to show at the start; may be NULL */
    bool private_root;  /* see struct session_options */
    bool new_run;       /* give up the stored run */
    bool curse_given;   /* setup.curse was asked for, even if it is 0 */
    bool hosted;
    const struct limits *limits; /* for a hosted player; else NULL */
    bool by_key;                 /* the player has an account, which more keys can join */
    bool
        recorded; /* the output may be played to spectators, whose terminals would answer a query */
    bool scripted;
    bool syncs_late; /* see struct session_options */
    enum launch_look look;
};

/* Opens the player's session. It has a game if a stored run was resumed, or if the setup names a
 * preset or a floor; otherwise the front end lets the player choose. If the player is logged in
 * elsewhere, this asks on standard output whether to take over, so call it before starting curses.
 * NULL, with a fault, on a failure. The launch must outlive the session. */
struct session *launch_session(const struct launch *launch, struct sg_faults *faults);

#endif
