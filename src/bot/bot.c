#include "bot/bot.h"

#include <stdlib.h>

#include "base/memory.h"
#include "bot/state.h"
#include "grid/sight.h"

enum { RESERVE_MS = 260000 };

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
    sg_grid_free(&bot->ground);
    sg_flood_free(&bot->flood);
    *bot = (struct bot){.game = bot->game, .policy = bot->policy, .searcher = bot->searcher, .goal = NOWHERE};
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
    for (int y = -SIGHT_RADIUS; y <= SIGHT_RADIUS; y++) {
        for (int x = -SIGHT_RADIUS; x <= SIGHT_RADIUS; x++) {
            struct sg_point at = sg_point_add(view->at, (struct sg_point){x, y});
            if (bot_flags_at(view, at) & SG_IN_SIGHT)
                bot->seen[sg_grid_index(&bot->ground, at)] = view->turn + 1;
        }
    }
}

const struct sg_preview *bot_foresee(struct bot *bot, struct sg_command command)
{
    command.confirmed = true;
    const struct sg_preview *preview = sg_game_preview(bot->game, &command);
    return preview->result == SG_REFUSED ? NULL : preview;
}

bool bot_try(struct bot *bot, struct sg_command command)
{
    if (!bot_foresee(bot, command))
        return false;
    bot->command = command;
    bot->command.confirmed = true;
    return true;
}

struct sg_point bot_next_cell(struct bot *bot)
{
    const struct sg_preview *preview = bot_foresee(bot, bot->command);
    bool journey = bot->command.verb == SG_EXPLORE || bot->command.verb == SG_TRAVEL;
    return journey && preview->cell_count ? preview->cells[0] : preview->lands;
}

bool bot_is_beset(const struct sg_view *view)
{
    for (int i = 0; i < view->thing_count; i++)
        if (bot_is_foe(&view->things[i]) && sg_steps_between(view->at, view->things[i].at) == 1)
            return true;
    return false;
}

int bot_spare_sand_ms(const struct sg_view *view)
{
    return view->sand_ms - RESERVE_MS;
}

struct sg_command bot_choose(struct bot *bot)
{
    look_around(bot);
    if (bot->searcher && search_choose(bot->searcher, &bot->command))
        return bot->command;
    bool chosen = bot->policy != POLICY_RECKLESS
                      ? bot_fight(bot) || bot_tend_kit(bot) || bot_shop(bot) || bot_roam(bot)
                      : bot_bump(bot) || bot_roam(bot);
    return chosen ? bot->command : (struct sg_command){.verb = SG_WAIT};
}
