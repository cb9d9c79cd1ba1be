/* The view's cells: memory underneath, and over it what is in sight. Only the cells that were
 * painted over last time are drawn again, so a turn costs the same on a floor of any size. */
#include "game/hourglass.h"
#include "game/view.h"
#include "world/ask.h"

static struct sg_cell *cell_at(const struct sg_game *game, struct sg_point at)
{
    return &game->store.cells[sg_grid_index(&game->world->terrain, at)];
}

static struct sg_cell *paint_over(struct sg_game *game, struct sg_point at)
{
    VEC_PUSH(game->store.painted, at);
    return cell_at(game, at);
}

static void paint_look(struct sg_game *game, const struct entity *entity)
{
    struct look_query look = sg_look(game->world, entity);
    struct affix_query affix = {.color = look.color};
    sg_ask_affix(game->world, entity, &affix);
    struct sg_cell *cell = paint_over(game, entity->at);
    *cell =
        (struct sg_cell){look.glyph, (uint8_t)affix.color, (uint16_t)(cell->flags | look.flags)};
}

/* A map that was found shows the floor as it was built, whatever has happened in the dark since. */
static const struct world *as_built(const struct sg_game *game)
{
    return game->entry ? game->entry->world : game->world;
}

/* Where goals are known, it has the corridors too. */
static bool is_outlined(const struct sg_game *game, struct sg_point at)
{
    const struct world *world = as_built(game);
    const struct terrain_spec *terrain = sg_terrain(world, at);
    if (!terrain->number || !(terrain->solid || terrain == world->floor->wall))
        return false;
    if (game->mode->goals)
        return true;
    EACH (room, world->rooms)
        if (!sg_rect_has(*room, at) &&
            sg_rect_has((struct rect){room->x - 1, room->y - 1, room->w + 2, room->h + 2}, at))
            return true;
    return false;
}

/* A cell with nothing painted over it: as it is remembered, or as a map that was found shows it. */
static struct sg_cell underneath(const struct sg_game *game, struct sg_point at)
{
    const struct world *world = game->world;
    struct sg_cell cell = sg_memory_cell(&game->memory, at);
    if (!cell.flags && world->state.mapped && is_outlined(game, at))
        return (struct sg_cell){sg_terrain(as_built(game), at)->glyph, SG_COLOR_SHADOW, SG_OUTLINE};
    return cell;
}

static bool shows_all(const struct sg_game *game)
{
    return game->run.fog_lifted || sg_shows_review(game);
}

static void paint_everything(struct sg_game *game)
{
    const struct world *world = game->world;
    struct view_store *store = &game->store;
    int area = sg_grid_area(&world->terrain);
    store->cells = sg_resize(store->cells, (size_t)area * sizeof *store->cells);
    for (int cell = 0; cell < area; cell++) {
        struct sg_point at = sg_grid_point(&world->terrain, cell);
        store->cells[cell] = underneath(game, at);
        if (shows_all(game) && world->terrain.cells[cell]) {
            struct memo memo = sg_memo_of(world, (struct sighting){at, true});
            store->cells[cell] = sg_cell_of(sg_terrain(world, at), &memo);
        }
    }
    store->stale = shows_all(game);
    store->mapped = world->state.mapped;
}

static void paint_treasure(struct sg_game *game)
{
    const struct world *world = game->world;
    EACH (entity, world->roster.all) {
        const struct entity *holder = (*entity)->holder;
        if (!holder || holder == world->player ||
            !sg_entity_has_trait(
                *entity, sg_entity_has_trait(holder, TRAIT_CHEST) ? TRAIT_GOLD | TRAIT_CRYSTAL : 0))
            continue;
        EACH (room, world->rooms) {
            if (!sg_rect_has(*room, holder->at))
                continue;
            struct sg_cell *cell = paint_over(game, sg_rect_centre(*room));
            if (!(cell->flags & SG_KNOWN))
                *cell = (struct sg_cell){'X', SG_COLOR_GOLD, SG_OUTLINE};
            cell->flags |= SG_TREASURE;
        }
    }
}

static void paint_creature(struct sg_game *game, const struct entity *creature)
{
    const struct world *world = game->world;
    if (shows_all(game) || sg_in_sight(world, world->player->at, creature->at))
        paint_look(game, creature);
    if (sg_steps_between(creature->at, world->player->at) > 3 * SIGHT_RADIUS)
        return;
    struct stance_query stance = sg_stance(world, creature);
    EACH (at, stance.marked)
        if (sg_in_sight(world, world->player->at, *at) && !sg_cell_is(world, *at, CELL_WALL))
            cell_at(game, *at)->flags |= SG_MARKED;
}

void sg_view_put_off_painting(struct sg_game *game)
{
    struct view_store *store = &game->store;
    store->stale |= store->painted.count > sg_grid_area(&game->world->terrain) / 4;
    for (int i = 0; i < game->sight.count && !store->stale; i++)
        VEC_PUSH(store->painted, game->sight.cells[i].at);
}

void sg_view_copy_cells(struct sg_game *copy, const struct sg_game *game)
{
    const struct view_store *store = &game->store;
    if (store->stale)
        return;
    copy->store.cells =
        sg_copy(store->cells, (size_t)sg_grid_area(&game->world->terrain) * sizeof *store->cells);
    VEC_COPY(copy->store.painted, store->painted);
    copy->store.mapped = store->mapped;
    copy->store.stale = false;
}

void sg_view_paint(struct sg_game *game)
{
    const struct world *world = game->world;
    struct view_store *store = &game->store;
    if (store->stale || store->mapped != world->state.mapped || shows_all(game))
        paint_everything(game);
    else
        EACH (at, store->painted)
            *cell_at(game, *at) = underneath(game, *at);
    store->painted.count = 0;

    for (int i = 0; i < game->sight.count; i++) {
        struct sg_cell *cell = paint_over(game, game->sight.cells[i].at);
        *cell = sg_memory_cell(&game->memory, game->sight.cells[i].at);
        cell->flags |= SG_IN_SIGHT;
    }
    EACH (thing, store->things) {
        struct sg_cell *cell = cell_at(game, thing->at);
        if (thing->cell.flags & ~cell->flags & SG_HAZARD) /* memory leaves out what is fleeting */
            *cell = (struct sg_cell){thing->cell.glyph, thing->cell.color, cell->flags | SG_HAZARD};
    }
    if (world->state.mapped)
        paint_treasure(game);
    EACH (goal, game->memory.goals)
        if (!goal->done && !(cell_at(game, goal->at)->flags & SG_KNOWN))
            *paint_over(game, goal->at) =
                (struct sg_cell){goal->glyph, (uint8_t)goal->color,
                                 (uint16_t)(cell_at(game, goal->at)->flags | SG_OUTLINE)};
    EACH (actor, world->actors)
        paint_creature(game, *actor);
    if (sg_find_hunter(game))
        paint_look(game, sg_find_hunter(game));
    paint_look(game, world->player);
    game->view.cells = store->cells;
}
