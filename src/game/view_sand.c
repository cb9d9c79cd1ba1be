/* The view's account of the sand: goals and what they cost, the ledger, the splits and the hunter.
 */
#include "base/number.h"
#include "game/floors.h"
#include "game/goals.h"
#include "game/hourglass.h"
#include "game/par.h"
#include "game/powers.h"
#include "game/view.h"
#include "world/ask.h"

static void list_goals(struct sg_game *game)
{
    struct view_store *store = &game->store;
    struct sg_view *view = &game->view;
    store->goals.count = store->marks.count = 0;
    view->stairs_ms = -1;
    if (!game->memory.goals.count)
        return;
    /* The estimates are for the ways that exploring would take, unless only a hazard leads on. */
    sg_survey(game, WAY_BARRED | WAY_HAZARD | WAY_DOUBTED);
    if (!sg_goal_in_hand(game))
        sg_survey(game, WAY_BARRED);
    const struct goal *in_hand = sg_goal_in_hand(game);
    EACH (goal, game->memory.goals) {
        if (goal->done && goal != in_hand)
            continue;
        int steps = sg_guess_way(game, goal->at).steps;
        int ms = game->mode->clock == CLOCK_NONE ? 0 : steps * game->mode->turn_ms;
        bool guarded = goal->kind == SG_GOAL_CRYSTAL && goal->guard;
        struct sg_goal told = {.kind = goal->kind,
                               .at = goal->at,
                               .seconds = sg_whole_seconds(ms),
                               .guard = guarded ? goal->guard : "",
                               .rumour = goal->rumour ? goal->rumour : "",
                               .guards = guarded ? goal->guards : 0,
                               .chosen = goal == in_hand};
        if (goal->kind == SG_GOAL_MARK)
            VEC_PUSH(store->marks, told);
        else
            VEC_PUSH(store->goals, told);
        if (goal->kind == SG_GOAL_STAIRS && (view->stairs_ms < 0 || ms < view->stairs_ms))
            view->stairs_ms = ms;
    }
    view->goals = store->goals.items;
    view->goal_count = store->goals.count;
    view->marks = store->marks.items;
    view->mark_count = store->marks.count;
}

static void list_ledger(struct sg_game *game)
{
    struct view_store *store = &game->store;
    const struct ledger *ledger = &game->world->ledger;
    store->ledger.count = store->splits.count = 0;
    for (enum cause cause = 0; cause < CAUSE_COUNT; cause++)
        if (ledger->ms[cause])
            VEC_PUSH(store->ledger,
                     (struct sg_ledger_entry){sg_ledger_fields.items[cause].name, ledger->ms[cause],
                                              ledger->ms[cause] - game->ledger_before.ms[cause]});
    EACH (split, game->splits)
        VEC_PUSH(store->splits, *split);
    if (store->splits.count)
        store->splits.items[store->splits.count - 1].ms = sg_split_ms(game);
    game->view.ledger = store->ledger.items;
    game->view.ledger_count = store->ledger.count;
    game->view.splits = store->splits.items;
    game->view.split_count = store->splits.count;
}

static void list_ways(struct sg_game *game)
{
    struct view_store *store = &game->store;
    const struct grid *trodden = &game->memory.trodden;
    if (!sg_shows_review(game))
        return;
    store->trail.count = 0;
    for (int cell = 0; cell < sg_grid_area(trodden); cell++)
        if (trodden->cells[cell])
            VEC_PUSH(store->trail, sg_grid_point(trodden, cell));
    VEC_FREE(store->best_way);
    store->best_way =
        sg_best_way(game->entry->world, game->run.crystals_needed, sg_on_last_floor(game));
    game->view.trail = store->trail.items;
    game->view.trail_count = store->trail.count;
    game->view.best_way = store->best_way.items;
    game->view.best_way_count = store->best_way.count;
}

void sg_view_tell_sand(struct sg_game *game)
{
    const struct entity *hunter = sg_find_hunter(game);
    struct pursuit_query pursuit = {0};
    if (hunter)
        sg_ask_pursuit(game->world, hunter, &pursuit);
    game->view.hunter_turns = pursuit.turns;
    game->view.hunter_speed = pursuit.speed;
    game->view.owed_ms = game->world->state.owed_ms;
    list_goals(game);
    sg_powers_fill(game);
    list_ledger(game);
    list_ways(game);
}
