/* From a setup to a character on a first floor. */
#include "game/blueprints.h"
#include "game/describe.h"
#include "game/difficulty.h"
#include "game/floors.h"
#include "game/view.h"
#include "world/ask.h"
#include "world/build.h"
#include "world/carry.h"
#include "world/relic.h"

static bool check_known(const struct sg_game *game, const void *found, const char *kind,
                        const char *name, struct sg_faults *faults)
{
    if (found)
        return true;
    struct text diagnostic = {0};
    sg_library_unknown(game->library, kind, name ? name : "", &diagnostic);
    sg_fault(faults, NO_ORIGIN, "%s", sg_text_string(&diagnostic));
    sg_text_free(&diagnostic);
    return false;
}

static bool is_custom(const struct sg_setup *setup)
{
    return setup->points[SG_MIGHT] || setup->points[SG_AGILITY] || setup->points[SG_SPIRIT];
}

static bool check_points(const struct preset_spec *preset, const struct sg_setup *setup,
                         bool all_spent, struct sg_faults *faults)
{
    int budget = preset->might + preset->agility + preset->spirit, left = budget;
    for (int i = 0; i < SG_ATTRIBUTES && left >= 0; i++)
        left = setup->points[i] < 0 ? -1 : left - setup->points[i];
    if (!is_custom(setup) || left == 0 || (left > 0 && !all_spent))
        return true;
    sg_fault(faults, NO_ORIGIN, "a %s spends %d points in all, and none below zero", preset->name,
             budget);
    return false;
}

static bool check_curse(const struct mode_spec *mode, int curse, struct sg_faults *faults)
{
    int highest = sg_highest_curse(mode);
    if (curse >= 0 && curse <= highest)
        return true;
    if (highest)
        sg_fault(faults, NO_ORIGIN, "there is no curse %d; expected 0 to %d", curse, highest);
    else
        sg_fault(faults, NO_ORIGIN, "the mode \"%s\" has no curses under these rules", mode->name);
    return false;
}

static const struct preset_spec *find_preset(const struct sg_game *game,
                                             const struct sg_setup *setup)
{
    return setup->preset ? sg_library_preset(game->library, setup->preset)
                         : sg_library_preset_at(game->library, 0);
}

static void create_character(struct world *world, const struct preset_spec *preset,
                             const struct sg_setup *setup)
{
    bool custom = is_custom(setup);
    world->state.might = custom ? setup->points[SG_MIGHT] : preset->might;
    world->state.agility = custom ? setup->points[SG_AGILITY] : preset->agility;
    world->state.spirit = custom ? setup->points[SG_SPIRIT] : preset->spirit;
    world->player = sg_spawn(world, &preset->entity->prototype);
    EACH (prototype, preset->holds) {
        struct entity *item = sg_spawn(world, *prototype);
        sg_entity_hold(world->player, item);
        sg_settle(world, item);
    }
}

/* The player is placed first, since a relic may act on their cell as it is taken. */
static void take_first_relics(struct world *world)
{
    struct entity *player = world->player;
    for (int i = 0; i < player->held.count; i++)
        if (sg_is_relic(player->held.items[i]))
            sg_send_take(world, player->held.items[i], &(struct take_event){.taker = player});
}

static bool start(struct sg_game *game, const struct sg_setup *setup, struct sg_faults *faults)
{
    const struct library *library = game->library;
    const struct preset_spec *preset = find_preset(game, setup);
    const struct floor_spec *floor = setup->floor ? sg_library_floor(library, setup->floor) : NULL;
    const struct mode_spec *mode =
        setup->mode ? sg_library_mode(library, setup->mode) : sg_library_mode_at(library, 0);
    if (!check_known(game, mode, "mode", setup->mode, faults) ||
        !check_known(game, preset, "preset", setup->preset, faults) ||
        (setup->floor && !check_known(game, floor, "floor", setup->floor, faults)) ||
        !check_points(preset, setup, true, faults) || !check_curse(mode, setup->curse, faults))
        return false;

    game->mode = mode;
    game->seed = setup->seed;
    game->run = (struct run){.mode = mode->name,
                             .preset = preset->name,
                             .floor = floor ? floor->name : NULL,
                             .curse = setup->curse,
                             .day = setup->day > 0 ? setup->day : 0,
                             .depth = sg_mode_depth(mode, floor),
                             .unscored = floor || !mode->scored};
    struct sg_point at;
    struct world *world = sg_floor_build(game, &at, faults);
    if (!world)
        return false;
    sg_add_sand(world, 1000 * mode->start_seconds, CAUSE_START);
    create_character(world, preset, setup);
    sg_place(world, world->player, at);
    take_first_relics(world);
    sg_floor_begin(game, world);
    sg_view_observe(game);
    return true;
}

struct sg_game *sg_game_new(const struct sg_blueprints *blueprints, const struct sg_setup *setup,
                            struct sg_faults *faults)
{
    struct sg_game *game = sg_game_blank(blueprints);
    if (start(game, setup, faults))
        return game;
    sg_game_free(game);
    return NULL;
}

char *sg_setup_describe(const struct sg_blueprints *blueprints, const struct sg_setup *setup)
{
    struct sg_game *game = sg_game_blank(blueprints);
    struct sg_faults *faults = sg_faults_new();
    const struct preset_spec *preset = find_preset(game, setup);
    char *description = NULL;
    if (preset && check_points(preset, setup, false, faults)) {
        game->world = sg_world_new(game->library, sg_grid_new(1, 1));
        create_character(game->world, preset, setup);
        description = sg_describe_character(game->world, preset->name,
                                            sg_vitals(game->world, game->world->player).hp);
    }
    sg_faults_free(faults);
    sg_game_free(game);
    return description;
}

char *sg_blueprints_describe(const struct sg_blueprints *blueprints, const char *name)
{
    const struct library *library = sg_blueprints_library(blueprints);
    const struct preset_spec *preset = sg_library_preset_at(library, 0);
    if (!preset)
        return NULL;
    struct world *world = sg_world_new(library, sg_grid_new(1, 1));
    create_character(world, preset, &(struct sg_setup){0});
    char *description = sg_describe_blueprint(world, name);
    sg_world_free(world);
    return description;
}
