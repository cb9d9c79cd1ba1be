/* The last resort of a bot that is shut in: it walks into every obstacle that it has seen, in case
 * one is a lever or a block. */
#include "bot/state.h"

enum { MOST_BUMPS = 8, MOST_STEPS = 40 }; /* for each obstacle */

static struct attempt *attempt_on(struct bot *bot, int id)
{
    EACH (attempt, bot->attempts)
        if (attempt->id == id)
            return attempt;
    VEC_PUSH(bot->attempts, (struct attempt){.id = id});
    return &bot->attempts.items[bot->attempts.count - 1];
}

void bot_note_obstacles(struct bot *bot)
{
    for (int i = 0; i < bot->view->thing_count; i++)
        if (bot->view->things[i].cell.flags & SG_WALL)
            attempt_on(bot, bot->view->things[i].id)->at = bot->view->things[i].at;
}

static bool step_beside(struct bot *bot, struct sg_point at)
{
    enum sg_direction facing = sg_direction_to(at, bot->view->at);
    for (int turn = 0; turn < SG_DIRECTIONS; turn++) {
        struct sg_point beside = sg_step(at, sg_turn(facing, turn));
        if (!(view_cell(bot->view, beside).flags & (SG_WALL | SG_PIT)) &&
            bot_risk_step_to(bot, beside))
            return true;
    }
    return false;
}

bool bot_tinker(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    for (int i = bot->attempts.count - 1; i >= 0; i--) {
        struct attempt *attempt = &bot->attempts.items[i];
        if (attempt->bumps >= MOST_BUMPS || attempt->steps >= MOST_STEPS ||
            !(view_cell(view, attempt->at).flags & SG_WALL))
            continue;
        bool is_beside = sg_steps_between(view->at, attempt->at) == 1;
        struct sg_command bump = {SG_MOVE, .direction = sg_direction_to(view->at, attempt->at)};
        attempt->bumps += is_beside;
        attempt->steps += !is_beside;
        if (is_beside ? bot_try(bot, bump) : step_beside(bot, attempt->at))
            return true;
        attempt->bumps = MOST_BUMPS;
    }
    return false;
}
