/* All that the reckless bot knows of fighting. */
#include "bot/state.h"

bool bot_strike(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        if (!bot_is_foe(thing) || !thing->max_hp)
            continue;
        if (sg_steps_between(view->at, thing->at) == 1 && bot_try(bot, bot_blow_at(view, thing)))
            return true;
        if (bot_must_hunt(bot, thing))
            return bot_risk_step_to(bot, thing->at);
    }
    return false;
}
