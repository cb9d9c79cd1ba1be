/* The two ways in which `sandglass map` shows a floor. */
#ifndef SG_CLI_MAP_H
#define SG_CLI_MAP_H

#include "mapgen/plan.h"
#include "store/seed.h"
#include "world/world.h"

struct made_floor {
    struct plan_request request;
    const struct plan *plan;
    const struct world *world; /* built from the plan, so its loot is rolled */
    struct seed seed;          /* as it was typed */
};

/* A heading, the floor, and a key to what is on it. */
void map_add_picture(struct text *out, struct made_floor floor, bool colored);

/* One line. */
void map_add_json(struct text *out, struct made_floor floor);

#endif
