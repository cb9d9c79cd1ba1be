#include "game/exits.h"

#include "game/floors.h"
#include "world/ask.h"

enum { MOST_WAYS_DOWN = 2 };

/* The mode's own floor and its wings at a depth, less those that the seed leaves out. */
static struct exits exits_of_mode(const struct sg_game *game, int depth)
{
    const struct mode_spec *mode = game->mode;
    int most = mode->foretold && depth == mode->floors.count ? 1 : MOST_WAYS_DOWN;
    VEC(const struct floor_spec *) floors = {0};
    VEC_PUSH(floors, mode->floors.items[depth - 1]);
    EACH (wing, mode->wings)
        if (wing->depth == depth)
            VEC_PUSH(floors, wing->floor);
    struct random random = sg_random_stream(game->seed, "exits", depth);
    while (floors.count > most) {
        int left_out = sg_random_below(&random, floors.count);
        VEC_REMOVE(floors, left_out);
    }
    struct exits exits = {0};
    EACH (floor, floors)
        exits.items[exits.count++] = *floor;
    VEC_FREE(floors);
    return exits;
}

struct exits sg_exits_here(const struct sg_game *game)
{
    const struct world *world = game->world;
    struct exits exits = {0};
    EACH_IN_CELL (thing, world, world->player->at) {
        if (!sg_prototype_hears(thing->prototype, &sg_exits_type) || sg_on_last_floor(game))
            continue;
        struct exits_query query = {0};
        sg_ask_exits(world, thing, &query);
        EACH (name, query.floors)
            exits.items[exits.count++] = sg_library_floor(game->library, *name);
        return exits.count ? exits : exits_of_mode(game, game->run.depth + 1);
    }
    return exits;
}

struct phrase sg_foretelling(const struct sg_game *game)
{
    const struct mode_spec *mode = game->mode;
    bool in_doubt = false;
    EACH (wing, mode->wings)
        in_doubt |= wing->depth == mode->floors.count;
    if (!mode->foretold || !in_doubt || sg_on_last_floor(game) || game->run.imagined)
        return (struct phrase){""};
    const struct floor_spec *last = exits_of_mode(game, mode->floors.count).items[0];
    if (!last->danger)
        return sg_phrase("Floor %d will be %s.", mode->floors.count, last->title);
    return sg_phrase("Floor %d will be %s: %s.", mode->floors.count, last->title, last->danger);
}

int sg_grant_seconds(const struct sg_game *game, const struct floor_spec *floor)
{
    return floor->seconds ? floor->seconds : game->mode->floor_seconds;
}
