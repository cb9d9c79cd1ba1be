/* What `sandglass check` learns by making floors and rooms, once the blueprints have loaded. */
#ifndef SG_CLI_CHECK_H
#define SG_CLI_CHECK_H

#include "blueprint/library.h"
#include "mapgen/plan.h"

enum { MOST_TRIED_FLOORS = 200 };

struct checker {
    const struct library *library;
    bool stock_only; /* there is no mod, so the stock gets the trials that a mod would */
    struct sg_faults *faults, *warnings;
};

/* Makes each floor, to see that its rooms and prefabs fit. */
void check_floors(const struct checker *checker);

/* Warns if the floor lacks stairs or crystals that it needs, or if they cannot be reached. */
void check_goals(const struct checker *checker, const struct floor_spec *floor,
                 const struct plan *plan);

/* Prints how often each of the mods' themes leaves a room bare, and warns if that is often. */
void check_themes(const struct checker *checker);

#endif
