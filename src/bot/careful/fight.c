/* With monsters about, the careful bot previews all that it could do and takes the best. */
#include <limits.h>

#include "base/hash.h"
#include "base/number.h"
#include "bot/careful/appraise.h"
#include "bot/state.h"
#include "command/target.h"

enum {
    PROGRESS = 1,           /* the worth of walking on with the floor */
    CLOSING = 2,            /* of each step nearer to a monster */
    FIRST_BLOW = 4,         /* of waiting for it to walk up, and so striking first */
    FLANKING = HEALTH,      /* of each eighth of a circle round one whose shield blocks */
    KEPT_ITEM = 6 * HEALTH, /* of keeping an item for later */
    GAMBLE = 7 * HEALTH,    /* of trying an item whose effect cannot be foreseen */
    LONGEST_AMBUSH = 2,
    PATIENCE = 12,
    MOST_STALLED = 50,
    MOST_TARGETS = 4,
};

struct choice {
    struct bot *bot;
    const struct sg_thing *prey; /* the monster to go after, or NULL */
    bool blocked;                /* it is adjacent, but a blow from this side would do nothing */
    struct sg_command best;
    int worth;
    bool wounds; /* the best command would wound the prey */
};

static void consider(struct choice *choice, struct sg_command command, int worth, bool wounds)
{
    if (worth <= choice->worth)
        return;
    command.confirmed = true;
    choice->best = command;
    choice->worth = worth;
    choice->wounds = wounds;
}

/* Circling always goes clockwise, or one step would undo the last. */
static int worth_of_position(const struct choice *choice, struct sg_point to)
{
    struct sg_point from = choice->bot->view->at, prey = choice->prey->at;
    int gap = sg_steps_between(to, prey);
    if (!choice->blocked)
        return CLOSING * (sg_steps_between(from, prey) - gap);
    int eighths = (int)sg_turn(sg_direction_to(prey, to), -(int)sg_direction_to(prey, from));
    if (gap == 1 ? eighths > 0 && eighths < 6 : gap == 2 && eighths > 2 && eighths < 6)
        return FLANKING * sg_min(eighths, SG_DIRECTIONS - eighths);
    return gap > 1 ? CLOSING : 0;
}

/* For an item whose preview shows nothing. It guesses that one that is aimed lays a hazard, which
 * should land well away, and that any other gives energy. */
static bool is_time_to_gamble(const struct sg_view *view, const struct sg_command *command)
{
    return view->lists[SG_PACK].items[command->index].aimed
               ? sg_steps_between(view->at, command->target) > 2
               : bot_has_foe_beside(view) && 4 * view->energy < view->max_energy;
}

static void weigh_preview(struct choice *choice, struct sg_command command,
                          const struct sg_preview *preview, int bias)
{
    const struct sg_view *view = choice->bot->view;
    if (choice->prey)
        bias += worth_of_position(choice, preview->lands);
    if (choice->bot->wary)
        bias -= 2 * HEALTH * preview->threat;
    if (command.verb == SG_USE && bot_shows_no_effect(view, preview) &&
        is_time_to_gamble(view, &command))
        bias += GAMBLE;
    consider(choice, command, bot_appraise(view, preview) + bias,
             choice->prey && bot_wounds(preview, choice->prey));
}

static void weigh(struct choice *choice, struct sg_command command, int bias)
{
    const struct sg_preview *preview = bot_preview(choice->bot, command);
    if (preview)
        weigh_preview(choice, command, preview, bias);
}

static void weigh_at_foes(struct choice *choice, struct sg_command command, int bias)
{
    const struct sg_view *view = choice->bot->view;
    for (int i = 0, targets = 0; i < view->thing_count && targets < MOST_TARGETS; i++) {
        const struct sg_thing *thing = &view->things[i];
        if (bot_is_foe(thing) && (thing->awake || thing == choice->prey)) {
            command.target = thing->at;
            weigh(choice, command, bias);
            targets++;
        }
    }
}

static void weigh_list(struct choice *choice, enum sg_list list, enum sg_verb verb, int bias)
{
    const struct sg_items *items = &choice->bot->view->lists[list];
    for (int i = 0; i < items->count; i++) {
        const struct sg_item *item = &items->items[i];
        struct sg_command command = {.verb = verb, .index = i};
        if (item->slot != SG_SLOT_NONE || !item->ready)
            continue;
        if (item->aimed)
            weigh_at_foes(choice, command, bias);
        else
            weigh(choice, command, bias);
    }
}

static bool can_shoot(const struct sg_view *view)
{
    const struct sg_item *weapon = target_ranged_weapon(view);
    return weapon && weapon->ready;
}

/* A long weapon may strike a foe that is not adjacent. */
static bool faces_a_foe(const struct sg_view *view, enum sg_direction direction)
{
    struct sg_point next = sg_step(view->at, direction);
    return (view_cell(view, next).flags | view_cell(view, sg_step(next, direction)).flags) &
           SG_HOSTILE;
}

static void weigh_blows(struct choice *choice)
{
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++)
        if (faces_a_foe(choice->bot->view, direction))
            weigh(choice, (struct sg_command){.verb = SG_MOVE, .direction = direction}, 0);
}

/* Previews are slow, so a step or a roll is only previewed if it could beat the best so far. */
static void weigh_steps_and_rolls(struct choice *choice)
{
    const struct sg_view *view = choice->bot->view;
    const struct sg_thing *prey = choice->prey;
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
        struct sg_point to = sg_step(view->at, direction);
        if ((prey ? worth_of_position(choice, to) : 0) > choice->worth &&
            !(view_cell(view, to).flags & (SG_WALL | SG_PIT | SG_LOCKED)))
            weigh(choice, (struct sg_command){.verb = SG_MOVE, .direction = direction}, 0);
    }
    int bias = prey && prey->threat ? HEALTH : 0;
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++)
        if (choice->blocked || bias > choice->worth)
            weigh(choice, (struct sg_command){.verb = SG_ROLL, .direction = direction}, bias);
}

/* A stand-off costs sand, so the longer one lasts, the more risk is taken to walk on. */
static bool weigh_walking_on(struct choice *choice)
{
    struct bot *bot = choice->bot;
    int overdue = sg_max(bot->stalled - PATIENCE, 0), worth = PROGRESS + overdue * overdue;
    int to_beat = choice->worth;
    if (to_beat < worth && !choice->wounds && (bot_shop(bot) || bot_roam(bot)))
        consider(choice, bot->command, worth - bot_danger_after(bot->view, bot->preview), false);
    return choice->worth > to_beat;
}

static uint64_t kind_of(const struct sg_thing *thing)
{
    return sg_hash_string(HASH_START, thing->name);
}

/* A monster that keeps its distance is left alone, unless it shoots or may hold a crystal. */
static const struct sg_thing *choose_prey(struct bot *bot)
{
    const struct sg_view *view = bot->view;

    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        if (!bot_is_foe(thing) || !thing->max_hp)
            continue;
        int gap = sg_steps_between(view->at, thing->at);
        if (gap > 1 && thing->threat)
            bot->ranged_kind = kind_of(thing);
        if (bot_must_hunt(bot, thing) ||
            (thing->awake && (gap <= 2 || kind_of(thing) == bot->ranged_kind)))
            return thing;
    }
    return NULL;
}

static struct choice start_choice(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    const struct sg_thing *prey = choose_prey(bot);
    int gap = prey ? sg_steps_between(view->at, prey->at) : 0;
    const struct sg_preview *blow = gap == 1 ? bot_preview(bot, bot_blow_at(view, prey)) : NULL;
    struct choice choice = {bot, prey, blow && !bot_wounds(blow, prey), .worth = INT_MIN};
    bot->ambush_turns = gap == 2 ? bot->ambush_turns + 1 : 0;
    bool oncoming = gap == 2 && prey->awake && kind_of(prey) != bot->ranged_kind &&
                    bot->ambush_turns <= LONGEST_AMBUSH;
    struct sg_preview wait = {
        .lands = view->at, .threat = view->threat, .in_peril = view->in_peril};
    weigh_preview(&choice, (struct sg_command){.verb = SG_WAIT}, &wait, oncoming ? FIRST_BLOW : 0);
    return choice;
}

bool bot_fight(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    bot->stalled -= bot->stalled > 0;
    bot->wary -= bot->wary > 0;
    if (bot_is_calm(view))
        return false;
    struct choice choice = start_choice(bot);
    weigh_blows(&choice);
    if (can_shoot(view))
        weigh_at_foes(&choice, (struct sg_command){.verb = SG_FIRE}, 0);
    weigh_list(&choice, SG_SKILLS, SG_SKILL, 0);
    weigh_list(&choice, SG_PACK, SG_USE, -KEPT_ITEM * view->hp / view->max_hp);
    weigh_steps_and_rolls(&choice);
    if (!weigh_walking_on(&choice))
        bot->stalled = choice.wounds ? 0 : sg_min(bot->stalled + 3, MOST_STALLED);
    const struct sg_preview *best =
        view->in_peril && view->power_count ? bot_preview(bot, choice.best) : NULL;
    if (best && best->in_peril && bot_call_on_the_glass(bot))
        return true;
    bot->command = choice.best;
    return choice.worth > INT_MIN;
}
