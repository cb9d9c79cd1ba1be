/* With monsters about, the careful bot previews all that it could do and takes the best. */
#include <limits.h>

#include "base/number.h"
#include "bot/appraise.h"
#include "bot/mind.h"

enum {
    ERRAND = 1,            /* the worth of getting on with the floor */
    FIRST_BLOW = 4,        /* of letting a monster walk up */
    CLOSING = 2,           /* of each step nearer to one that will not */
    KEEPSAKE = 6 * HEALTH, /* of an item that is still in the pack */
    LONGEST_STALEMATE = 8,
    TRUCE = 12,
    MOST_TARGETS = 4,
};

struct debate {
    struct bot *bot;
    const struct sg_thing *quarry; /* the monster to close with, or NULL */
    struct sg_command best;
    int worth;
    bool strikes;
};

static void put(struct debate *debate, struct sg_command command, int worth, bool strikes)
{
    if (worth <= debate->worth)
        return;
    command.confirmed = true;
    debate->best = command;
    debate->worth = worth;
    debate->strikes = strikes;
}

static void weigh(struct debate *debate, struct sg_command command, int bias)
{
    const struct sg_view *view = debate->bot->view;
    const struct sg_preview *preview = bot_foresee(debate->bot, command);
    if (!preview)
        return;
    if (debate->quarry)
        bias += CLOSING * (sg_steps_between(view->at, debate->quarry->at) -
                           sg_steps_between(preview->lands, debate->quarry->at));
    put(debate, command, bot_appraise(view, preview) + bias, preview->hit_count > 0);
}

static void weigh_at_foes(struct debate *debate, struct sg_command command, int bias)
{
    const struct sg_view *view = debate->bot->view;
    for (int i = 0, targets = 0; i < view->thing_count && targets < MOST_TARGETS; i++) {
        const struct sg_thing *thing = &view->things[i];
        if (bot_is_foe(thing) && (thing->awake || thing == debate->quarry)) {
            command.target = thing->at;
            weigh(debate, command, bias);
            targets++;
        }
    }
}

static void weigh_list(struct debate *debate, enum sg_list list, enum sg_verb verb, int bias)
{
    const struct sg_items *items = &debate->bot->view->lists[list];
    for (int i = 0; i < items->count; i++) {
        const struct sg_item *item = &items->items[i];
        struct sg_command command = {.verb = verb, .index = i};
        if (item->slot != SG_SLOT_NONE || !item->ready)
            continue;
        if (item->aimed)
            weigh_at_foes(debate, command, bias);
        else
            weigh(debate, command, bias);
    }
}

static void weigh_footwork(struct debate *debate)
{
    const struct sg_view *view = debate->bot->view;
    bool pressed = bot_danger_at(view, view->at) > 0;
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
        unsigned flags = bot_flags_at(view, sg_step(view->at, direction));
        if (flags & SG_CREATURE || !(flags & (SG_WALL | SG_PIT | SG_LOCKED)))
            weigh(debate, (struct sg_command){.verb = SG_MOVE, .direction = direction}, 0);
        if (pressed || debate->quarry)
            weigh(debate, (struct sg_command){.verb = SG_ROLL, .direction = direction},
                  debate->quarry && debate->quarry->threat ? HEALTH : 0);
    }
}

static void weigh_errand(struct debate *debate)
{
    struct bot *bot = debate->bot;
    if (debate->worth < ERRAND && bot_roam(bot))
        put(debate, bot->command, ERRAND - bot_danger_at(bot->view, bot_next_cell(bot)), false);
}

/* Monsters that keep their distance and do no harm are not worth the sand. */
static const struct sg_thing *choose_quarry(const struct bot *bot)
{
    const struct sg_view *view = bot->view;
    bool hunting = bot->explored && view->crystals < view->crystals_needed;
    for (int i = 0; i < view->thing_count && view->turn >= bot->truce_ends; i++) {
        const struct sg_thing *thing = &view->things[i];
        bool near = thing->awake && sg_steps_between(view->at, thing->at) <= 2;
        if (bot_is_foe(thing) && thing->max_hp && (hunting || near || thing->threat))
            return thing;
    }
    return NULL;
}

static bool all_is_calm(const struct sg_view *view)
{
    for (int i = 0; i < view->thing_count; i++)
        if (bot_is_foe(&view->things[i]))
            return false;
    return !(bot_flags_at(view, view->at) & SG_MARKED);
}

bool bot_fight(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    if (all_is_calm(view))
        return false;
    struct debate debate = {.bot = bot, .quarry = choose_quarry(bot), .worth = INT_MIN};
    bool oncoming = debate.quarry && !debate.quarry->threat && bot->stalemate < 2 &&
                    sg_steps_between(view->at, debate.quarry->at) == 2;
    weigh(&debate, (struct sg_command){.verb = SG_WAIT}, oncoming ? FIRST_BLOW : 0);
    weigh_footwork(&debate);
    weigh_at_foes(&debate, (struct sg_command){.verb = SG_FIRE}, 0);
    weigh_list(&debate, SG_SKILLS, SG_SKILL, 0);
    weigh_list(&debate, SG_PACK, SG_USE, -KEEPSAKE * view->hp / view->max_hp);
    weigh_errand(&debate);

    bot->stalemate = debate.strikes || !debate.quarry ? 0 : bot->stalemate + 1;
    if (bot->stalemate > LONGEST_STALEMATE)
        bot->truce_ends = view->turn + TRUCE;
    bot->command = debate.best;
    return debate.worth > INT_MIN;
}

bool bot_bump(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        struct sg_command blow = {SG_MOVE, .direction = sg_direction_to(view->at, thing->at)};
        if (!bot_is_foe(thing) || !thing->max_hp)
            continue;
        if (sg_steps_between(view->at, thing->at) == 1 && bot_try(bot, blow))
            return true;
        if (bot->explored && view->crystals < view->crystals_needed)
            return bot_push_towards(bot, thing->at);
    }
    return false;
}
