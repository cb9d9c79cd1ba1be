#include "bot/bot.h"

#include <stdlib.h>

#include "base/memory.h"
#include "bot/state.h"
#include "grid/sight.h"

enum { MOST_REPEATS = 15 };

const char *const bot_policy_names[POLICIES] = {"careful", "reckless", "search"};

struct bot *bot_new(struct sg_game *game, enum policy policy)
{
    struct bot *bot = sg_alloc(1, sizeof *bot);
    *bot = (struct bot){.game = game, .policy = policy};
    if (policy == POLICY_SEARCH)
        bot->searcher = search_new(game);
    return bot;
}

static void forget_floor(struct bot *bot)
{
    free(bot->seen);
    VEC_FREE(bot->shops);
    VEC_FREE(bot->attempts);
    sg_grid_free(&bot->ground);
    sg_flood_free(&bot->flood);
    *bot = (struct bot){
        .game = bot->game, .policy = bot->policy, .searcher = bot->searcher, .goal = NOWHERE};
}

void bot_free(struct bot *bot)
{
    forget_floor(bot);
    search_free(bot->searcher);
    free(bot);
}

static void look_around(struct bot *bot)
{
    const struct sg_view *view = sg_game_view(bot->game);
    if (!bot->seen || view->depth != bot->depth || view->deaths != bot->deaths) {
        forget_floor(bot);
        bot->depth = view->depth;
        bot->deaths = view->deaths;
        bot->ground = sg_grid_new(view->width, view->height);
        bot->seen = sg_alloc((size_t)sg_grid_area(&bot->ground), sizeof *bot->seen);
    }
    bot->view = view;
    bot_note_obstacles(bot);
    bot_note_circling(bot);
    for (int y = -SIGHT_RADIUS; y <= SIGHT_RADIUS; y++) {
        for (int x = -SIGHT_RADIUS; x <= SIGHT_RADIUS; x++) {
            struct sg_point at = sg_point_add(view->at, (struct sg_point){x, y});
            if (view_cell(view, at).flags & SG_IN_SIGHT)
                bot->seen[sg_grid_index(&bot->ground, at)] = view->turn + 1;
        }
    }
}

const struct sg_preview *bot_preview(struct bot *bot, struct sg_command command)
{
    command.confirmed = true;
    const struct sg_preview *preview = sg_game_preview(bot->game, &command);
    return preview->result == SG_REFUSED ? NULL : preview;
}

bool bot_try(struct bot *bot, struct sg_command command)
{
    bot->preview = bot_preview(bot, command);
    if (!bot->preview)
        return false;
    bot->command = command;
    return true;
}

bool bot_has_foe_beside(const struct sg_view *view)
{
    for (int i = 0; i < view->thing_count; i++)
        if (bot_is_foe(&view->things[i]) && sg_steps_between(view->at, view->things[i].at) == 1)
            return true;
    return false;
}

bool bot_is_calm(const struct sg_view *view)
{
    for (int i = 0; i < view->thing_count; i++)
        if (bot_is_foe(&view->things[i]))
            return false;
    return !(view_cell(view, view->at).flags & (SG_MARKED | SG_HAZARD));
}

/* To walk into a creature that is at peace only trades places with it, so one that holds a needed
 * crystal must be waited out. */
static bool waits_for_a_keeper(const struct sg_view *view)
{
    for (int i = 0; i < view->goal_count && view->crystals < view->crystals_needed; i++)
        if (view->goals[i].chosen && sg_steps_between(view->at, view->goals[i].at) == 1)
            for (int j = 0; j < view->thing_count; j++)
                if (view->things[j].cell.flags & SG_CREATURE &&
                    sg_same_point(view->things[j].at, view->goals[i].at))
                    return bot_is_calm(view);
    return false;
}

/* False if the policy has nothing better to do than to walk on. */
static bool follow_policy(struct bot *bot)
{
    switch (bot->policy) {
    case POLICY_CAREFUL:
        return bot_fight(bot) || bot_manage_pack(bot) || bot_shop(bot);
    case POLICY_RECKLESS:
        return bot_strike(bot);
    case POLICY_SEARCH:
        return search_choose(bot->searcher, &bot->command) || bot_fight(bot);
    }
    return false;
}

struct sg_command bot_choose(struct bot *bot)
{
    look_around(bot);
    bot->repeats = 0;
    bot->landmarks = bot->view->landmark_count;
    if (waits_for_a_keeper(bot->view) || (!follow_policy(bot) && !bot_roam(bot)))
        bot->command = (struct sg_command){.verb = SG_WAIT};
    bot->command.confirmed = true;
    return bot->command;
}

static bool has_come_up(const struct bot *bot)
{
    const struct sg_view *view = bot->view;
    return view->event_count || bot->circling.spell || waits_for_a_keeper(view) ||
           view->landmark_count != bot->landmarks || !bot_is_calm(view) ||
           view_cell(view, view->at).flags & (SG_SHOP | SG_STAIRS);
}

bool bot_repeat(struct bot *bot)
{
    enum sg_verb verb = bot->command.verb;
    if ((verb != SG_EXPLORE && verb != SG_TRAVEL) || bot->searcher ||
        bot->repeats++ >= MOST_REPEATS)
        return false;
    look_around(bot);
    return bot->command.verb == verb && !has_come_up(bot) &&
           sg_game_do(bot->game, &bot->command).result == SG_DONE;
}
