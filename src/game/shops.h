/* What is on offer where the player stands, and what it costs. */
#ifndef SG_GAME_SHOPS_H
#define SG_GAME_SHOPS_H

#include "game/state.h"

struct price {
    int ms;       /* below zero, the shop pays */
    bool crystal; /* it costs a spare one instead */
};

/* For the caller to free. */
entity_list sg_offers_here(const struct world *world);

/* The ware must still be in its shop. */
struct price sg_price_of(const struct world *world, const struct entity *ware);
bool sg_can_afford(const struct sg_game *game, const struct entity *ware);

int sg_spare_crystals(const struct sg_game *game);

/* Hands over a ware whose sand has been paid. */
void sg_sell(struct world *world, struct entity *ware);

#endif
