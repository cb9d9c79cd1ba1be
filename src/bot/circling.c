/* Exploring towards a goal can go round in circles, where a hazard comes and goes or a monster
 * drags the player back. Each time that it does, the bot tries another remedy for a while. */
#include "bot/state.h"

enum { MOST_RETURNS = 8, SPELL = 12 };

void bot_note_circling(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    struct circling *circling = &bot->circling;
    bool is_back = false;
    for (int i = 0; i < RECENT_PLACES; i++)
        is_back |= sg_same_point(circling->places[i], view->at);
    circling->places[circling->actions++ % RECENT_PLACES] = view->at;
    circling->returns += is_back ? 1 : -(circling->returns > 0);
    for (int i = 0; i < view->event_count; i++)
        if (view->events[i].kind == SG_EVENT_HURT && view->events[i].who == view->id)
            circling->returns = 0;
    circling->spell -= circling->spell > 0;
    if (circling->returns < MOST_RETURNS || !view->goal_count)
        return;
    circling->remedy = circling->remedy == REMEDY_TRAVEL ? REMEDY_RISK : circling->remedy + 1;
    circling->spell = SPELL;
    circling->returns = 0;
}

static enum remedy remedy_of(const struct bot *bot)
{
    return bot->circling.spell ? bot->circling.remedy : REMEDY_NONE;
}

static const struct sg_goal *goal_in_hand(const struct sg_view *view)
{
    for (int i = 0; i < view->goal_count; i++)
        if (view->goals[i].chosen)
            return &view->goals[i];
    return NULL;
}

bool bot_must_hunt(const struct bot *bot, const struct sg_thing *foe)
{
    const struct sg_view *view = bot->view;
    const struct sg_goal *goal = goal_in_hand(view);
    if (!view->goal_count)
        return bot->explored && view->crystals < view->crystals_needed;
    return remedy_of(bot) == REMEDY_HUNT ||
           (goal && goal->kind == SG_GOAL_CRYSTAL && sg_same_point(goal->at, foe->at));
}

bool bot_try_remedy(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    const struct sg_goal *goal = goal_in_hand(view);
    if (remedy_of(bot) == REMEDY_NONE)
        return false;
    if (bot_is_on_a_detour(view)) {
        bot->explored = true;
        return bot_try(bot, (struct sg_command){SG_CHOOSE_GOAL, .target = view->at});
    }
    if (remedy_of(bot) == REMEDY_TRAVEL)
        return goal && bot_try(bot, (struct sg_command){SG_TRAVEL, .target = goal->at});
    return remedy_of(bot) == REMEDY_RISK && goal && bot_risk_venture(bot, goal->at);
}
