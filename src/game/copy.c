/* Making, copying and freeing games. */
#include "game/copy.h"

#include "base/hash.h"
#include "game/blueprints.h"
#include "game/floors.h"
#include "game/hourglass.h"
#include "game/view.h"
#include "world/known.h"
#include "world/messages.h"

struct sg_game *sg_game_blank(const struct sg_blueprints *blueprints)
{
    struct sg_game *game = sg_alloc(1, sizeof *game);
    game->blueprints = blueprints;
    game->library = sg_blueprints_library(blueprints);
    return game;
}

void sg_game_set_world(struct sg_game *game, struct world *world)
{
    sg_world_free(game->world);
    game->world = world;
    game->store.stale = true;
}

static void release_entry(struct entry *entry)
{
    if (!entry || --entry->users)
        return;
    sg_world_free(entry->world);
    free(entry);
}

void sg_game_set_entry(struct sg_game *game, struct world *world)
{
    release_entry(game->entry);
    game->entry = sg_alloc(1, sizeof *game->entry);
    game->entry->users = 1;
    game->entry->world = world;
    game->entry->hash = sg_world_hash(HASH_START, world);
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
    release_entry(game->entry);
    release_restored(game->restored);
    sg_memory_free(&game->memory);
    sg_view_free(&game->store);
    sg_order_free(&game->order);
    sg_text_free(&game->previewed.text);
    VEC_FREE(game->previewed.hits);
    VEC_FREE(game->previewed.cells);
    free(game);
}

static struct sg_game *copy_around(const struct sg_game *game, struct world *world)
{
    struct sg_game *copy = sg_game_blank(game->blueprints);
    copy->mode = game->mode;
    copy->seed = game->seed;
    copy->run = game->run;
    copy->memory = sg_memory_copy(&game->memory);
    copy->sight = game->sight;
    copy->restored = game->restored;
    if (copy->restored)
        copy->restored->users++;
    sg_game_set_world(copy, world);
    return copy;
}

struct sg_game *sg_game_copy(const struct sg_game *game)
{
    struct sg_game *copy = copy_around(game, sg_world_clone(game->world));
    copy->world->log = sg_command_log_copy(&game->world->log);
    copy->entry = game->entry;
    if (copy->entry)
        copy->entry->users++;
    sg_view_copy_cells(copy, game);
    return copy;
}

struct world *sg_known_world(const struct sg_game *game, int reach)
{
    return sg_world_known(game->world,
                          &(struct knowledge){&game->memory, &game->sight, sg_find_hunter(game),
                                              sg_current_floor(game)->ground, reach});
}

static struct sg_game *imagine(const struct sg_game *game, int reach, uint64_t seed)
{
    struct sg_game *copy = copy_around(game, sg_known_world(game, reach));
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

struct sg_game *sg_game_trial(const struct sg_game *game, enum luck luck)
{
    struct sg_game *copy = imagine(game, TRIAL_REACH, 0);
    copy->world->luck = luck;
    return copy;
}
