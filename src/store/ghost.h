/* A finished run, to race against on its seed. The ghost sets out on each floor when the player
 * does, and keeps step turn for turn. It is read from a journal, and is no part of the game. */
#ifndef SG_STORE_GHOST_H
#define SG_STORE_GHOST_H

#include "store/journal/history.h"
#include "store/run_header.h"

struct ghost;

/* What a run must have to be raced. NULL and 0 mean anything. */
struct ghost_wish {
    const char *which; /* the id of a run, or "best" */
    const char *mode;
    int rules, curse;
    const uint64_t *seed;
    const char *usual_mode; /* a best run in this mode is preferred */
};

/* For this player of the state folder. NULL, with a fault, if there is no such run or they may not
 * see it. */
struct ghost *ghost_find(const char *root, const char *player, const struct ghost_wish *wish,
                         struct sg_faults *faults);

/* The same for the ghost that a run is racing. */
struct ghost *ghost_of_run(const char *root, const struct run_header *run,
                           struct sg_faults *faults);

/* Accepts NULL. */
void ghost_free(struct ghost *ghost);

/* How its run began, with the number of its seed even if that is secret. */
const struct run_header *ghost_run(const struct ghost *ghost);

/* Where it is at this moment of the player's run. False if it is not on ground that they know. */
bool ghost_place(const struct ghost *ghost, const struct sg_view *view,
                 const struct history *history, struct sg_point *at);

/* By how much sand the player leads, or trails if it is below zero: over the floors that both have
 * finished, and this one once it has cost the player more than it did the ghost. */
int ghost_lead_ms(const struct ghost *ghost, const struct sg_view *view);

/* The last split and who leads, or at the end who won, for the caller to free. */
char *ghost_standing(const struct ghost *ghost, const struct sg_view *view);

#endif
