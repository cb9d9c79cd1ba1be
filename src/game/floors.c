#include "game/floors.h"

#include "base/number.h"
#include "game/difficulty.h"
#include "game/exits.h"
#include "game/goals.h"
#include "game/history.h"
#include "game/hourglass.h"
#include "game/par.h"
#include "world/ask.h"
#include "world/build.h"
#include "world/carry.h"
#include "world/counter.h"
#include "world/log.h"
#include "world/move.h"
#include "world/phrase.h"
#include "world/rule.h"

enum { LONGEST_PAR = 36000 };

const struct floor_spec *sg_current_floor(const struct sg_game *game)
{
    const char *name = game->run.floor ? game->run.floor : game->run.wing;
    return name ? sg_library_floor(game->library, name)
                : game->mode->floors.items[game->run.depth - 1];
}

bool sg_on_last_floor(const struct sg_game *game)
{
    return game->run.floor || game->run.depth == game->mode->floors.count;
}

struct world *sg_floor_build(struct sg_game *game, struct sg_point *start, struct sg_faults *faults)
{
    struct plan_request request = {sg_current_floor(game), game->seed, game->run.depth,
                                   sg_on_last_floor(game)};
    struct plan plan;
    if (!sg_plan_make(&plan, request, faults))
        return NULL;
    struct world *world = sg_world_build(game->library, &plan, game->seed, game->run.depth);
    sg_world_set_place(world, game->mode, request.floor);
    sg_difficulty_apply(game, world);
    sg_hand_out_gifts(world, game->seed, game->run.depth);
    game->run.crystals_needed = sg_crystals_needed(world, &plan, request);
    *start = plan.start;
    sg_plan_free(&plan);
    return world;
}

/* An unscored run gets no feats, as no record would keep them. */
static void give_to_player(struct world *world, bool unscored)
{
    for (int source = 0; source < GIFT_SOURCES; source++) {
        EACH (gift, world->gifts[source]) {
            if (gift->to != TO_PLAYER || !sg_gift_applies(world, gift) ||
                sg_held_named(world->player, gift->spawn.thing->name))
                continue;
            const struct prototype *prototype =
                &sg_library_entity(world->library, gift->spawn.thing->name)->prototype;
            if (!unscored || !(prototype->traits & TRAIT_FEAT))
                sg_give(world, world->player, sg_spawn(world, prototype), NULL);
        }
    }
}

static int par_of(const struct sg_game *game)
{
    if (!game->mode->par_percent || game->run.imagined)
        return 0;
    point_list way = sg_best_way(game->world, game->run.crystals_needed, sg_on_last_floor(game));
    int seconds =
        (int)((int64_t)way.count * game->mode->turn_ms * game->mode->par_percent / 100000);
    VEC_FREE(way);
    return 1000 * sg_min(seconds, LONGEST_PAR);
}

void sg_floor_begin(struct sg_game *game, struct world *world)
{
    const struct floor_spec *floor = sg_current_floor(game);
    int needed = game->run.crystals_needed;
    sg_game_set_world(game, world);
    sg_memory_free(&game->memory);
    sg_memory_init(&game->memory, world);
    struct text goal = {0};
    if (needed)
        sg_text_add(&goal, " Find %d crystal%s%s.", needed, sg_plural(needed),
                    sg_on_last_floor(game) ? " to be free" : " and the stairs");
    sg_say(world, SG_TONE_MILESTONE, "Floor %d: %s.%s", game->run.depth, floor->title,
           sg_text_string(&goal));
    sg_text_free(&goal);
    struct phrase finale = sg_foretelling(game);
    if (game->run.depth == 1 && *finale.words)
        sg_say(world, SG_TONE_MILESTONE, "%s", finale.words);

    game->run.chosen_goal = game->run.pursued_goal = 0;
    if (!game->entry && !game->run.imagined)
        sg_difficulty_announce(game);
    give_to_player(world, game->run.unscored);
    sg_notice_all(world, sg_whole_floor(world),
                  (struct notice_event){
                      .occasion = ON_ARRIVE, .other = world->player, .at = world->player->at});
    sg_roster_sweep(&world->roster);
    sg_goals_learn(game);
    VEC_PUSH(game->splits, (struct sg_split){floor->title, .par_ms = par_of(game)});
    if (!game->run.imagined)
        sg_game_set_entry(game, sg_world_clone(world));
}

static bool is_gift_of_floor(const struct world *world, const struct entity *item)
{
    EACH (gift, world->gifts[FLOOR_GIFTS])
        if (gift->to == TO_PLAYER && gift->spawn.thing->name == item->prototype->name)
            return true;
    return false;
}

/* A copy of a creature on the next floor. Crystals, timed statuses and what the floor itself gave
 * do not go with it. */
static struct entity *take_down(struct world *world, const struct world *old,
                                const struct entity *creature)
{
    struct entity *copy = sg_spawn_copy(world, creature);
    entity_list *held = &copy->held;
    for (int i = held->count - 1; i >= 0; i--) {
        struct entity *item = held->items[i];
        struct stow_query stow = sg_stow(world, item);
        if (sg_entity_has_trait(item, TRAIT_CRYSTAL) ||
            (stow.stowage == STOW_STATUS && stow.turns) || is_gift_of_floor(old, item))
            sg_destroy(world, item);
    }
    sg_counters_copy(world, copy, old, creature);
    return copy;
}

static void bring_followers(struct world *world, const struct world *old)
{
    EACH (actor, old->actors) {
        if (!sg_is(old, *actor, STAT_FOLLOWS) || sg_is_hostile(old, *actor))
            continue;
        struct entity *follower = take_down(world, old, *actor);
        if ((*actor)->maker.number == old->player->id.number)
            follower->maker = world->player->id;
        /* One whose loyalty was a timed status stays behind. */
        if (sg_is_hostile(world, follower) ||
            sg_same_point(sg_room_for(world, follower, world->player->at), NOWHERE)) {
            sg_destroy(world, follower);
            continue;
        }
        sg_place(world, follower, sg_room_for(world, follower, world->player->at));
        sg_send_move(world, follower, &(struct move_event){.from = follower->at});
        sg_send_noise(world, follower, &(struct noise_event){world->player->at});
    }
}

void sg_bring_player(struct world *world, const struct world *old, struct sg_point start)
{
    world->state = (struct world_state){.sand_ms = old->state.sand_ms,
                                        .might = old->state.might,
                                        .agility = old->state.agility,
                                        .spirit = old->state.spirit,
                                        .pursuit = old->state.pursuit,
                                        .owed_ms = old->state.owed_ms,
                                        .deferred_ms = old->state.deferred_ms,
                                        .instalment_ms = old->state.instalment_ms};
    world->ledger = old->ledger;
    world->player = take_down(world, old, old->player);
    sg_place(world, world->player, start);
    bring_followers(world, old);
}

static void collect_debts(struct world *world)
{
    struct world_state *state = &world->state;
    state->deferred_ms = sg_clamp(state->deferred_ms - state->instalment_ms, 0, state->owed_ms);
    int due_ms = state->owed_ms - state->deferred_ms;
    state->owed_ms = state->deferred_ms;
    state->instalment_ms = state->deferred_ms ? state->instalment_ms : 0;
    sg_add_sand(world, -due_ms, CAUSE_DEBTS);
    if (due_ms)
        sg_say(world, SG_TONE_BAD, "You repay %s.", sg_seconds(due_ms).words);
}

void sg_descend(struct sg_game *game, const struct floor_spec *floor)
{
    struct run before = game->run;
    struct world *old = game->world;
    struct sg_faults *faults = sg_faults_new();
    struct sg_point start;
    game->run.depth++;
    game->run.wing = floor == game->mode->floors.items[game->run.depth - 1] ? NULL : floor->name;
    struct world *world = sg_floor_build(game, &start, faults);
    if (world) {
        if (game->splits.count)
            game->splits.items[game->splits.count - 1].ms = sg_split_ms(game);
        game->ledger_before = old->ledger;
        sg_bring_player(world, old, start);
        sg_add_sand(world, 1000 * sg_grant_seconds(game, floor), CAUSE_FLOORS);
        collect_debts(world);
        struct vitals_query vitals = sg_vitals(world, world->player);
        sg_send_heal(world, world->player,
                     &(struct heal_event){vitals.max_hp * game->mode->stairs_healing / 100, true});
        sg_floor_begin(game, world);
    } else {
        game->run = before;
        sg_say(old, SG_TONE_BAD, "The stairs lead nowhere: %s", sg_faults_at(faults, 0));
    }
    sg_faults_free(faults);
}

/* A death undoes the floor's loans, with what is owed for them. */
static int borrowed_here(const struct sg_game *game)
{
    return game->world->ledger.ms[CAUSE_LOANS] - game->entry->world->ledger.ms[CAUSE_LOANS];
}

static int sand_after_death(const struct sg_game *game)
{
    if (game->mode->clock == CLOCK_NONE)
        return game->world->state.sand_ms;
    return sg_min(game->world->state.sand_ms - borrowed_here(game),
                  game->entry->world->state.sand_ms) -
           1000 * game->mode->death_seconds;
}

bool sg_on_last_life(const struct sg_game *game)
{
    return game->mode->one_life || game->run.imagined ||
           (game->mode->clock != CLOCK_NONE &&
            sand_after_death(game) <= 1000 * game->mode->waking_seconds);
}

static void reset_floor(struct sg_game *game)
{
    struct world *old = game->world, *world = sg_world_clone(game->entry->world);
    world->state.sand_ms = old->state.sand_ms;
    world->ledger = old->ledger;
    sg_add_sand(world, -borrowed_here(game), CAUSE_LOANS);
    int cost_ms = world->state.sand_ms - sg_max(sand_after_death(game), 1000);
    sg_add_sand(world, -cost_ms, CAUSE_DEATHS);
    sg_history_forget(&game->history);
    world->state.pursuit = old->state.pursuit;
    EACH (id, old->cashed) {
        struct entity *gold = sg_roster_find(&world->roster, *id);
        if (!gold || gold == world->player)
            continue;
        if (sg_entity_has_trait(gold, TRAIT_GOLD) || !world->bounty_ms)
            sg_destroy(world, gold);
        VEC_PUSH(world->cashed, *id);
    }
    struct vitals_query vitals = sg_vitals(world, world->player);
    sg_send_heal(world, world->player,
                 &(struct heal_event){sg_max((vitals.max_hp + 1) / 2 - vitals.hp, 0), true});
    world->log = old->log;
    world->log.killer = NULL;
    old->log = (struct command_log){0};
    sg_game_set_world(game, world);
    sg_memory_revise(&game->memory, world);
    sg_say(world, SG_TONE_BAD, "You wake where this floor began%s.",
           game->mode->clock == CLOCK_NONE
               ? ""
               : sg_phrase(", and that costs %d s", sg_whole_seconds(cost_ms)).words);
}

void sg_die(struct sg_game *game, bool was_last_life)
{
    struct world *world = game->world;
    game->run.killer = world->log.killer;
    game->run.deaths++;
    sg_say(world, SG_TONE_MILESTONE, "You die, killed by %s.",
           sg_blueprint_name(world, game->run.killer).words);
    sg_cue(world, SG_CUE_DEATH, world->player->at);
    if (world->log.final || (was_last_life && sg_on_last_life(game)))
        sg_lose(game, game->run.killer);
    else
        reset_floor(game);
}

void sg_check_victory(struct sg_game *game)
{
    struct world *world = game->world;
    if (!sg_on_last_floor(game) || !game->run.crystals_needed ||
        sg_count_held(world->player, TRAIT_CRYSTAL) < game->run.crystals_needed)
        return;
    sg_notice(world, world->player, ON_WIN, NULL);
    game->run.state = SG_WON;
    game->run.score = game->mode->clock == CLOCK_NONE
                          ? 0
                          : sg_max(world->state.sand_ms - world->state.owed_ms, 0);
    sg_say(world, SG_TONE_MILESTONE, "The last crystal is yours. You are free!");
}

void sg_lose(struct sg_game *game, const char *cause)
{
    game->run.state = SG_LOST;
    game->run.cause = cause;
}
