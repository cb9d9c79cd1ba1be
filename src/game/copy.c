/* Making, copying and freeing games. */
#include "game/copy.h"

#include "base/hash.h"
#include "game/blueprints.h"
#include "game/history.h"
#include "game/hourglass.h"
#include "game/powers.h"
#include "game/view.h"
#include "world/known.h"
#include "world/log.h"

struct sg_game *sg_game_blank(const struct sg_blueprints *blueprints)
{
    struct sg_game *game = sg_alloc(1, sizeof *game);
    game->blueprints = blueprints;
    game->library = sg_blueprints_library(blueprints);
    return game;
}

void sg_forget_trials(struct sg_game *game)
{
    sg_world_free(game->trial_ground);
    game->trial_ground = NULL;
}

void sg_game_set_world(struct sg_game *game, struct world *world)
{
    sg_world_free(game->world);
    game->world = world;
    sg_forget_trials(game);
    game->store.stale = true;
    game->survey.current = false;
}

struct checkpoint *sg_checkpoint_new(const struct world *world)
{
    struct checkpoint *checkpoint = sg_alloc(1, sizeof *checkpoint);
    checkpoint->users = 1;
    checkpoint->world = sg_world_pack(world);
    return checkpoint;
}

void sg_checkpoint_release(struct checkpoint *checkpoint)
{
    if (!checkpoint || --checkpoint->users)
        return;
    sg_world_free(checkpoint->world);
    free(checkpoint);
}

void sg_game_set_entry(struct sg_game *game, struct world *world)
{
    sg_checkpoint_release(game->entry);
    game->entry_hash = sg_world_hash(HASH_START, world);
    game->turns_back = sg_mode_turns_back(world, game->mode);
    game->entry = sg_checkpoint_new(world);
    sg_world_free(world);
}

static void release_restored(struct restored *restored)
{
    if (!restored || --restored->users)
        return;
    sg_pool_free(&restored->strings);
    sg_blueprints_free(restored->blueprints);
    free(restored);
}

void sg_game_free(struct sg_game *game)
{
    if (!game)
        return;
    sg_world_free(game->world);
    sg_checkpoint_release(game->entry);
    sg_history_forget(&game->history);
    sg_forget_trials(game);
    VEC_FREE(game->splits);
    release_restored(game->restored);
    sg_memory_free(&game->memory);
    sg_view_free(&game->store);
    sg_order_free(&game->order);
    sg_flood_free(&game->survey.flood);
    VEC_FREE(game->survey.frontier);
    sg_text_free(&game->previewed.text);
    VEC_FREE(game->previewed.hits);
    VEC_FREE(game->previewed.cells);
    free(game);
}

struct sg_game *sg_game_around(const struct sg_game *game, struct world *world)
{
    struct sg_game *copy = sg_game_blank(game->blueprints);
    copy->mode = game->mode;
    copy->seed = game->seed;
    copy->run = game->run;
    copy->memory = sg_memory_copy(&game->memory);
    copy->sight = game->sight;
    VEC_COPY(copy->splits, game->splits);
    copy->ledger_before = game->ledger_before;
    copy->restored = game->restored;
    if (copy->restored)
        copy->restored->users++;
    sg_game_set_world(copy, world);
    return copy;
}

struct sg_game *sg_game_copy(const struct sg_game *game)
{
    struct sg_game *copy = sg_game_around(game, sg_world_clone(game->world));
    copy->world->log = sg_command_log_copy(&game->world->log);
    sg_history_copy(&copy->history, &game->history);
    copy->turns_back = game->turns_back;
    copy->entry_hash = game->entry_hash;
    copy->entry = game->entry;
    if (copy->entry)
        copy->entry->users++;
    sg_view_copy_cells(copy, game);
    return copy;
}

static struct world *known_world(const struct sg_game *game, int reach)
{
    return sg_world_known(
        game->world, &(struct knowledge){&game->memory, &game->sight, sg_find_hunter(game), reach});
}

/* One position is often tried many times, and a clone is much cheaper than a fresh look. */
struct world *sg_known_world(const struct sg_game *game, int reach)
{
    if (reach != TRIAL_REACH)
        return known_world(game, reach);
    if (!game->trial_ground)
        ((struct sg_game *)game)->trial_ground = known_world(game, reach);
    return sg_world_clone(game->trial_ground);
}

static struct sg_game *imagine(const struct sg_game *game, int reach, uint64_t seed)
{
    struct sg_game *copy = sg_game_around(game, sg_known_world(game, reach));
    copy->seed = seed;
    copy->world->random = sg_random_stream(seed, "imagined", 0);
    copy->run.imagined = true;
    copy->run.fog_lifted = false;
    return copy;
}

struct sg_game *sg_game_copy_known(const struct sg_game *game, uint64_t seed)
{
    struct sg_game *copy = imagine(game, LARGEST_FLOOR, seed);
    copy->run.unscored = true;
    return copy;
}

struct sg_game *sg_game_trial(const struct sg_game *game, const struct luck_series *lucks)
{
    struct sg_game *copy = imagine(game, TRIAL_REACH, 0);
    sg_luck_give(lucks, copy->world);
    return copy;
}
