#include "game/lists.h"

#include "base/number.h"
#include "world/ask.h"
#include "world/carry.h"

static int power_of(const struct world *world, const struct entity *item, enum sg_slot slot)
{
    if (slot != SG_SLOT_MELEE && slot != SG_SLOT_RANGED)
        return slot == SG_SLOT_NONE ? 0 : sg_stat(world, item, STAT_ARMOUR, 0);
    struct forecast_query forecast = {.user = world->player, .cell = NOWHERE};
    sg_ask_forecast(world, item, &forecast);
    return forecast.least + forecast.most;
}

static struct sg_item item_of(const struct world *world, const struct entity *entity,
                              struct stow_query stow)
{
    struct look_query look = sg_look(world, entity);
    struct aim_query aim = sg_aim(world, world->player, entity);
    return (struct sg_item){
        .name = entity->prototype->name,
        .label = look.label,
        .glyph = look.glyph,
        .color = look.color,
        .slot = stow.slot,
        .worn = entity->worn,
        .aimed = (stow.usable || stow.stowage == STOW_SKILL) && aim.target != TARGET_SELF,
        .ready = !aim.refusal,
        .energy = aim.energy,
        .turns = sg_max(aim.turns, stow.turns),
        .power = power_of(world, entity, stow.slot),
    };
}

static void add(struct sg_game *game, enum sg_list list, struct entity *entity, struct sg_item item)
{
    VEC_PUSH(game->store.items[list], item);
    VEC_PUSH(game->store.listed[list], entity);
}

static bool is_offered(const struct sg_game *game, const struct entity *entity)
{
    EACH (offer, game->store.listed[SG_OFFERS])
        if ((*offer)->prototype == entity->prototype)
            return true;
    return false;
}

static void add_offer(struct sg_game *game, struct entity *entity)
{
    const struct world *world = game->world;
    const struct sg_view *view = &game->view;
    struct stow_query stow = sg_stow(world, entity);
    if (is_offered(game, entity) || stow.stowage == STOW_NEVER ||
        (stow.stowage == STOW_SKILL && sg_held_named(world->player, entity->prototype->name)))
        return;
    struct sg_item offer = item_of(world, entity, stow);
    offer.price_ms = stow.price_ms;
    offer.ready = (view->sand_ms >= stow.price_ms || view->clock == SG_CLOCK_NONE) &&
                  (stow.price_ms || view->crystals > view->crystals_needed);
    add(game, SG_OFFERS, entity, offer);
}

struct entity *sg_in_pile(const struct world *world, int index)
{
    EACH_IN_CELL (thing, world, world->player->at)
        if (thing != world->player && sg_stow(world, thing).stowage != STOW_NEVER && !index--)
            return thing;
    return NULL;
}

static void fill_pile(struct sg_game *game)
{
    const struct world *world = game->world;
    struct view_store *store = &game->store;
    store->pile.count = 0;
    for (const struct entity *thing; (thing = sg_in_pile(world, store->pile.count));) {
        struct sg_item item = item_of(world, thing, sg_stow(world, thing));
        item.ready = sg_has_room(world, world->player, thing);
        VEC_PUSH(store->pile, item);
    }
    game->view.pile = (struct sg_items){store->pile.items, store->pile.count, 0};
}

void sg_lists_fill(struct sg_game *game)
{
    const struct world *world = game->world;
    struct view_store *store = &game->store;
    for (int list = 0; list < SG_LISTS; list++)
        store->items[list].count = store->listed[list].count = 0;
    EACH (held, world->player->held) {
        struct stow_query stow = sg_stow(world, *held);
        if (stow.stowage == STOW_PACK)
            add(game, SG_PACK, *held, item_of(world, *held, stow));
        else if (stow.stowage == STOW_SKILL)
            add(game, SG_SKILLS, *held, item_of(world, *held, stow));
        else if (stow.stowage == STOW_STATUS)
            add(game, SG_STATUSES, *held, item_of(world, *held, stow));
    }
    EACH_IN_CELL (thing, world, world->player->at)
        if (thing != world->player && sg_look(world, thing).flags & SG_SHOP)
            EACH (ware, thing->held)
                add_offer(game, *ware);

    fill_pile(game);
    struct vitals_query vitals = sg_vitals(world, world->player);
    const int room[SG_LISTS] = {[SG_PACK] = vitals.pack_slots, [SG_SKILLS] = vitals.skill_slots};
    for (int list = 0; list < SG_LISTS; list++)
        game->view.lists[list] =
            (struct sg_items){store->items[list].items, store->items[list].count, room[list]};
}

struct entity *sg_listed(const struct sg_game *game, enum sg_list list, int index)
{
    bool exists = (unsigned)list < SG_LISTS && index >= 0 && index < game->store.listed[list].count;
    return exists ? game->store.listed[list].items[index] : NULL;
}
