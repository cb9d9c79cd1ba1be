/* Where goals are known, the careful bot turns aside for a mark or a spare crystal that is near. */
#include "base/number.h"
#include "bot/state.h"

enum {
    MOST_DETOURS = 5, /* on a floor, lest one that cannot be finished be chosen for ever */
    MARK_SECONDS = 14,
    CRYSTAL_SECONDS = 10,
};

static const struct sg_goal *chosen_among(const struct sg_goal *goals, int count)
{
    for (int i = 0; i < count; i++)
        if (goals[i].chosen)
            return &goals[i];
    return NULL;
}

bool bot_is_on_a_detour(const struct sg_view *view)
{
    const struct sg_goal *goal = chosen_among(view->goals, view->goal_count);
    return chosen_among(view->marks, view->mark_count) ||
           (goal && goal->kind == SG_GOAL_CRYSTAL && view->crystals >= view->crystals_needed);
}

/* There and back must fit in the sand that can be spared. */
static bool turn_aside(struct bot *bot, const struct sg_goal *goal, int most_seconds)
{
    if (goal->seconds > sg_min(most_seconds, bot_spare_sand_ms(bot->view) / 2000) ||
        !bot_try(bot, (struct sg_command){SG_CHOOSE_GOAL, .target = goal->at}))
        return false;
    bot->detours++;
    return true;
}

bool bot_choose_detour(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    if (!view->goal_count || !bot_is_calm(view))
        return false;
    if (bot_is_on_a_detour(view))
        return (bot->explored || bot_needs_a_loan(view)) &&
               bot_try(bot, (struct sg_command){SG_CHOOSE_GOAL, .target = view->at});
    if (bot->detours >= MOST_DETOURS || bot->explored || bot_needs_a_loan(view))
        return false;
    for (int i = 0; i < view->mark_count; i++)
        if (turn_aside(bot, &view->marks[i], MARK_SECONDS))
            return true;
    const struct sg_items *skills = &view->lists[SG_SKILLS];
    bool wants_skill = skills->count < skills->room && view->crystals == view->crystals_needed &&
                       2 * view->hp > view->max_hp;
    for (int i = 0; i < view->goal_count && wants_skill; i++)
        if (view->goals[i].kind == SG_GOAL_CRYSTAL &&
            turn_aside(bot, &view->goals[i], CRYSTAL_SECONDS))
            return true;
    return false;
}
