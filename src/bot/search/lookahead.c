/* The search of a fight. A plan is a few chosen actions, and is judged by playing on from them by
 * habit. The best plans are made one action longer for as long as the fight looks costly. */
#include <limits.h>

#include "base/number.h"
#include "bot/budget.h"
#include "bot/search/state.h"
#include "bot/search/worth.h"
#include "command/cell.h"

enum {
    HORIZON = 7,       /* actions that are played in all */
    SHORTEST_LOOK = 3, /* or this many, if no foe is left */
    LONGEST_PLAN = 3,
    MOST_TARGETS = 3,
    KEPT_PLANS = 4,
    OFF_ROUTE_STEPS = 10,
    PERIL_COST = 60000,     /* of a first action that the worst rolls would make fatal */
    REPRIEVE_WORTH = 10000, /* of each action by which a death is put off */
    PRUNING_MARGIN = 1000,
    MOST_FOE_PERCENT = 400,
    RUSE_STEP_WORTH = 3 * TURN_WORTH,
};

/* By the length that plans have reached: how many of the best are made longer, and how much the
 * very best must lose for that to be done. */
static const struct {
    int width, loss;
} effort[LONGEST_PLAN] = {{1, 1500}, {2, 6000}, {2, 15000}};

struct plan {
    struct sg_command commands[LONGEST_PLAN];
    int length;
    enum habit habit;
    struct sg_command first; /* commands[0], or what the habit began with */
    int worth;
    int loss; /* the worth of the health that it loses */
};

struct lookahead {
    struct searcher *searcher;
    struct playout root;
    int step_worth;
    int foe_percent;               /* monsters cost more when health is dear */
    bool prunes;                   /* playouts may be cut short */
    bool may_walk;                 /* walking on is not clearly worse than fighting */
    bool may_flee;                 /* fighting by habit would cost dearly */
    struct plan plans[KEPT_PLANS]; /* the best first; no two begin alike */
    int plan_count;
};

typedef VEC(struct sg_command) command_list;

static bool same_command(const struct sg_command *a, const struct sg_command *b)
{
    return a->verb == b->verb && a->direction == b->direction && a->index == b->index &&
           sg_same_point(a->target, b->target);
}

/* A copy lacks what is out of sight, such as servants that count against a skill's limit. */
static bool may_begin_with(const struct searcher *searcher, const struct sg_command *command)
{
    const struct sg_command *regretted = search_regretted(searcher);
    if (regretted && same_command(command, regretted))
        return false;
    return command->verb != SG_SKILL ||
           searcher->view->lists[SG_SKILLS].items[command->index].ready;
}

static void keep(struct lookahead *look, const struct plan *plan)
{
    if (!may_begin_with(look->searcher, &plan->first))
        return;
    int place = 0;
    while (place < look->plan_count && !same_command(&look->plans[place].first, &plan->first))
        place++;
    if (place == look->plan_count && place < KEPT_PLANS)
        look->plan_count++;
    else if (plan->worth <= look->plans[place -= place == KEPT_PLANS].worth)
        return;
    for (; place && look->plans[place - 1].worth < plan->worth; place--)
        look->plans[place] = look->plans[place - 1];
    look->plans[place] = *plan;
}

static int steps_left(const struct lookahead *look, struct sg_point at)
{
    const struct route *route = look->root.route;
    return route ? sg_min(route_steps(route, at),
                          route_steps(route, look->root.glance.at) + OFF_ROUTE_STEPS)
                 : 0;
}

static bool can_leave(const struct sg_view *view, const struct sg_glance *glance)
{
    return glance->state == SG_WON ||
           (glance->state == SG_PLAYING && view_cell(view, glance->at).flags & SG_STAIRS &&
            glance->crystals >= view->crystals_needed);
}

static int worth_of_end(const struct lookahead *look, const struct playout *playout)
{
    const struct sg_view *view = look->searcher->view;
    const struct sg_glance *glance = &playout->glance;
    int worth = worth_of_character(glance) - look->step_worth * steps_left(look, glance->at);
    if (view->clock != SG_CLOCK_TURNS)
        worth -= TURN_WORTH * playout->actions;
    if (glance->state == SG_LOST)
        worth += REPRIEVE_WORTH * playout->actions;
    else if (glance->here == SG_FOOTING_UNSAFE)
        worth -= 3 * HEALTH_WORTH;
    if (look->searcher->notes.stalemate.ruse_left)
        return worth;
    return can_leave(view, glance) ? worth : worth - cost_of_foes(glance) / 100 * look->foe_percent;
}

/* Whether it has already lost too much to match the best plan, even with every foe dead. */
static bool is_beaten(const struct lookahead *look, const struct playout *playout)
{
    const struct sg_glance *glance = &playout->glance;
    int hope = worth_of_character(glance) - look->step_worth * steps_left(look, glance->at) +
               (look->step_worth - TURN_WORTH) * (HORIZON - playout->actions);
    return look->prunes && look->plan_count && hope + PRUNING_MARGIN < look->plans[0].worth;
}

/* What a playout cannot show: that an item, or the sand for a power, might be needed later, and
 * that each use of a power doubles the price of the next. */
static int hidden_cost(const struct sg_view *view, const struct sg_command *command)
{
    if (command->verb != SG_POWER)
        return command->verb == SG_USE ? search_item_cost(view) : 0;
    int price_ms = view->powers[command->index].price_ms;
    return sg_max(bot_felt_cost(view, price_ms), price_ms);
}

/* Habit is not good enough against a monster that must be beaten, even if it loses no health. */
static bool faces_a_keeper(const struct sg_glance *glance)
{
    for (int i = 0; i < glance->foe_count; i++)
        if (glance->foes[i].has_crystal && glance->foes[i].awake)
            return true;
    return false;
}

/* Plays on to the horizon, and fills in the rest of the plan. */
static void play_out(const struct lookahead *look, struct playout *playout, struct plan *plan)
{
    const struct sg_glance *glance = &playout->glance;
    while (playout->actions < (glance->foe_count ? HORIZON : SHORTEST_LOOK) &&
           !(playout->actions && can_leave(look->searcher->view, glance)) &&
           !is_beaten(look, playout) && playout_act(playout, plan->habit))
        continue;
    if (!playout->actions)
        playout_do(playout, (struct sg_command){.verb = SG_WAIT});
    plan->first = playout->first;
    plan->worth = worth_of_end(look, playout);
    for (int i = 0; i < plan->length; i++)
        plan->worth -= hidden_cost(look->searcher->view, &plan->commands[i]);
    struct sg_glance hurt = *glance, unhurt = *glance;
    if (glance->lives_on_sand) /* sand spent on time is not a wound, so add it back */
        hurt.hp += playout->actions * TURN_WORTH / 1000 + 1;
    unhurt.state = SG_PLAYING;
    unhurt.hp = look->root.glance.hp;
    unhurt.lives_on_sand = hurt.lives_on_sand = false;
    plan->loss = worth_of_character(&unhurt) - worth_of_character(&hurt);
}

static void add_aimed(command_list *commands, const struct sg_glance *glance,
                      struct sg_command command)
{
    for (int i = 0; i < sg_min(glance->foe_count, MOST_TARGETS); i++) {
        command.target = glance->foes[i].at;
        VEC_PUSH(*commands, command);
    }
}

static void add_list(command_list *commands, const struct sg_glance *glance,
                     const struct sg_items *list, enum sg_verb verb)
{
    for (int i = 0; i < list->count; i++) {
        const struct sg_item *item = &list->items[i];
        if (item->slot != SG_SLOT_NONE || item->energy > glance->energy)
            continue;
        if (item->aimed)
            add_aimed(commands, glance, (struct sg_command){verb, .index = i});
        else
            VEC_PUSH(*commands, (struct sg_command){verb, .index = i});
    }
}

/* All that is worth trying next. The rules may yet refuse some of it. */
static command_list list_actions(const struct lookahead *look, const struct sg_glance *glance,
                                 const struct plan *plan)
{
    const struct sg_view *view = look->searcher->view;
    command_list commands = {0};
    VEC_PUSH(commands, (struct sg_command){.verb = SG_WAIT});
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
        VEC_PUSH(commands, (struct sg_command){SG_MOVE, .direction = direction});
        VEC_PUSH(commands, (struct sg_command){SG_ROLL, .direction = direction});
    }
    add_aimed(&commands, glance, (struct sg_command){.verb = SG_FIRE});
    add_list(&commands, glance, &view->lists[SG_SKILLS], SG_SKILL);
    for (int i = 0; i < view->power_count && glance->foe_count; i++)
        if (bot_may_pay_for(view, &view->powers[i]) && !view->powers[i].directed &&
            !view->powers[i].undoes)
            VEC_PUSH(commands, (struct sg_command){SG_POWER, .index = i});
    bool pack_is_as_viewed = true;
    for (int i = 0; i < plan->length; i++)
        pack_is_as_viewed &= plan->commands[i].verb != SG_USE;
    if (pack_is_as_viewed)
        add_list(&commands, glance, &view->lists[SG_PACK], SG_USE);
    return commands;
}

/* A copy of `start` with the plan's commands played, as far as the rules take them. */
static struct playout replay(const struct playout *start, const struct plan *plan)
{
    struct playout playout = playout_copy(start);
    for (int i = 0; i < plan->length && playout_do(&playout, plan->commands[i]); i++)
        continue;
    return playout;
}

/* Frees the playout. */
static struct plan judge(struct lookahead *look, struct playout playout, struct plan plan)
{
    play_out(look, &playout, &plan);
    playout_free(&playout);
    keep(look, &plan);
    return plan;
}

static void extend(struct lookahead *look, struct plan plan)
{
    struct playout start = replay(&look->root, &plan), next = playout_copy(&start);
    command_list commands = list_actions(look, &start.glance, &plan);
    bool is_root = !plan.length++;
    EACH (command, commands) {
        if (!playout_do(&next, *command))
            continue;
        plan.commands[plan.length - 1] = next.last;
        struct plan other = plan;
        other.habit = HABIT_WALK;
        if (is_root && (look->may_walk || (look->may_flee && look->root.route)))
            judge(look, playout_copy(&next), other);
        other.habit = HABIT_FLEE;
        if (is_root && look->may_flee)
            judge(look, playout_copy(&next), other);
        judge(look, next, plan);
        next = playout_copy(&start);
    }
    VEC_FREE(commands);
    playout_free(&start);
    playout_free(&next);
}

static void extend_best(struct lookahead *look, int length)
{
    struct plan best[KEPT_PLANS];
    int count = sg_min(look->plan_count, effort[length].width);
    memcpy(best, look->plans, sizeof best);
    for (struct plan *plan = best; plan < best + count; plan++) {
        if (!plan->length)
            plan->commands[plan->length++] = plan->first;
        if (plan->length == length)
            extend(look, *plan);
    }
}

/* A plan may owe its worth to the dice that it was found with, so the best are played again with
 * others, and none should stake the character's life on one roll. */
static struct plan most_reliable(struct lookahead *look)
{
    struct searcher *searcher = look->searcher;
    struct playout other =
        playout_new(sg_game_copy_known(searcher->game, search_dice(searcher, 1)), look->root.route);
    struct plan best = {.first = {.verb = SG_WAIT}, .worth = INT_MIN};
    for (int i = 0; i < look->plan_count; i++) {
        struct plan plan = look->plans[i], again = plan;
        const struct sg_preview *preview = sg_game_preview(searcher->game, &plan.first);
        if (preview->result != SG_DONE)
            continue;
        struct playout playout = replay(&other, &again);
        play_out(look, &playout, &again);
        playout_free(&playout);
        plan.worth = plan.worth / 2 + again.worth / 2 - (preview->in_peril ? PERIL_COST : 0);
        plan.loss = plan.loss / 2 + again.loss / 2 + (preview->in_peril ? PERIL_COST : 0);
        if (plan.worth > best.worth)
            best = plan;
    }
    playout_free(&other);
    return best;
}

struct sg_command search_look_ahead(struct searcher *searcher, int *expected_loss)
{
    const struct floor_notes *notes = &searcher->notes;
    bool has_goal = !sg_same_point(notes->goal, NOWHERE);
    struct lookahead look = {
        .searcher = searcher,
        .root = playout_new(sg_game_copy_known(searcher->game, search_dice(searcher, 0)),
                            has_goal ? &searcher->route : NULL),
        .step_worth = TURN_WORTH + TURN_WORTH * notes->stalled * notes->stalled / 256,
    };
    if (notes->stalemate.ruse_left)
        look.step_worth = RUSE_STEP_WORTH;
    look.foe_percent =
        sg_min(100 * worth_of_next_point(look.root.glance.hp) / HEALTH_WORTH, MOST_FOE_PERCENT);
    struct plan fight = judge(&look, playout_copy(&look.root), (struct plan){.habit = HABIT_FIGHT});
    if (look.root.glance.foe_count && has_goal) {
        struct plan walk =
            judge(&look, playout_copy(&look.root), (struct plan){.habit = HABIT_WALK});
        look.may_walk = walk.worth > fight.worth;
    }
    bool searched = look.plans[0].loss >= effort[0].loss || notes->stalled > 3 * STALL ||
                    notes->regret || faces_a_keeper(&look.root.glance);
    look.prunes = true;
    look.may_flee = look.plans[0].loss >= DOOM_LOSS;
    if (searched)
        extend(&look, (struct plan){.habit = HABIT_FIGHT});
    for (int length = 1; length < LONGEST_PLAN && look.plans[0].loss >= effort[length].loss;
         length++)
        extend_best(&look, length);
    look.prunes = false;
    struct plan best = searched || searcher->view->in_peril ? most_reliable(&look) : look.plans[0];
    playout_free(&look.root);
    *expected_loss = best.loss;
    return best.first;
}
