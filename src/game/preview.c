/* A preview is the command itself, played on copies of what the player knows: with the worst rolls,
 * and again with any others that could end otherwise. */
#include "base/number.h"
#include "game/copy.h"
#include "game/lists.h"
#include "game/play.h"
#include "game/powers.h"
#include "game/view.h"
#include "world/ask.h"
#include "world/build.h"

/* What came of one playing of the command. */
struct trial {
    VEC(struct event_record) records;
    int action_records; /* how many of them come from the action, and not from the answer */
    int sand_ms, hp;
    struct sg_point lands;
};
typedef VEC(struct trial) trial_list;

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
static struct sg_game *judge_on_copy(const struct sg_game *game, const struct order *route,
                                     const struct sg_command *command,
                                     const struct luck_series *lucks)
{
    struct sg_game *copy = sg_game_trial(game, lucks);
    if (follows_a_route(command->verb))
        sg_judge_action(copy, route->action, &copy->order);
    else
        sg_judge(copy, command, &copy->order);
    return copy;
}

static struct trial play(struct sg_game *copy)
{
    struct world *world = copy->world;
    int sand_before = world->state.sand_ms;
    sg_play_action(copy, &copy->order);
    struct trial trial = {
        .action_records = world->log.records.count,
        .sand_ms = sand_before - world->state.sand_ms,
        .hp = world->log.killer ? 0 : sg_vitals(world, world->player).hp,
        .lands = world->player->at,
    };
    sg_play_answer(copy, &copy->order);
    VEC_COPY(trial.records, world->log.records);
    return trial;
}

/* What the first `count` records of a trial did to one entity. */
static struct sg_hit hit_in(const struct world *world, const struct trial *trial, int count,
                            entity_id id, struct sg_point at)
{
    struct sg_hit hit = {.at = at, .lands = at, .id = id.number};
    for (int i = 0; i < count; i++) {
        const struct sg_event *event = &trial->records.items[i].event;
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
    hit.least = hit.most;
    hit.may_die = hit.dies;
    return hit;
}

static struct sg_hit widen(struct sg_hit a, struct sg_hit b)
{
    return (struct sg_hit){
        .at = a.at,
        .lands = a.dies && !a.falls ? b.lands : a.lands,
        .least = sg_min(a.least, b.least),
        .most = sg_max(a.most, b.most),
        .healing = sg_min(a.healing, b.healing),
        .status = a.status ? a.status : b.status,
        .may_die = a.may_die || b.may_die,
        .dies = a.dies && b.dies,
        .falls = a.falls || b.falls,
        .id = a.id,
    };
}

/* All that the action may do to one entity. */
static struct sg_hit hit_among(const struct world *world, const trial_list *trials,
                               const struct entity *entity)
{
    struct sg_hit whole = {0};
    EACH (trial, *trials) {
        struct sg_hit hit = hit_in(world, trial, trial->action_records, entity->id, entity->at);
        whole = trial == trials->items ? hit : widen(whole, hit);
    }
    return whole;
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

static void list_hits(struct sg_game *game, const trial_list *trials, id_list *ids, bool moves)
{
    const struct world *world = game->world;
    struct preview_store *store = &game->previewed;
    int targets = ids->count;
    EACH (trial, *trials)
        for (int i = 0; i < trial->action_records; i++)
            list_once(ids, (entity_id){trial->records.items[i].event.whom});
    for (int i = 0; i < ids->count; i++) {
        const struct entity *entity = sg_roster_find(&world->roster, ids->items[i]);
        if (!entity || !sg_in_sight(world, world->player->at, entity->at))
            continue;
        struct sg_hit hit = hit_among(world, trials, entity);
        if (entity == world->player) {
            hit.lands = store->preview.lands;
            hit.at = moves ? hit.lands : hit.at;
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

/* For a journey, the cost is that of the whole way, which the order has told. */
static void tell_outcome(struct sg_game *game, const trial_list *trials, bool whole_way)
{
    const struct world *world = game->world;
    struct sg_preview *preview = &game->previewed.preview;
    const struct trial *worst = trials->items;
    int sand_ms = worst->sand_ms;
    preview->lands = worst->lands;
    preview->hp = worst->hp;
    EACH (trial, *trials) {
        struct sg_hit whole =
            hit_in(world, trial, trial->records.count, world->player->id, NOWHERE);
        preview->threat = sg_max(preview->threat, whole.most);
        preview->in_peril |= whole.dies;
        preview->hp = sg_min(preview->hp, trial->hp);
        sand_ms = sg_max(sand_ms, trial->sand_ms);
    }
    if (!whole_way)
        preview->sand_ms = sand_ms;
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
    struct luck_series lucks = {0};
    struct sg_game *copy = judge_on_copy(game, route, command, &lucks);
    if (!follows_a_route(command->verb))
        tell_order(game, &copy->order);
    if (is_worth_playing(&copy->order)) {
        id_list ids = list_targets(copy);
        trial_list trials = {0};
        VEC_PUSH(trials, play(copy));
        bool moves = copy->order.deed != DEED_OTHER;
        while (sg_luck_next(&lucks, copy->world)) {
            sg_game_free(copy);
            copy = judge_on_copy(game, route, command, &lucks);
            VEC_PUSH(trials, play(copy));
        }
        tell_outcome(game, &trials, command->verb == SG_TRAVEL);
        list_hits(game, &trials, &ids, moves);
        EACH (trial, trials)
            VEC_FREE(trial->records);
        VEC_FREE(trials);
        VEC_FREE(ids);
    }
    sg_game_free(copy);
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
    if (command->verb == SG_POWER && own.result != SG_REFUSED)
        game->previewed.preview.digs = sg_power_digs(game, command);
    sg_order_free(&own);
    return &game->previewed.preview;
}
