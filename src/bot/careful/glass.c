/* The careful bot spends sand on a power only to save its life. */
#include "bot/state.h"

enum { DEAREST_MS = 25000, LAST_RESORT_MS = 100000, WARY_ACTIONS = 4 };

bool bot_call_on_the_glass(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    struct sg_command best = {.verb = SG_POWER, .index = -1};
    int most_hp = 0;
    for (int i = 0; i < view->power_count; i++) {
        const struct sg_power *power = &view->powers[i];
        if (!power->ready || power->directed ||
            power->price_ms > (view->last_life ? LAST_RESORT_MS : DEAREST_MS))
            continue;
        const struct sg_preview *preview =
            bot_preview(bot, (struct sg_command){SG_POWER, .index = i});
        if (!preview || preview->in_peril || (power->undoes && preview->hp <= view->hp))
            continue;
        if (preview->hp > most_hp) {
            most_hp = preview->hp;
            best.index = i;
        }
    }
    if (best.index < 0)
        return false;
    bot->wary = WARY_ACTIONS;
    return bot_try(bot, best);
}
