#include "world/carry.h"

#include "base/names.h"
#include "world/ask.h"
#include "world/messages.h"
#include "world/move.h"

void sg_settle(struct world *world, struct entity *item)
{
    if (!sg_is_creature(item->holder))
        return;
    struct stow_query stow = sg_stow(world, item);
    if (stow.slot != SG_SLOT_NONE)
        item->worn = !sg_worn(world, item->holder, stow.slot);
    else
        item->worn = stow.stowage >= STOW_SKILL;
}

bool sg_has_room(const struct world *world, const struct entity *taker, const struct entity *item)
{
    return sg_has_room_for(world, taker, sg_stow(world, item).stowage);
}

bool sg_has_room_for(const struct world *world, const struct entity *taker, enum stowage stowage)
{
    if (stowage != STOW_PACK && stowage != STOW_SKILL)
        return stowage != STOW_NEVER;
    struct vitals_query vitals = sg_vitals(world, taker);
    int room = stowage == STOW_PACK ? vitals.pack_slots : vitals.skill_slots;
    EACH (held, taker->held)
        room -= sg_stow(world, *held).stowage == stowage;
    return room > 0;
}

void sg_give(struct world *world, struct entity *taker, struct entity *item, struct entity *giver)
{
    sg_place(world, item, NOWHERE);
    sg_entity_hold(taker, item);
    sg_settle(world, item);
    sg_send_take(world, item, &(struct take_event){.taker = taker, .giver = giver});
}

void sg_pick_up(struct world *world, struct entity *item)
{
    struct entity *player = world->player;
    enum stowage stowage = sg_stow(world, item).stowage;
    if (!sg_has_room(world, player, item)) {
        if (stowage != STOW_NEVER)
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
        sg_say(world, SG_TONE_PLAIN, "You ready it.");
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
