#include "game/lists.h"

#include "base/number.h"
#include "blueprint/palette.h"
#include "game/exits.h"
#include "game/shops.h"
#include "game/view.h"
#include "world/ask.h"
#include "world/build.h"
#include "world/carry.h"
#include "world/relic.h"

static int power_of(const struct world *world, const struct entity *item, enum sg_slot slot)
{
    if (slot != SG_SLOT_MELEE && slot != SG_SLOT_RANGED)
        return slot == SG_SLOT_NONE ? 0 : sg_stat(world, item, STAT_ARMOUR, 0);
    struct rating_query rating = {.user = world->player};
    sg_ask_rating(world, item, &rating);
    return rating.least + rating.most;
}

static const char *families_of(struct sg_game *game, const struct entity *relic)
{
    struct name_list families = sg_families(game->world, relic);
    if (families.count < 2)
        return families.count ? families.items[0] : "";
    struct text names = {0};
    EACH (family, families)
        sg_text_add(&names, "%s%s", names.length ? ", " : "", *family);
    const char *kept = sg_pool_intern(&game->store.words, names.bytes, names.length);
    sg_text_free(&names);
    return kept;
}

static struct sg_item item_of(struct sg_game *game, const struct entity *entity,
                              struct stow_query stow)
{
    const struct world *world = game->world;
    struct look_query look = sg_look(world, entity);
    struct aim_query aim = sg_aim(world, world->player, entity);
    return (struct sg_item){
        .name = entity->prototype->name,
        .label = stow.stacks > 1
                     ? sg_view_keep(game, sg_phrase("%.60s x%d", look.label, stow.stacks))
                     : look.label,
        .stacks = stow.stacks,
        .description = look.description ? look.description : "",
        .works_with = "",
        .slotless =
            entity->worn && stow.stowage == STOW_PACK && world->rules->worn_gear_takes_no_slot,
        .relic = sg_is_relic(entity),
        .families = sg_is_relic(entity) ? families_of(game, entity) : "",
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

/* SG_LISTS if what is carried in this way is not listed. */
static enum sg_list list_for(enum stowage stowage)
{
    return stowage == STOW_PACK     ? SG_PACK
           : stowage == STOW_SKILL  ? SG_SKILLS
           : stowage == STOW_STATUS ? SG_STATUSES
                                    : (enum sg_list)SG_LISTS;
}

static const char *partners_of(struct sg_game *game, const struct entity *relic)
{
    const struct world *world = game->world;
    struct text labels = {0};
    EACH (held, world->player->held)
        if (sg_is_relic(*held) && sg_work_together(world, relic, *held))
            sg_text_add(&labels, "%s%s", labels.length ? ", " : "", sg_look(world, *held).label);
    const char *kept = sg_pool_intern(&game->store.words, sg_text_string(&labels), labels.length);
    sg_text_free(&labels);
    return kept;
}

static void fill_offers(struct sg_game *game)
{
    entity_list offers = sg_offers_here(game->world);
    EACH (ware, offers) {
        struct stow_query stow = sg_stow(game->world, *ware);
        struct sg_item offer = item_of(game, *ware, stow);
        struct price price = sg_price_of(game->world, *ware);
        offer.price_ms = price.ms;
        offer.free = !price.ms && !price.crystal;
        offer.works_with = offer.relic ? partners_of(game, *ware) : "";
        offer.ready = sg_can_afford(game, *ware);
        VEC_PUSH(game->store.items[SG_OFFERS], offer);
    }
    VEC_FREE(offers);
}

int sg_list_statuses(struct sg_game *game, const struct entity *creature)
{
    int before = game->store.statuses.count;
    EACH (held, creature->held) {
        struct stow_query stow = sg_stow(game->world, *held);
        if ((*held)->worn && stow.stowage == STOW_STATUS)
            VEC_PUSH(game->store.statuses, item_of(game, *held, stow));
    }
    return game->store.statuses.count - before;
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
        struct sg_item item = item_of(game, thing, sg_stow(world, thing));
        item.ready = sg_has_room(world, world->player, thing);
        VEC_PUSH(store->pile, item);
    }
    game->view.pile = (struct sg_items){store->pile.items, store->pile.count, 0};
}

static const char *rule_of(const struct world *world, const struct floor_spec *floor)
{
    EACH (gift, floor->gifts) {
        if (gift->to != TO_PLAYER || !sg_gift_applies(world, gift))
            continue;
        struct entity *specimen = sg_specimen(world, gift->spawn.thing->name);
        const char *description = sg_look(world, specimen).description;
        free(specimen);
        if (description)
            return description;
    }
    return "";
}

static void fill_exits(struct sg_game *game)
{
    struct view_store *store = &game->store;
    struct exits exits = sg_exits_here(game);
    store->exits.count = 0;
    EACH (each, exits) {
        const struct floor_spec *floor = *each;
        VEC_PUSH(store->exits,
                 (struct sg_exit){floor->name, floor->title, sg_grant_seconds(game, floor),
                                  floor->danger ? floor->danger : "",
                                  floor->reward ? floor->reward : "", rule_of(game->world, floor),
                                  sg_palette_of(floor)});
    }
    game->view.exits = store->exits.items;
    game->view.exit_count = store->exits.count;
}

static void add_feats(struct sg_game *game, const struct entity *bearer)
{
    EACH (rule, bearer->prototype->groups) {
        struct award_query feat = sg_feat_in(game->world, bearer, rule);
        if (feat.earned)
            VEC_PUSH(game->store.feats, (struct sg_item){.name = feat.name,
                                                         .label = feat.label,
                                                         .glyph = '*',
                                                         .color = SG_COLOR_GOLD,
                                                         .description = feat.description,
                                                         .works_with = "",
                                                         .families = ""});
    }
}

static void fill_relics_and_feats(struct sg_game *game)
{
    struct view_store *store = &game->store;
    store->relics.count = store->feats.count = 0;
    EACH (held, game->world->player->held) {
        if (sg_is_relic(*held))
            VEC_PUSH(store->relics, item_of(game, *held, sg_stow(game->world, *held)));
        if (sg_entity_has_trait(*held, TRAIT_FEAT))
            add_feats(game, *held);
    }
    game->view.relics = (struct sg_items){store->relics.items, store->relics.count, 0};
    game->view.feats = (struct sg_items){store->feats.items, store->feats.count, 0};
}

void sg_lists_fill(struct sg_game *game)
{
    const struct world *world = game->world;
    struct view_store *store = &game->store;
    for (int list = 0; list < SG_LISTS; list++)
        store->items[list].count = 0;
    EACH (held, world->player->held) {
        struct stow_query stow = sg_stow(world, *held);
        enum sg_list list = list_for(stow.stowage);
        if ((int)list < SG_LISTS)
            VEC_PUSH(store->items[list], item_of(game, *held, stow));
    }
    fill_offers(game);
    fill_relics_and_feats(game);
    fill_pile(game);
    fill_exits(game);
    struct vitals_query vitals = sg_vitals(world, world->player);
    const int room[SG_LISTS] = {
        [SG_PACK] = sg_pack_room(world, world->player), [SG_SKILLS] = vitals.skill_slots};
    for (int list = 0; list < SG_LISTS; list++)
        game->view.lists[list] =
            (struct sg_items){store->items[list].items, store->items[list].count, room[list]};
}

struct entity *sg_listed(const struct sg_game *game, enum sg_list list, int index)
{
    const struct world *world = game->world;
    if (list == SG_OFFERS) {
        entity_list offers = sg_offers_here(world);
        struct entity *ware = index >= 0 && index < offers.count ? offers.items[index] : NULL;
        VEC_FREE(offers);
        return ware;
    }
    if ((unsigned)list >= SG_LISTS || index < 0)
        return NULL;
    EACH (held, world->player->held)
        if (list_for(sg_stow(world, *held).stowage) == list && !index--)
            return *held;
    return NULL;
}
