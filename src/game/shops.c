#include "game/shops.h"

#include "base/number.h"
#include "world/ask.h"
#include "world/carry.h"
#include "world/relic.h"
#include "world/rule.h"

static struct terms_query terms_of(const struct world *world, const struct entity *shop)
{
    struct terms_query terms = {0};
    sg_ask_terms(world, shop, &terms);
    return terms;
}

static bool is_worth_offering(const struct world *world, const entity_list *offers,
                              const struct entity *ware)
{
    EACH (offer, *offers)
        if ((*offer)->prototype == ware->prototype)
            return false;
    if (sg_would_be_idle(world, ware))
        return false;
    enum stowage stowage = sg_stow(world, ware).stowage;
    return stowage != STOW_NEVER && !((stowage == STOW_SKILL || stowage == STOW_RELIC) &&
                                      sg_held_named(world->player, ware->prototype->name));
}

static void add_offers(const struct world *world, const struct entity *shop, entity_list *offers)
{
    int relics = 0, most = terms_of(world, shop).relics;
    for (int of_relics = 1; of_relics >= 0; of_relics--)
        EACH (ware, shop->held)
            if (sg_is_relic(*ware) == of_relics && is_worth_offering(world, offers, *ware) &&
                !(of_relics && most && ++relics > most))
                VEC_PUSH(*offers, *ware);
}

entity_list sg_offers_here(const struct world *world)
{
    entity_list offers = {0};
    EACH_IN_CELL (thing, world, world->player->at)
        if (thing != world->player && sg_look(world, thing).flags & SG_SHOP)
            add_offers(world, thing, &offers);
    return offers;
}

struct price sg_price_of(const struct world *world, const struct entity *ware)
{
    int ms = sg_stow(world, ware).price_ms;
    if (ms < 0)
        return (struct price){.ms = ms};
    if (terms_of(world, ware->holder).free)
        return (struct price){0};
    int percent = sg_clamp(sg_stat(world, world->player, STAT_SHOP_PRICE, 100), 1, 1000);
    int seconds = (ms / 1000 * percent + 99) / 100;
    return (struct price){1000 * seconds, !ms && !sg_is_relic(ware)};
}

int sg_spare_crystals(const struct sg_game *game)
{
    return sg_count_held(game->world->player, TRAIT_CRYSTAL) - game->run.crystals_needed;
}

bool sg_can_afford(const struct sg_game *game, const struct entity *ware)
{
    const struct world *world = game->world;
    struct price price = sg_price_of(world, ware);
    bool has_sand = world->state.sand_ms >= price.ms || game->mode->clock == CLOCK_NONE;
    if (price.crystal)
        return sg_spare_crystals(game) > 0 && (has_sand || world->rules->crystals_buy_in_debt);
    return has_sand || price.ms <= 0;
}

void sg_sell(struct world *world, struct entity *ware)
{
    struct entity *shop = ware->holder;
    if (sg_price_of(world, ware).crystal)
        sg_destroy(world, sg_held_with(world->player, TRAIT_CRYSTAL));
    if (sg_is_relic(ware) && terms_of(world, shop).relics) {
        for (int i = shop->held.count - 1; i >= 0; i--)
            if (shop->held.items[i] != ware && sg_is_relic(shop->held.items[i]))
                sg_destroy(world, shop->held.items[i]);
        shop->conceals = false;
    }
    sg_pick_up(world, ware);
    sg_notice(world, shop, ON_BUY, world->player);
    sg_notice(world, world->player, ON_BUY, shop);
}
