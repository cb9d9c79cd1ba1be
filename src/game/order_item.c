/* Shooting, skills, the pack and shops. */
#include "game/copy.h"
#include "game/lists.h"
#include "game/shops.h"
#include "game/state.h"
#include "world/ask.h"
#include "world/carry.h"
#include "world/harm.h"
#include "world/log.h"
#include "world/phrase.h"
#include "world/rule.h"

static void unleash(struct sg_game *game, const struct order *order)
{
    struct world *world = game->world;
    bool used = order->command.verb == SG_SKILL || order->command.verb == SG_USE;
    if (used)
        sg_say(world, SG_TONE_PLAIN, "You use %s.", sg_the(world, order->subject).words);
    sg_unleash(world, world->player, order->subject, &order->volley);
    if (used)
        sg_notice_event(world, world->player,
                        (struct notice_event){.occasion = ON_USE,
                                              .other = order->subject,
                                              .at = order->volley.aim.target == TARGET_SELF
                                                        ? world->player->at
                                                        : order->command.target});
}

/* Its rules do not count, since they may not go off. */
static bool hurts(const struct entity *ability)
{
    EACH (part, ability->prototype->parts)
        if (part->type->traits & TRAIT_HURTS)
            return true;
    return false;
}

/* Tries the order's ability out on a copy, to see where it leaves the player. Returns whether it
 * did anything. */
static bool rehearse(const struct sg_game *game, struct order *order)
{
    /* A copy of the floor costs more than the rest of a turn. A confirmed blow has no use for one,
     * and for a blow at what is in sight, what the player knows will do. */
    const struct entity *target =
        order->volley.cells.count ? sg_volley_target(game->world, &order->volley, 0) : NULL;
    bool is_blow = target && sg_is_creature(target) && hurts(order->subject);
    if (is_blow && order->command.confirmed)
        return true;
    bool in_sight = is_blow && order->command.verb == SG_MOVE && sg_witnessed(game->world, target);
    struct world *after =
        in_sight ? sg_known_world(game, TRIAL_REACH) : sg_world_clone(game->world);
    bool worked = sg_rehearse(after, order->subject, order->volley, LUCK_WORST);
    order->lands = after->player->at;
    const struct entity *hazard = sg_hazard_at(after, order->lands);
    if (hazard && after->rules->exact_hazard_warnings && order->command.verb == SG_MOVE &&
        !sg_cell_is(game->world, order->lands, CELL_HAZARD))
        sg_question(order, "Strike, and risk %s at your feet?", sg_the(after, hazard).words);
    sg_world_free(after);
    return worked;
}

void sg_judge_ability(struct sg_game *game, struct order *order, struct entity *ability,
                      struct sg_point at)
{
    const struct world *world = game->world;
    struct aim_query aim = sg_aim(world, world->player, ability);
    const char *fault = aim.refusal ? aim.refusal : sg_aim_fault(world, &aim, at);
    if (fault) {
        sg_refuse(order, "%s", fault);
        return;
    }
    order->subject = ability;
    order->volley = sg_volley(world, &aim, at);
    order->energy = aim.energy;
    order->carry_out = unleash;
    sg_takes(game, order, aim.time);
    if (!rehearse(game, order))
        sg_refuse(order, "That would have no effect.");
    else if (world->rules->exact_hazard_warnings && !sg_same_point(order->lands, world->player->at))
        sg_warn_of_hazard(game, order);
}

void sg_judge_fire(struct sg_game *game, struct order *order)
{
    struct entity *weapon = sg_worn(game->world, game->world->player, SG_SLOT_RANGED);
    if (weapon)
        sg_judge_ability(game, order, weapon, order->command.target);
    else
        sg_refuse(order, "You have no ranged weapon in hand.");
}

/* Finds the subject that the command's index means, or refuses. */
static bool choose(const struct sg_game *game, struct order *order, enum sg_list list)
{
    static const char *const lacks[SG_LISTS] = {[SG_PACK] = "You have no such item.",
                                                [SG_SKILLS] = "You have no such skill.",
                                                [SG_OFFERS] = "No such thing is on offer here."};
    order->subject = sg_listed(game, list, order->command.index);
    if (!order->subject)
        sg_refuse(order, "%s", lacks[list]);
    return order->subject != NULL;
}

void sg_judge_skill(struct sg_game *game, struct order *order)
{
    if (choose(game, order, SG_SKILLS))
        sg_judge_ability(game, order, order->subject, order->command.target);
}

static void change_gear(struct sg_game *game, const struct order *order)
{
    struct world *world = game->world;
    struct entity *item = order->subject;
    struct entity *old = sg_worn(world, world->player, sg_stow(world, item).slot);
    bool putting_on = !item->worn;
    if (old)
        old->worn = false;
    item->worn = putting_on;
    sg_say(world, SG_TONE_PLAIN, "You %s %s.", item->worn ? "ready" : "put away",
           sg_the(world, item).words);
}

static void refuse_if_bound(const struct world *world, struct order *order,
                            const struct entity *gear)
{
    if (gear && gear->worn && sg_stow(world, gear).bound)
        sg_refuse(order, "%s will not come off.", sg_the(world, gear).words);
}

void sg_judge_use(struct sg_game *game, struct order *order)
{
    if (!choose(game, order, SG_PACK))
        return;
    struct stow_query stow = sg_stow(game->world, order->subject);
    if (stow.slot != SG_SLOT_NONE) {
        order->carry_out = change_gear;
        sg_takes(game, order, TURN);
        if (order->subject->worn && game->world->rules->worn_gear_takes_no_slot &&
            !sg_has_room_for(game->world, game->world->player, STOW_PACK))
            sg_refuse(order, "Your pack is full: drop something first.");
        refuse_if_bound(game->world, order, sg_worn(game->world, game->world->player, stow.slot));
    } else if (stow.usable) {
        sg_judge_ability(game, order, order->subject, order->command.target);
    } else {
        sg_refuse(order, "You can find no use for %s.", sg_the(game->world, order->subject).words);
    }
}

static void drop(struct sg_game *game, const struct order *order)
{
    struct world *world = game->world;
    sg_say(world, SG_TONE_PLAIN, "You drop %s.", sg_the(world, order->subject).words);
    sg_drop(world, order->subject, world->player->at);
    sg_send_drop(world, order->subject, &(struct drop_event){world->player});
}

void sg_judge_drop(struct sg_game *game, struct order *order)
{
    if (choose(game, order, SG_PACK))
        refuse_if_bound(game->world, order, order->subject);
    order->carry_out = drop;
    sg_takes(game, order, TURN);
}

static void forget(struct sg_game *game, const struct order *order)
{
    sg_say(game->world, SG_TONE_PLAIN, "You forget %s.", sg_the(game->world, order->subject).words);
    sg_dissolve(game->world, order->subject);
}

void sg_judge_forget(struct sg_game *game, struct order *order)
{
    order->carry_out = forget;
    if (choose(game, order, SG_SKILLS))
        sg_question(order, "Forget %s for good?", sg_the(game->world, order->subject).words);
}

static void need_room(const struct world *world, struct order *order)
{
    if (sg_has_room(world, world->player, order->subject))
        return;
    enum stowage stowage = sg_stow(world, order->subject).stowage;
    sg_refuse(order, stowage == STOW_SKILL   ? "You can hold no more skills: forget one first."
                     : stowage == STOW_RELIC ? "You have such a relic already."
                                             : "Your pack is full: drop something first.");
}

static void take(struct sg_game *game, const struct order *order)
{
    sg_pick_up(game->world, order->subject);
}

void sg_judge_take(struct sg_game *game, struct order *order)
{
    const struct world *world = game->world;
    /* What the player dropped comes last, so that dropping and taking swaps two things. */
    EACH_IN_CELL (thing, world, world->player->at)
        if (thing != world->player && sg_stow(world, thing).stowage != STOW_NEVER &&
            (!order->subject || sg_look(world, thing).flags & SG_LOOT))
            order->subject = thing;
    order->carry_out = take;
    sg_takes(game, order, TURN);
    if (order->subject)
        need_room(world, order);
    else
        sg_refuse(order, "There is nothing here to take.");
}

void sg_judge_take_item(struct sg_game *game, struct order *order)
{
    order->subject =
        order->command.index < 0 ? NULL : sg_in_pile(game->world, order->command.index);
    order->carry_out = take;
    sg_takes(game, order, TURN);
    if (order->subject)
        need_room(game->world, order);
    else
        sg_refuse(order, "There is no such thing here to take.");
}

static void buy(struct sg_game *game, const struct order *order)
{
    sg_sell(game->world, order->subject);
}

void sg_judge_buy(struct sg_game *game, struct order *order)
{
    if (!choose(game, order, SG_OFFERS))
        return;
    const struct world *world = game->world;
    int price_ms = sg_price_of(world, order->subject).ms;
    order->carry_out = buy;
    order->sand_ms = game->mode->clock == CLOCK_NONE ? 0 : price_ms;
    if (sg_stow(world, order->subject).stowage == STOW_POCKET) /* it may act as it is taken */
        order->volley = sg_volley(
            world, &(struct aim_query){.user = world->player, .target = TARGET_SELF}, NOWHERE);
    if (order->volley.cells.count && !rehearse(game, order))
        sg_refuse(order, "You have no need of that.");
    else if (sg_can_afford(game, order->subject))
        need_room(world, order);
    else if (world->state.sand_ms < 0 && (price_ms || sg_spare_crystals(game) > 0))
        sg_refuse(order, "Nothing is sold to a debtor.");
    else if (price_ms)
        sg_refuse(order, "That costs %s, and you have less.", sg_seconds(price_ms).words);
    else
        sg_refuse(order, "That costs a spare crystal.");
}
