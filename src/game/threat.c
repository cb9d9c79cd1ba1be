#include "game/threat.h"

#include "base/number.h"
#include "game/copy.h"
#include "game/hourglass.h"
#include "game/schedule.h"
#include "world/ask.h"
#include "world/known.h"
#include "world/rule.h"

static bool may_do_harm(const struct world *world, const struct entity *entity)
{
    return sg_awaits(world, entity, ON_TURN) || sg_awaits(world, entity, ON_END) ||
           sg_awaits(world, entity, ON_WAKE) || sg_awaits(world, entity, ON_WAIT) ||
           (sg_prototype_hears(entity->prototype, &sg_act_type) &&
            sg_stance(world, entity).intent != INTENT_SLEEP);
}

/* Most of the time nothing can happen, and the copy is not worth making. */
static bool is_calm(const struct sg_game *game)
{
    const struct world *world = game->world;
    EACH (thing, game->store.things)
        if (may_do_harm(world, sg_roster_find(&world->roster, (entity_id){thing->id})))
            return false;
    EACH (actor, world->actors)
        if (sg_mark_is_seen(world, *actor))
            return false;
    return !may_do_harm(world, world->player);
}

static bool is_listed(const struct sg_game *game, int id)
{
    EACH (thing, game->store.things)
        if (thing->id == id)
            return true;
    return false;
}

/* Damage from something that is not in the list, such as a status, counts for what set it off. */
static int damage_from(const struct sg_game *game, const struct world *trial,
                       const struct sg_thing *thing)
{
    int damage = 0;
    EACH (record, trial->log.records) {
        const struct sg_event *event = &record->event;
        if (event->kind != SG_EVENT_HURT || event->whom != trial->player->id.number)
            continue;
        if (!thing ||
            thing->id == (is_listed(game, event->who) ? event->who : record->cause.number))
            damage += event->amount;
    }
    return damage;
}

/* Returns whether there is other luck to try. */
static bool try_waiting(struct sg_game *game, struct luck_series *lucks)
{
    struct world *trial = sg_known_world(game, TRIAL_REACH);
    sg_luck_give(lucks, trial);
    sg_add_sand(trial, -sg_sand_for(game, TURN), CAUSE_LINGERING);
    trial->log.acting = true;
    sg_notice(trial, trial->player, ON_WAIT, NULL);
    trial->log.acting = false;
    trial->state.last_deed = DEED_OTHER;
    trial->player->due = trial->state.now + TURN;
    sg_schedule_run(trial);
    game->view.threat = sg_max(game->view.threat, damage_from(game, trial, NULL));
    game->view.in_peril |= trial->log.killer != NULL;
    EACH (thing, game->store.things)
        thing->threat = sg_max(thing->threat, damage_from(game, trial, thing));
    bool undecided = sg_luck_next(lucks, trial);
    sg_world_free(trial);
    return undecided;
}

/* An attack that is announced, but would not land within the turn, is tried by itself. */
static void try_later_attack(struct sg_game *game, struct sg_thing *thing)
{
    const struct world *world = game->world;
    const struct entity *monster = sg_roster_find(&world->roster, (entity_id){thing->id});
    if (thing->threat || !thing->awake || (sg_is_halted(world) && thing->max_hp) ||
        !sg_is_attack(sg_stance(world, monster).intent))
        return;
    struct world *trial = sg_known_world(game, TRIAL_REACH);
    trial->luck = LUCK_WORST;
    sg_send_act(trial, sg_roster_find(&trial->roster, monster->id), &(struct act_event){TURN});
    thing->threat = damage_from(game, trial, thing);
    sg_world_free(trial);
}

void sg_threats_fill(struct sg_game *game)
{
    if (game->run.state != SG_PLAYING || is_calm(game))
        return;
    for (struct luck_series lucks = {0}; try_waiting(game, &lucks);)
        continue;
    EACH (thing, game->store.things)
        try_later_attack(game, thing);
}
