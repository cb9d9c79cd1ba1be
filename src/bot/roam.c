/* Where to go when there is nothing to fight. */
#include "bot/careful/appraise.h"
#include "bot/state.h"

enum { PATIENCE = 4 }; /* turns to wait for a fire or a crowd to clear */

static const struct sg_landmark *find_stairs(const struct sg_view *view)
{
    for (int i = 0; i < view->landmark_count; i++)
        if (view->landmarks[i].cell.flags & SG_STAIRS)
            return &view->landmarks[i];
    return NULL;
}

static bool head_down(struct bot *bot)
{
    if (view_cell(bot->view, bot->view->at).flags & SG_STAIRS)
        return bot_try(bot, bot_way_down(bot->view));
    const struct sg_landmark *stairs = find_stairs(bot->view);
    return stairs && (bot_try(bot, (struct sg_command){.verb = SG_TRAVEL, .target = stairs->at}) ||
                      bot_risk_step_to(bot, stairs->at));
}

/* A spare crystal buys a skill, which is worth a search while sand and health are plentiful. */
static bool wants_more(const struct bot *bot)
{
    const struct sg_view *view = bot->view;
    const struct sg_items *skills = &view->lists[SG_SKILLS];
    if (view->goal_count)
        return bot_is_on_a_detour(view);
    return bot->policy == POLICY_CAREFUL && !bot->explored && skills->count < skills->room &&
           view->crystals == view->crystals_needed && bot_spare_sand_ms(view) > 0 &&
           2 * view->hp > view->max_hp;
}

bool bot_roam(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    bool may_leave = view->crystals >= view->crystals_needed;
    if (bot_try_remedy(bot) || (bot->policy == POLICY_CAREFUL && bot_choose_detour(bot)))
        return true;
    if (may_leave && !wants_more(bot) && head_down(bot))
        return true;

    if (bot_try(bot, (struct sg_command){.verb = SG_EXPLORE})) {
        bot->waited = 0;
        return true;
    }
    bot->explored |= !bot_has_foe_beside(view);
    if (may_leave && head_down(bot))
        return true;
    if (bot->policy == POLICY_CAREFUL && !bot_is_in_danger(view) && bot->waited++ < PATIENCE)
        return bot_try(bot, (struct sg_command){.verb = SG_WAIT});
    return bot_risk_exploring(bot);
}
