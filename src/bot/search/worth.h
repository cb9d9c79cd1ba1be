/* What a position is worth to the search bot. The unit is a millisecond of sand. */
#ifndef SG_BOT_SEARCH_WORTH_H
#define SG_BOT_SEARCH_WORTH_H

#include <sandglass/practice.h>

enum {
    TURN_WORTH = 500, /* of a turn saved, even in a mode whose turns cost no sand */
    HEALTH_WORTH = 900,
    ENERGY_WORTH = 300,
    CRYSTAL_WORTH = 60000,
    DEATH_WORTH = -300000,
    DOOM_LOSS = 50000, /* a plan that loses more than this may well end in death */
};

/* Sand, health, energy and crystals. Health is worth more a point, the less there is of it. */
int worth_of_character(const struct sg_glance *glance);

int worth_of_health(int hp);

/* What one point of health is worth to a character that has so many. */
int worth_of_next_point(int hp);

/* What the monsters that still live are expected to cost. It falls as they are left behind, and
 * with servants to meet them. */
int cost_of_foes(const struct sg_glance *glance);

#endif
