#include "world/carry.h"

#include "base/names.h"
#include "world/ask.h"
#include "world/build.h"
#include "world/move.h"
#include "world/news.h"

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
    enum stowage stowage = sg_stow(world, item).stowage;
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
    sg_send_take(world, item, &(struct take_event){taker, giver});
}

void sg_pick_up(struct world *world, struct entity *item)
{
    struct entity *player = world->player;
    enum stowage stowage = sg_stow(world, item).stowage;
    if (!sg_has_room(world, player, item)) {
        if (stowage != STOW_NEVER)
            sg_say(world, SG_TONE_PLAIN, "You have no room for %s: drop something, and take it.",
                   sg_the(world, item).words);
        sg_drop(world, item, player->at);
        return;
    }
    /* Gold and crystals speak for themselves. */
    if (!sg_entity_has_trait(item, TRAIT_GOLD | TRAIT_CRYSTAL))
        sg_say(world, SG_TONE_GOOD, "You %s %s.", stowage == STOW_SKILL ? "learn" : "take",
               sg_the(world, item).words);
    sg_give(world, player, item, NULL);
    if (item->worn && stowage == STOW_PACK)
        sg_say(world, SG_TONE_PLAIN, "You ready it.");
}

void sg_drop(struct world *world, struct entity *item, struct sg_point near)
{
    struct sg_point at = sg_room_for(world, item, near);
    sg_entity_hold(NULL, item);
    item->due = world->tally.now + TURN;
    sg_place(world, item, sg_same_point(at, NOWHERE) ? world->player->at : at);
}

bool sg_resists(const struct world *world, const struct entity *target, const char *status)
{
    return !sg_is_creature(target) ||
           sg_ask_resist(world, target, &(struct resist_query){status}) == EAT;
}

void sg_afflict(struct world *world, struct entity *target, const char *status,
                struct entity *giver)
{
    if (target->doomed || sg_resists(world, target, status))
        return;
    struct entity *old = sg_held_named(target, status);
    if (old) {
        memcpy(old->data, old->prototype->data, old->prototype->size);
        sg_send_take(world, old, &(struct take_event){target, giver});
        return;
    }
    struct entity *fresh = sg_spawn_named(world, status);
    if (!fresh)
        return;
    if (sg_witnessed(world, target) && sg_stow(world, fresh).stowage == STOW_STATUS)
        sg_say(world, SG_TONE_PLAIN, "%s %s.", sg_does(world, target, "are").words,
               sg_look(world, fresh).label);
    sg_give(world, target, fresh, giver);
}

void sg_describe_status(const struct world *world, const char *status,
                        struct describe_query *describe)
{
    /* A status that gives statuses could be described for ever. */
    struct entity *specimen = world->dispatcher->depth < 3 ? sg_specimen(world, status) : NULL;
    if (!specimen)
        return;
    struct look_query look = sg_look(world, specimen);
    sg_add_line(describe->lines, "%s: %s", look.label, look.description ? look.description : "");
    sg_ask_describe(world, specimen, describe);
    free(specimen);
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
