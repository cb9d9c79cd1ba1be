#include "bot/budget.h"

#include "base/hash.h"
#include "base/number.h"

enum {
    BLIND_RESERVE_MS = 260000, /* where nothing tells how long a floor will take */
    RESERVE_MS = 60000,
    CRYSTAL_MS = 20000, /* to turn aside for one, and to fight for it */
    LOAN_MARGIN_MS = 20000,
    AMPLE_BLIND_MS = 300000, /* a price counts in full if it leaves this much */
    AMPLE_MS = 100000, /* the same where goals are known, counting spare sand plus RESERVE_MS */
    LEAST_MS = 15000,
    DEAREST_POWER_MS = 16000,
};

static int sand_for_floor_ms(const struct sg_view *view)
{
    int missing = sg_max(view->crystals_needed - view->crystals, 0);
    int farthest_ms = sg_max(view->stairs_ms, 0);
    for (int i = 0; i < view->goal_count && missing; i++)
        farthest_ms = sg_max(farthest_ms, 1000 * view->goals[i].seconds);
    return farthest_ms + CRYSTAL_MS * sg_min(missing, view->goal_count);
}

int bot_spare_sand_ms(const struct sg_view *view)
{
    if (!view->goal_count)
        return view->sand_ms - BLIND_RESERVE_MS;
    int owed_ms = view->depth < view->depths ? view->owed_ms : 0;
    return view->sand_ms - sand_for_floor_ms(view) - owed_ms - RESERVE_MS;
}

int bot_felt_cost(const struct sg_view *view, int spent_ms)
{
    int ample_ms = view->goal_count ? AMPLE_MS : AMPLE_BLIND_MS;
    int left_ms =
        (view->goal_count ? bot_spare_sand_ms(view) + RESERVE_MS : view->sand_ms) - spent_ms;
    return (int)((int64_t)spent_ms * ample_ms / sg_max(left_ms, LEAST_MS));
}

/* What is borrowed on the last floor comes only off the score, so there it pays for a death too. */
bool bot_needs_a_loan(const struct sg_view *view)
{
    int margin_ms = LOAN_MARGIN_MS + (view->depth == view->depths ? RESERVE_MS : 0);
    return view->clock != SG_CLOCK_NONE && view->sand_ms < sand_for_floor_ms(view) + margin_ms;
}

/* A wing's danger and reward are words, which a bot cannot weigh. Unless it is short of sand, it
 * lets the turn number choose, so that many runs measure every wing. */
struct sg_command bot_way_down(const struct sg_view *view)
{
    struct sg_command command = {.verb = SG_DESCEND};
    if (view->exit_count > 1)
        command.index = (int)(sg_hash_mix((uint64_t)view->turn) % (uint64_t)view->exit_count);
    for (int i = 0; i < view->exit_count && bot_spare_sand_ms(view) < 0; i++)
        if (view->exits[i].seconds > view->exits[command.index].seconds)
            command.index = i;
    return command;
}

/* Prices double, so a fight that is going badly can eat the whole glass, a few turns at a time. A
 * death is cheaper than that, for as long as there is sand to pay for one. */
bool bot_may_pay_for(const struct sg_view *view, const struct sg_power *power)
{
    return power->ready &&
           (power->price_ms <= DEAREST_POWER_MS || (view->last_life && view->in_peril));
}
