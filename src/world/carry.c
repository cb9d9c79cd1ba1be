#include "world/carry.h"

#include "base/names.h"
#include "world/ask.h"
#include "world/log.h"
#include "world/move.h"
#include "world/phrase.h"

void sg_settle(struct world *world, struct entity *item)
{
    if (!sg_is_creature(item->holder))
        return;
    struct stow_query stow = sg_stow(world, item);
    if (stow.slot != SG_SLOT_NONE)
        item->worn = !sg_worn(world, item->holder, stow.slot);
    else if (stow.stowage == STOW_RELIC)
        item->worn = !sg_is_hostile(world, item->holder);
    else
        item->worn = stow.stowage >= STOW_SKILL;
}

int sg_pack_room(const struct world *world, const struct entity *taker)
{
    int room = sg_vitals(world, taker).pack_slots;
    EACH (held, taker->held)
        room += world->rules->worn_gear_takes_no_slot && (*held)->worn &&
                sg_stow(world, *held).stowage == STOW_PACK;
    return room;
}

static int free_slots(const struct world *world, const struct entity *taker, enum stowage stowage)
{
    int room =
        stowage == STOW_PACK ? sg_pack_room(world, taker) : sg_vitals(world, taker).skill_slots;
    EACH (held, taker->held)
        room -= sg_stow(world, *held).stowage == stowage;
    return room;
}

static bool goes_straight_on(const struct world *world, const struct entity *taker,
                             enum sg_slot slot)
{
    return world->rules->worn_gear_takes_no_slot && slot != SG_SLOT_NONE &&
           !sg_worn(world, taker, slot);
}

bool sg_has_room(const struct world *world, const struct entity *taker, const struct entity *item)
{
    struct stow_query stow = sg_stow(world, item);
    if (stow.stowage == STOW_RELIC)
        return !sg_held_named(taker, item->prototype->name);
    return (stow.stowage == STOW_PACK && goes_straight_on(world, taker, stow.slot)) ||
           sg_has_room_for(world, taker, stow.stowage);
}

bool sg_has_room_for(const struct world *world, const struct entity *taker, enum stowage stowage)
{
    if (stowage != STOW_PACK && stowage != STOW_SKILL)
        return stowage != STOW_NEVER;
    return free_slots(world, taker, stowage) > 0;
}

void sg_give(struct world *world, struct entity *taker, struct entity *item, struct entity *giver)
{
    sg_place(world, item, NOWHERE);
    sg_entity_hold(taker, item);
    sg_settle(world, item);
    sg_send_take(world, item, &(struct take_event){.taker = taker, .giver = giver});
}

/* Armour has a drawback, which a player who only walked over it must hear of. The switch keeps
 * the messages of rules 1 as they were. */
static void tell_readied(struct world *world, const struct entity *gear)
{
    const char *description = sg_look(world, gear).description;
    sg_say(world, SG_TONE_PLAIN, "You ready it.");
    if (description && sg_stow(world, gear).slot == SG_SLOT_ARMOUR &&
        world->rules->worn_gear_takes_no_slot)
        sg_say(world, SG_TONE_PLAIN, "%s", description);
}

void sg_pick_up(struct world *world, struct entity *item)
{
    struct entity *player = world->player;
    enum stowage stowage = sg_stow(world, item).stowage;
    if (!sg_has_room(world, player, item)) {
        if (stowage == STOW_RELIC)
            sg_say(world, SG_TONE_PLAIN, "You have %s already.", sg_the(world, item).words);
        else if (stowage != STOW_NEVER)
            sg_say(world, SG_TONE_PLAIN, "You have no room for %s: take it to swap.",
                   sg_the(world, item).words);
        sg_drop(world, item, player->at);
        return;
    }
    /* Gold and crystals speak for themselves. */
    if (!sg_entity_has_trait(item, TRAIT_GOLD | TRAIT_CRYSTAL))
        sg_say(world, SG_TONE_GOOD, "You %s %s.", stowage == STOW_SKILL ? "learn" : "take",
               sg_the(world, item).words);
    sg_record(world, SG_EVENT_TAKE, NULL, player, (struct sg_event){.name = item->prototype->name});
    sg_give(world, player, item, NULL);
    if (item->worn && stowage == STOW_PACK)
        tell_readied(world, item);
}

static bool needs_asking(const struct world *world, const struct entity *item,
                         struct stow_query stow)
{
    const struct rules_spec *rules = world->rules;
    if (stow.stowage == STOW_SKILL && rules->slots_kept_free)
        return free_slots(world, world->player, STOW_SKILL) == 1 ||
               sg_held_named(world->player, item->prototype->name);
    if (stow.stowage != STOW_PACK)
        return false;
    if (stow.slot != SG_SLOT_NONE && rules->worn_gear_takes_no_slot)
        return !goes_straight_on(world, world->player, stow.slot);
    int slots = free_slots(world, world->player, STOW_PACK);
    return slots > 0 && slots <= rules->slots_kept_free;
}

struct phrase sg_gear_words(const struct world *world, const struct entity *gear)
{
    struct rating_query rating = {.user = world->player};
    sg_ask_rating(world, gear, &rating);
    enum sg_slot slot = sg_stow(world, gear).slot;
    if (slot == SG_SLOT_AMULET)
        return sg_the(world, gear);
    if (slot == SG_SLOT_ARMOUR)
        return sg_phrase("%.60s (armour %d)", sg_the(world, gear).words,
                         sg_stat(world, gear, STAT_ARMOUR, 0));
    if (rating.least == rating.most)
        return sg_phrase("%.60s (%d damage)", sg_the(world, gear).words, rating.most);
    return sg_phrase("%.60s (%d-%d damage)", sg_the(world, gear).words, rating.least, rating.most);
}

void sg_come_upon(struct world *world, struct entity *item)
{
    struct stow_query stow = sg_stow(world, item);
    if (!needs_asking(world, item, stow)) {
        sg_pick_up(world, item);
        return;
    }
    if (stow.slot == SG_SLOT_NONE)
        sg_say(world, SG_TONE_HINT, "You find %s; {use} takes it.", sg_the(world, item).words);
    else
        sg_say(world, SG_TONE_HINT, "You find %s, and have %s; {use} takes it.",
               sg_gear_words(world, item).words,
               sg_gear_words(world, sg_worn(world, world->player, stow.slot)).words);
    sg_drop(world, item, world->player->at);
    sg_send_drop(world, item, &(struct drop_event){world->player});
}

void sg_drop(struct world *world, struct entity *item, struct sg_point near)
{
    struct sg_point at = sg_room_for(world, item, near);
    sg_entity_hold(NULL, item);
    item->due = world->state.now + TURN;
    sg_place(world, item, sg_same_point(at, NOWHERE) ? world->player->at : at);
}

struct entity *sg_worn(const struct world *world, const struct entity *wearer, enum sg_slot slot)
{
    EACH (item, wearer->held)
        if ((*item)->worn && sg_stow(world, *item).slot == slot)
            return *item;
    return NULL;
}

struct entity *sg_held_named(const struct entity *holder, const char *name)
{
    EACH (item, holder->held)
        if (sg_same_name((*item)->prototype->name, name))
            return *item;
    return NULL;
}

struct entity *sg_held_with(const struct entity *holder, unsigned traits)
{
    EACH (item, holder->held)
        if (sg_entity_has_trait(*item, traits))
            return *item;
    return NULL;
}

int sg_count_held(const struct entity *holder, unsigned traits)
{
    int count = 0;
    EACH (item, holder->held)
        count += sg_entity_has_trait(*item, traits);
    return count;
}
