/* A judged order, told to the player. */
#include "game/state.h"
#include "world/ask.h"
#include "world/build.h"
#include "world/messages.h"

static const char *label_of(const struct world *world, const char *blueprint)
{
    struct entity *specimen = sg_specimen(world, blueprint);
    const char *label = specimen ? sg_look(world, specimen).label : NULL;
    free(specimen);
    return label;
}

static void add_hit(struct sg_game *game, const struct forecast_query *forecast)
{
    VEC_PUSH(game->hits,
             (struct sg_hit){forecast->cell, forecast->lands, forecast->least, forecast->most,
                             forecast->healing, label_of(game->world, forecast->status)});
}

static void forecast_volley(struct sg_game *game, const struct entity *ability,
                            const struct volley *volley)
{
    const struct world *world = game->world;
    for (int cell = 0; cell < volley->cells.count; cell++) {
        struct forecast_query forecast = sg_forecast(world, ability, volley, cell);
        if (!sg_same_point(forecast.user_lands, world->player->at))
            game->preview.lands = forecast.user_lands;
        bool spared = forecast.target == world->player && !forecast.most && !forecast.healing &&
                      !forecast.status && !forecast.more;
        if (forecast.target && !spared && sg_in_sight(world, world->player->at, forecast.cell))
            add_hit(game, &forecast);
        game->preview.sand_ms -= forecast.sand_ms;
    }
}

/* The blow that a stumble earns falls on a cell where the player is not yet. */
static void forecast_stumble(struct sg_game *game, const struct order *order)
{
    const struct world *world = game->world;
    struct forecast_query forecast = {.user = order->subject,
                                      .target = world->player,
                                      .origin = order->subject->at,
                                      .cell = order->lands};
    sg_ask_forecast(world, sg_melee_weapon(world, order->subject), &forecast);
    forecast.lands = order->lands;
    add_hit(game, &forecast);
}

/* Only cells that the player knows, or aiming into the dark would be a way to explore it. */
static void list_cells(struct sg_game *game, const struct order *order)
{
    const struct sg_point *cells = order->way.count ? order->way.items : order->volley.cells.items;
    int count = order->way.count ? order->way.count : order->volley.cells.count;
    game->cells.count = 0;
    for (int i = 0; i < count; i++)
        if (!sg_grid_any(&game->memory.ways, cells[i], WAY_UNKNOWN))
            VEC_PUSH(game->cells, cells[i]);
    game->preview.cells = game->cells.items;
    game->preview.cell_count = game->cells.count;
}

const struct sg_preview *sg_game_preview(struct sg_game *game, const struct sg_command *command)
{
    struct order *order = &game->previewed;
    struct sg_preview *preview = &game->preview;
    sg_judge(game, command, order);
    game->hits.count = 0;
    *preview = (struct sg_preview){
        .result = order->result,
        .text = order->result == SG_DONE ? NULL : sg_text_string(&order->text),
        .sand_ms = command->verb == SG_TRAVEL ? order->way_ms : order->sand_ms,
        .energy = order->energy,
        .lands = order->lands,
        .stumbles = order->stumbles && sg_witnessed(game->world, order->subject),
    };
    list_cells(game, order);
    if (order->result == SG_REFUSED)
        return preview;
    if (preview->stumbles && order->volley.cells.count)
        forecast_stumble(game, order);
    else if (!order->stumbles)
        forecast_volley(game, order->subject, &order->volley);
    preview->hits = game->hits.items;
    preview->hit_count = game->hits.count;
    return preview;
}
