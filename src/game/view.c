#include "game/view.h"

#include "base/number.h"
#include "blueprint/palette.h"
#include "game/blueprints.h"
#include "game/copy.h"
#include "game/floors.h"
#include "game/goals.h"
#include "game/hourglass.h"
#include "game/intent.h"
#include "game/lists.h"
#include "game/threat.h"
#include "world/ask.h"
#include "world/build.h"
#include "world/carry.h"
#include "world/phrase.h"

_Static_assert((int)CLOCK_TURNS == (int)SG_CLOCK_TURNS && (int)CLOCK_WALL == (int)SG_CLOCK_WALL &&
                   (int)CLOCK_NONE == (int)SG_CLOCK_NONE,
               "the view takes a mode's clock by a cast");

const char *sg_view_keep(struct sg_game *game, struct phrase phrase)
{
    struct text plain = {0};
    sg_text_add_plain(&plain, phrase.words); /* the phrase may have been cut inside a character */
    const char *kept = sg_pool_intern(&game->store.words, sg_text_string(&plain), plain.length);
    sg_text_free(&plain);
    return kept;
}

static struct sg_thing thing_of(struct sg_game *game, const struct entity *entity)
{
    const struct world *world = game->world;
    struct look_query look = sg_look(world, entity);
    struct affix_query affix = {.color = look.color};
    sg_ask_affix(world, entity, &affix);
    struct sg_thing thing = {
        .name = entity->prototype->name,
        .label = affix.prefix ? sg_view_keep(game, sg_label(world, entity)) : look.label,
        .at = entity->at,
        .cell = {look.glyph, (uint8_t)affix.color, (uint16_t)(look.flags | SG_KNOWN | SG_IN_SIGHT)},
        .intent = "",
        .id = entity->id.number,
        .elite = affix.prefix,
        .proper = look.proper,
    };
    struct vitals_query vitals = sg_vitals(world, entity);
    thing.hp = vitals.hp;
    thing.max_hp = vitals.max_hp;
    if (look.flags & SG_CREATURE) {
        thing.intent = sg_intent_word(world, entity, &game->store.words);
        thing.statuses.count = sg_list_statuses(game, entity);
        thing.hunter = game->mode->hunter && entity->prototype == &game->mode->hunter->prototype;
        enum intent intent = sg_stance(world, entity).intent;
        thing.awake = intent != INTENT_SLEEP;
        if (intent == INTENT_STRIKE)
            thing.strikes_in = sg_max(entity->due - world->state.now, 0) / TURN + 1;
    }
    return thing;
}

static void list_things(struct sg_game *game)
{
    const struct world *world = game->world;
    const struct entity *hunter = sg_find_hunter(game);
    struct view_store *store = &game->store;
    struct sg_view *view = &game->view;
    store->things.count = store->landmarks.count = store->statuses.count = 0;
    for (int i = 0; i < game->sight.count; i++)
        EACH_IN_CELL (entity, world, game->sight.cells[i].at)
            if (entity != world->player && game->sight.cells[i].clear)
                VEC_PUSH(store->things, thing_of(game, entity));
    if (hunter && !sg_witnessed(world, hunter))
        VEC_PUSH(store->things, thing_of(game, hunter));
    /* The array of statuses has stopped growing, so it can now be pointed into. */
    int listed = 0;
    EACH (thing, store->things) {
        thing->statuses.items = thing->statuses.count ? store->statuses.items + listed : NULL;
        listed += thing->statuses.count;
    }
    EACH (memo, game->memory.memos)
        if (sg_is_landmark(memo))
            VEC_PUSH(store->landmarks,
                     (struct sg_landmark){memo->label, memo->at,
                                          sg_memory_cell(&game->memory, memo->at)});

    view->things = store->things.items;
    view->thing_count = store->things.count;
    view->landmarks = store->landmarks.items;
    view->landmark_count = store->landmarks.count;
}

static void list_events(struct sg_game *game)
{
    struct view_store *store = &game->store;
    store->events.count = 0;
    EACH (record, game->world->log.records)
        if (record->seen)
            VEC_PUSH(store->events, record->event);
    game->view.events = store->events.items;
    game->view.event_count = store->events.count;
}

static const char *story_of(const struct sg_game *game)
{
    const char *const stories[] = {game->mode->opening, game->mode->victory, game->mode->defeat};
    return stories[game->run.state] ? stories[game->run.state] : "";
}

static bool was_killed(const struct run *run)
{
    return run->state == SG_LOST && run->killer && strcmp(run->cause, run->killer) == 0;
}

static const char *fate_of(struct sg_game *game)
{
    const struct run *run = &game->run;
    if (!was_killed(run))
        return run->state != SG_LOST                  ? ""
               : strcmp(run->cause, SG_LOST_TO_CLOCK) ? run->cause
                                                      : "out of time";
    return sg_view_keep(
        game, sg_phrase("killed by %s", sg_blueprint_name(game->world, run->killer).words));
}

static struct sg_view status_of(struct sg_game *game)
{
    const struct world *world = game->world;
    const struct run *run = &game->run;
    const struct floor_spec *floor = sg_current_floor(game);
    struct vitals_query vitals = sg_vitals(world, world->player);
    return (struct sg_view){
        .state = run->state,
        .rules = world->rules->number,
        .seed = game->seed,
        .curse = run->curse,
        .twist =
            world->twist ? sg_blueprint_look(world, world->twist->spawn.thing->name).label : "",
        .id = world->player->id.number,
        .mode = run->mode,
        .preset = run->preset,
        .floor = floor->title,
        .floor_name = floor->name,
        .palette = sg_palette_of(floor),
        .story = story_of(game),
        .cause = run->cause,
        .fate = fate_of(game),
        .killer = run->killer,
        .scored = !run->unscored,
        .modded = sg_blueprints_modded(game->blueprints),
        .fog = !run->fog_lifted,
        .clock = (enum sg_clock)game->mode->clock,
        .depth = run->depth,
        .depths = run->floor ? run->depth : game->mode->floors.count,
        .turn = run->turn,
        .deaths = run->deaths,
        .sand_ms = world->state.sand_ms,
        .score = run->score,
        .hp = was_killed(run) ? 0 : vitals.hp,
        .max_hp = vitals.max_hp,
        .energy = vitals.energy,
        .max_energy = vitals.max_energy,
        .crystals = sg_count_held(world->player, TRAIT_CRYSTAL),
        .crystals_needed = run->crystals_needed,
        .keys = sg_count_held(world->player, TRAIT_KEY),
        .last_life = sg_on_last_life(game),
        .at = world->player->at,
        .width = world->terrain.width,
        .height = world->terrain.height,
        .messages = world->log.messages.items,
        .message_count = world->log.messages.count,
        .cues = world->log.cues.items,
        .cue_count = world->log.cues.count,
    };
}

static void draw(struct sg_game *game)
{
    game->view = status_of(game);
    list_things(game);
    list_events(game);
    sg_lists_fill(game);
    sg_threats_fill(game);
    sg_view_tell_sand(game);
    sg_view_paint(game);
    game->store.current = true;
}

const struct sg_view *sg_view_now(const struct sg_game *game)
{
    if (!game->store.current)
        draw((struct sg_game *)game); /* the view is a cache, and no part of the game's state */
    return &game->view;
}

const struct sg_view *sg_game_view(const struct sg_game *game)
{
    if (!game->store.watched)
        ((struct sg_game *)game)->store.watched = true;
    return sg_view_now(game);
}

void sg_view_look_around(struct sg_game *game)
{
    sg_sight(&game->sight, sg_blueprints_rays(game->blueprints), &game->world->cells, CELL_OPAQUE,
             game->world->player->at);
}

void sg_view_observe(struct sg_game *game)
{
    sg_view_look_around(game);
    game->find = sg_memory_observe(&game->memory, game->world, &game->sight);
    sg_goals_update(game);
    game->store.current = game->survey.current = false;
    sg_forget_trials(game);
    if (game->store.watched)
        draw(game);
    else
        sg_view_put_off_painting(game);
}

void sg_view_free(struct view_store *store)
{
    free(store->cells);
    VEC_FREE(store->painted);
    VEC_FREE(store->things);
    VEC_FREE(store->landmarks);
    VEC_FREE(store->pile);
    VEC_FREE(store->relics);
    VEC_FREE(store->feats);
    VEC_FREE(store->statuses);
    VEC_FREE(store->events);
    VEC_FREE(store->exits);
    VEC_FREE(store->goals);
    VEC_FREE(store->marks);
    VEC_FREE(store->powers);
    VEC_FREE(store->ledger);
    VEC_FREE(store->splits);
    VEC_FREE(store->trail);
    VEC_FREE(store->best_way);
    for (int list = 0; list < SG_LISTS; list++)
        VEC_FREE(store->items[list]);
    sg_pool_free(&store->words);
}
