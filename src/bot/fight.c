/* With monsters about, the careful bot previews all that it could do and takes the best. */
#include <limits.h>

#include "base/hash.h"
#include "base/number.h"
#include "bot/appraise.h"
#include "bot/state.h"

enum {
    ERRAND = 1,            /* the worth of getting on with the floor */
    CLOSING = 2,           /* of each step nearer to a monster */
    FIRST_BLOW = 4,        /* of letting it walk up instead */
    FLANKING = HEALTH,     /* of each eighth of a circle round one that blocks */
    KEEPSAKE = 6 * HEALTH, /* of an item that is still in the pack */
    GAMBLE = 7 * HEALTH,   /* of trying an item whose effect cannot be foreseen */
    LONGEST_LURK = 2,
    PATIENCE = 12,
    MOST_RESTLESS = 50,
    MOST_TARGETS = 4,
};

struct debate {
    struct bot *bot;
    const struct sg_thing *quarry; /* the monster to close with, or NULL */
    bool blocked;                  /* it is within reach, but a blow from here would do nothing */
    struct sg_command best;
    int worth;
    bool wounds;
};

static void put(struct debate *debate, struct sg_command command, int worth, bool wounds)
{
    if (worth <= debate->worth)
        return;
    command.confirmed = true;
    debate->best = command;
    debate->worth = worth;
    debate->wounds = wounds;
}

/* Circling always goes clockwise, or one step would undo the last. */
static int worth_of_position(const struct debate *debate, struct sg_point to)
{
    struct sg_point from = debate->bot->view->at, quarry = debate->quarry->at;
    int gap = sg_steps_between(to, quarry);
    if (!debate->blocked)
        return CLOSING * (sg_steps_between(from, quarry) - gap);
    int eighths = (int)sg_turn(sg_direction_to(quarry, to), -(int)sg_direction_to(quarry, from));
    if (gap == 1 ? eighths > 0 && eighths < 6 : gap == 2 && eighths > 2 && eighths < 6)
        return FLANKING * sg_min(eighths, SG_DIRECTIONS - eighths);
    return gap > 1 ? CLOSING : 0;
}

/* The guess is that what is thrown is best kept well away, and what is drunk gives energy. */
static bool is_time_to_gamble(const struct sg_view *view, const struct sg_command *command)
{
    return view->lists[SG_PACK].items[command->index].aimed
               ? sg_steps_between(view->at, command->target) > 2
               : bot_is_beset(view) && 4 * view->energy < view->max_energy;
}

static void weigh(struct debate *debate, struct sg_command command, int bias)
{
    const struct sg_view *view = debate->bot->view;
    const struct sg_preview *preview = bot_foresee(debate->bot, command);
    if (!preview)
        return;
    if (debate->quarry)
        bias += worth_of_position(debate, preview->lands);
    if (command.verb == SG_USE && bot_is_gamble(view, preview) && is_time_to_gamble(view, &command))
        bias += GAMBLE;
    put(debate, command, bot_appraise(view, preview) + bias,
        debate->quarry && bot_wounds(preview, debate->quarry));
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

/* The sand runs through a stand-off too, so in time any risk is better than more of it. */
static bool weigh_errand(struct debate *debate)
{
    struct bot *bot = debate->bot;
    int overdue = sg_max(bot->restless - PATIENCE, 0), worth = ERRAND + overdue * overdue;
    int to_beat = debate->worth;
    if (to_beat < worth && !debate->wounds && (bot_shop(bot) || bot_roam(bot)))
        put(debate, bot->command, worth - bot_danger_at(bot->view, bot_next_cell(bot)), false);
    return debate->worth > to_beat;
}

static uint64_t kind_of(const struct sg_thing *thing)
{
    return sg_hash_string(HASH_START, thing->name);
}

/* Monsters that keep their distance and do no harm are not worth the sand. */
static const struct sg_thing *choose_quarry(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    bool hunting = bot->explored && view->crystals < view->crystals_needed;
    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        if (!bot_is_foe(thing) || !thing->max_hp)
            continue;
        int gap = sg_steps_between(view->at, thing->at);
        if (gap > 1 && thing->threat)
            bot->grudge = kind_of(thing);
        if (hunting || (thing->awake && (gap <= 2 || kind_of(thing) == bot->grudge)))
            return thing;
    }
    return NULL;
}

static bool all_is_calm(const struct sg_view *view)
{
    for (int i = 0; i < view->thing_count; i++)
        if (bot_is_foe(&view->things[i]))
            return false;
    return !(bot_flags_at(view, view->at) & (SG_MARKED | SG_HAZARD));
}

static struct sg_command blow_at(const struct sg_view *view, const struct sg_thing *foe)
{
    return (struct sg_command){SG_MOVE, .direction = sg_direction_to(view->at, foe->at)};
}

static struct debate open_debate(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    const struct sg_thing *quarry = choose_quarry(bot);
    int gap = quarry ? sg_steps_between(view->at, quarry->at) : 0;
    const struct sg_preview *blow = gap == 1 ? bot_foresee(bot, blow_at(view, quarry)) : NULL;
    struct debate debate = {bot, quarry, blow && !bot_wounds(blow, quarry), .worth = INT_MIN};
    bot->lurked = gap == 2 ? bot->lurked + 1 : 0;
    bool oncoming =
        gap == 2 && quarry->awake && kind_of(quarry) != bot->grudge && bot->lurked <= LONGEST_LURK;
    weigh(&debate, (struct sg_command){.verb = SG_WAIT}, oncoming ? FIRST_BLOW : 0);
    return debate;
}

bool bot_fight(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    bot->restless -= bot->restless > 0;
    if (all_is_calm(view))
        return false;
    struct debate debate = open_debate(bot);
    weigh_footwork(&debate);
    weigh_at_foes(&debate, (struct sg_command){.verb = SG_FIRE}, 0);
    weigh_list(&debate, SG_SKILLS, SG_SKILL, 0);
    weigh_list(&debate, SG_PACK, SG_USE, -KEEPSAKE * view->hp / view->max_hp);
    if (!weigh_errand(&debate))
        bot->restless = debate.wounds ? 0 : sg_min(bot->restless + 3, MOST_RESTLESS);
    bot->command = debate.best;
    return debate.worth > INT_MIN;
}

bool bot_bump(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        if (!bot_is_foe(thing) || !thing->max_hp)
            continue;
        if (sg_steps_between(view->at, thing->at) == 1 && bot_try(bot, blow_at(view, thing)))
            return true;
        if (bot->explored && view->crystals < view->crystals_needed)
            return bot_push_towards(bot, thing->at);
    }
    return false;
}
