/* Finding a way when SG_EXPLORE and SG_TRAVEL, which take no risks, are refused. */
#include "bot/state.h"

enum ground {
    GROUND_BARRED = 1 << 0,
    GROUND_RISKY = 1 << 1,
    GROUND_PIT = 1 << 2,
    GROUND_PROMISING = 1 << 3,
};

static bool borders_the_unknown(const struct sg_view *view, struct sg_point at)
{
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++)
        if (!(view_cell(view, sg_step(at, direction)).flags & SG_KNOWN))
            return true;
    return false;
}

static unsigned judge_ground(const struct bot *bot, struct sg_point at)
{
    const struct sg_view *view = bot->view;
    unsigned flags = view_cell(view, at).flags;
    if (!(flags & SG_KNOWN) || flags & SG_WALL)
        return GROUND_BARRED;
    if (flags & SG_PIT && bot->policy == POLICY_RECKLESS)
        return GROUND_BARRED;
    bool unopened = flags & SG_LOOT && flags & SG_CLOSED;
    return (flags & (SG_HAZARD | SG_LOCKED) ? GROUND_RISKY : 0) |
           (flags & SG_PIT ? GROUND_PIT : 0) |
           (unopened || borders_the_unknown(view, at) ? GROUND_PROMISING : 0);
}

static void survey(struct bot *bot)
{
    for (int cell = 0; cell < sg_grid_area(&bot->ground); cell++)
        bot->ground.cells[cell] = judge_ground(bot, sg_grid_point(&bot->ground, cell));
}

/* `bot->flood` must hold the steps from the goal. */
static bool roll_nearer(struct bot *bot)
{
    int steps = sg_flood_steps(&bot->flood, &bot->ground, bot->view->at);
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
        struct sg_command roll = {.verb = SG_ROLL, .direction = direction};
        const struct sg_preview *preview = bot_preview(bot, roll);
        int left = preview ? sg_flood_steps(&bot->flood, &bot->ground, preview->lands) : UNREACHED;
        if (left != UNREACHED && left < steps)
            return bot_try(bot, roll);
    }
    return false;
}

/* Floods from the goal, so that any neighbour with fewer steps is on the way. */
static bool step_avoiding(struct bot *bot, struct sg_point goal, unsigned avoided)
{
    struct sg_point from = bot->view->at;
    bot->ground.cells[sg_grid_index(&bot->ground, from)] = 0;
    sg_flood(&bot->flood, &bot->ground, goal, (struct flood_rule){.blocked = avoided});
    int steps = sg_flood_steps(&bot->flood, &bot->ground, from);
    for (enum sg_direction direction = SG_N; steps > 0 && direction <= SG_NW; direction++)
        if (sg_flood_steps(&bot->flood, &bot->ground, sg_step(from, direction)) == steps - 1 &&
            bot_try(bot, (struct sg_command){.verb = SG_MOVE, .direction = direction}))
            return true;
    return false;
}

static bool step_towards(struct bot *bot, struct sg_point goal)
{
    return step_avoiding(bot, goal, GROUND_BARRED | GROUND_PIT | GROUND_RISKY) ||
           step_avoiding(bot, goal, GROUND_BARRED | GROUND_PIT) ||
           (bot->policy != POLICY_RECKLESS &&
            (step_avoiding(bot, goal, GROUND_BARRED) || roll_nearer(bot)));
}

bool bot_risk_step_to(struct bot *bot, struct sg_point goal)
{
    survey(bot);
    return step_towards(bot, goal);
}

bool bot_risk_venture(struct bot *bot, struct sg_point goal)
{
    survey(bot);
    for (int cell = 0; cell < sg_grid_area(&bot->ground); cell++)
        if (!(bot->view->cells[cell].flags & (SG_KNOWN | SG_OUTLINE)))
            bot->ground.cells[cell] = 0;
    bot->ground.cells[sg_grid_index(&bot->ground, goal)] = 0;
    return step_avoiding(bot, goal, GROUND_BARRED | GROUND_PIT);
}

static struct sg_point choose_goal(struct bot *bot)
{
    sg_flood(&bot->flood, &bot->ground, bot->view->at,
             (struct flood_rule){.blocked = GROUND_BARRED});
    int oldest = bot->flood.reached[0];
    for (int i = 1; i < bot->flood.count; i++) {
        int cell = bot->flood.reached[i];
        if (bot->ground.cells[cell] & GROUND_PROMISING)
            return sg_grid_point(&bot->ground, cell);
        if (bot->seen[cell] < bot->seen[oldest] && !(bot->ground.cells[cell] & GROUND_PIT))
            oldest = cell;
    }
    return sg_grid_point(&bot->ground, oldest);
}

static bool still_worth_reaching(const struct bot *bot, struct sg_point goal)
{
    return sg_grid_has(&bot->ground, goal) && (sg_grid_any(&bot->ground, goal, GROUND_PROMISING) ||
                                               !(view_cell(bot->view, goal).flags & SG_IN_SIGHT));
}

bool bot_risk_exploring(struct bot *bot)
{
    survey(bot);
    if (still_worth_reaching(bot, bot->goal) && step_towards(bot, bot->goal))
        return true;
    bot->goal = choose_goal(bot);
    if (bot->view->goal_count && !sg_grid_any(&bot->ground, bot->goal, GROUND_PROMISING) &&
        bot_tinker(bot)) {
        bot->goal = NOWHERE;
        return true;
    }
    return step_towards(bot, bot->goal);
}
