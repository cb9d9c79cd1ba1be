/* A preview is the command itself, played on copies of what the player knows: with the worst rolls,
 * and again with the best if that could end otherwise. */
#include "base/number.h"
#include "game/copy.h"
#include "game/lists.h"
#include "game/play.h"
#include "game/view.h"
#include "world/ask.h"
#include "world/build.h"

/* One playing of the command. The game and its order belong to the trial. */
struct trial {
    struct sg_game *game;
    int action_records; /* how many of its records come from the action, and not from the answer */
    int sand_ms, hp;
    struct sg_point lands;
};

/* What lies beyond the stairs is not known, and the others do nothing to the floor. */
static bool is_worth_playing(const struct order *order)
{
    enum sg_verb verb = order->command.verb;
    return order->result != SG_REFUSED && verb != SG_DESCEND && verb != SG_FOG &&
           verb != SG_GIVE_UP;
}

static bool follows_a_route(enum sg_verb verb)
{
    return verb == SG_EXPLORE || verb == SG_TRAVEL;
}

/* A route is found by memory alone, so the game itself may find it, and a copy takes its step. */
static struct trial judge_on_copy(const struct sg_game *game, const struct order *route,
                                  const struct sg_command *command, enum luck luck)
{
    struct trial trial = {.game = sg_game_trial(game, luck)};
    if (follows_a_route(command->verb))
        sg_judge_action(trial.game, route->action, &trial.game->order);
    else
        sg_judge(trial.game, command, &trial.game->order);
    return trial;
}

static void play(struct trial *trial)
{
    struct world *world = trial->game->world;
    int sand_before = world->state.sand_ms;
    sg_play_action(trial->game, &trial->game->order);
    trial->action_records = world->log.records.count;
    trial->sand_ms = sand_before - world->state.sand_ms;
    trial->lands = world->player->at;
    trial->hp = world->log.killer ? 0 : sg_vitals(world, world->player).hp;
    sg_play_answer(trial->game, &trial->game->order);
}

/* What the first `count` records of a trial did to one entity. */
static struct sg_hit hit_in(const struct trial *trial, int count, entity_id id, struct sg_point at)
{
    const struct world *world = trial->game->world;
    struct sg_hit hit = {.at = at, .lands = at};
    for (int i = 0; i < count; i++) {
        const struct sg_event *event = &world->log.records.items[i].event;
        if (event->whom != id.number)
            continue;
        hit.most += event->kind == SG_EVENT_HURT ? event->amount : 0;
        hit.healing += event->kind == SG_EVENT_HEAL ? event->amount : 0;
        hit.dies |= event->kind == SG_EVENT_DEATH;
        hit.falls |= event->kind == SG_EVENT_FALL;
        if (event->kind == SG_EVENT_PUSH || event->kind == SG_EVENT_FALL)
            hit.lands = event->at;
        if (event->kind == SG_EVENT_STATUS && !hit.status)
            hit.status = sg_blueprint_look(world, event->name).label;
    }
    return hit;
}

static struct sg_hit hit_between(const struct trial trials[2], entity_id id, struct sg_point at)
{
    struct sg_hit a = hit_in(&trials[0], trials[0].action_records, id, at),
                  b = hit_in(&trials[1], trials[1].action_records, id, at);
    return (struct sg_hit){
        .at = at,
        .lands = a.dies && !a.falls ? b.lands : a.lands,
        .least = sg_min(a.most, b.most),
        .most = sg_max(a.most, b.most),
        .healing = sg_min(a.healing, b.healing),
        .status = a.status ? a.status : b.status,
        .may_die = a.dies || b.dies,
        .dies = a.dies && b.dies,
        .falls = a.falls || b.falls,
        .id = id.number,
    };
}

static bool touches(const struct sg_hit *hit)
{
    return hit->most || hit->healing || hit->status || hit->may_die;
}

typedef VEC(entity_id) id_list;

static void list_once(id_list *ids, entity_id id)
{
    EACH (listed, *ids)
        if (listed->number == id.number)
            return;
    VEC_PUSH(*ids, id);
}

/* What the order aims at is listed even if it comes to no harm. */
static id_list list_targets(const struct sg_game *trial)
{
    const struct order *order = &trial->order;
    id_list ids = {0};
    for (int cell = 0; cell < order->volley.cells.count && !order->stumbles; cell++) {
        const struct entity *target = sg_volley_target(trial->world, &order->volley, cell);
        if (target && target != trial->world->player)
            list_once(&ids, target->id);
    }
    return ids;
}

static void list_hits(struct sg_game *game, const struct trial trials[2], id_list *ids)
{
    const struct world *world = game->world;
    struct preview_store *store = &game->previewed;
    int targets = ids->count;
    for (const struct trial *trial = trials; trial < trials + 2; trial++)
        for (int i = 0; i < trial->action_records; i++)
            list_once(ids, (entity_id){trial->game->world->log.records.items[i].event.whom});
    for (int i = 0; i < ids->count; i++) {
        const struct entity *entity = sg_roster_find(&world->roster, ids->items[i]);
        if (!entity || !sg_in_sight(world, world->player->at, entity->at))
            continue;
        struct sg_hit hit = hit_between(trials, entity->id, entity->at);
        if (entity == world->player) {
            hit.lands = store->preview.lands;
            hit.at = trials->game->order.deed == DEED_OTHER ? hit.at : hit.lands;
            store->preview.back_least = hit.least;
            store->preview.back_most = hit.most;
        }
        if (i < targets || touches(&hit) ||
            (entity != world->player && !sg_same_point(hit.at, hit.lands)))
            VEC_PUSH(store->hits, hit);
    }
    store->preview.hits = store->hits.items;
    store->preview.hit_count = store->hits.count;
}

/* Kinder rolls for the blows that answer a command change nothing that a preview tells. */
static bool hangs_on_luck(const struct trial *trial)
{
    const struct world *world = trial->game->world;
    return world->rolled_for_others || world->log.killer ||
           hit_in(trial, trial->action_records, world->player->id, NOWHERE).most;
}

static void tell_outcome(struct sg_game *game, const struct trial trials[2], id_list *ids,
                         bool whole_way)
{
    struct sg_preview *preview = &game->previewed.preview;
    for (const struct trial *trial = trials; trial < trials + 2; trial++) {
        const struct world *world = trial->game->world;
        struct sg_hit whole = hit_in(trial, world->log.records.count, world->player->id, NOWHERE);
        preview->threat = sg_max(preview->threat, whole.most);
        preview->in_peril |= whole.dies;
    }
    preview->lands = trials[0].lands;
    preview->hp = sg_min(trials[0].hp, trials[1].hp);
    if (!whole_way)
        preview->sand_ms = sg_max(trials[0].sand_ms, trials[1].sand_ms);
    list_hits(game, trials, ids);
}

/* Cells in the dark are left out, since the copy has only guessed at them. */
static void tell_order(struct sg_game *game, const struct order *order)
{
    struct preview_store *store = &game->previewed;
    const struct sg_point *cells = order->way.count ? order->way.items : order->volley.cells.items;
    int count = order->way.count ? order->way.count : order->volley.cells.count;
    store->cells.count = store->hits.count = 0;
    for (int i = 0; i < count; i++)
        if (!sg_grid_any(&game->memory.ways, cells[i], WAY_UNKNOWN))
            VEC_PUSH(store->cells, cells[i]);
    sg_text_clear(&store->text);
    sg_text_add(&store->text, "%s", sg_text_string(&order->text));
    store->preview = (struct sg_preview){
        .result = order->result,
        .text = order->result == SG_DONE ? NULL : sg_text_string(&store->text),
        .sand_ms = order->command.verb == SG_TRAVEL ? order->way_ms : order->sand_ms,
        .energy = order->energy,
        .lands = order->lands,
        .stumbles = order->stumbles,
        .hp = sg_vitals(game->world, game->world->player).hp,
        .cells = store->cells.items,
        .cell_count = store->cells.count,
    };
}

/* The player has lived through the past, so this may come from the game itself. It tells only of
 * creatures that are in sight now and were then. */
static void tell_past(struct sg_game *game, const struct sg_command *command)
{
    struct preview_store *store = &game->previewed;
    struct sg_game *past = sg_game_copy(game);
    sg_game_do(past, command);
    const struct world *now = game->world, *then = past->world;
    EACH (actor, now->actors) {
        const struct entity *former = sg_roster_find(&then->roster, (*actor)->id);
        if (former && sg_witnessed(now, *actor) && sg_witnessed(then, former) &&
            !sg_entity_has_trait(former, TRAIT_NEMESIS))
            VEC_PUSH(store->hits,
                     (struct sg_hit){(*actor)->at, former->at,
                                     .healing = sg_max(
                                         sg_vitals(then, former).hp - sg_vitals(now, *actor).hp, 0),
                                     .id = former->id.number});
    }
    const struct sg_view *view = sg_view_now(past);
    store->preview.hits = store->hits.items;
    store->preview.hit_count = store->hits.count;
    store->preview.lands = view->at;
    store->preview.hp = view->hp;
    store->preview.sand_ms = now->state.sand_ms - view->sand_ms;
    store->preview.threat = view->threat;
    store->preview.in_peril = view->in_peril;
    sg_game_free(past);
}

static void tell_future(struct sg_game *game, const struct order *route,
                        const struct sg_command *command)
{
    struct trial worst = judge_on_copy(game, route, command, LUCK_WORST), best = {0};
    if (!follows_a_route(command->verb))
        tell_order(game, &worst.game->order);
    if (is_worth_playing(&worst.game->order)) {
        id_list ids = list_targets(worst.game);
        play(&worst);
        if (hangs_on_luck(&worst)) {
            best = judge_on_copy(game, route, command, LUCK_BEST);
            play(&best);
        }
        const struct trial trials[2] = {worst, best.game ? best : worst};
        tell_outcome(game, trials, &ids, command->verb == SG_TRAVEL);
        VEC_FREE(ids);
    }
    sg_game_free(worst.game);
    sg_game_free(best.game);
}

/* The view's lists show this, though the cause, such as a servant, may be out of sight. */
static bool is_not_ready(const struct sg_game *game, const struct sg_command *command)
{
    if (command->verb != SG_SKILL && command->verb != SG_USE)
        return false;
    const struct entity *ability =
        sg_listed(game, command->verb == SG_SKILL ? SG_SKILLS : SG_PACK, command->index);
    return ability && !sg_stow(game->world, ability).slot &&
           sg_aim(game->world, game->world->player, ability).refusal;
}

const struct sg_preview *sg_game_preview(struct sg_game *game, const struct sg_command *command)
{
    struct order own = {0};
    if (follows_a_route(command->verb) || command->verb == SG_POWER ||
        is_not_ready(game, command)) {
        sg_judge(game, command, &own);
        tell_order(game, &own);
    }
    if (own.turns_back && own.result == SG_DONE)
        tell_past(game, command);
    else if (own.result != SG_REFUSED)
        tell_future(game, &own, command);
    sg_order_free(&own);
    return &game->previewed.preview;
}
