#include "game/schedule.h"

#include "base/number.h"
#include "grid/sight.h"
#include "world/ask.h"

enum { QUICKEST_ACTION = TURN / 10, SLOWEST_ACTION = 100 * TURN };

static struct entity *next_due(const struct world *world)
{
    struct entity *next = world->player;
    EACH (actor, world->actors)
        if ((*actor)->due < next->due)
            next = *actor;
    return next;
}

int sg_schedule_run(struct world *world)
{
    struct world_state *state = &world->state;
    int turns = 0;
    while (!world->log.killer) {
        struct entity *actor = next_due(world);
        int next_turn = (state->now / TURN + 1) * TURN;
        if (next_turn <= actor->due) {
            state->now = next_turn;
            turns++;
            sg_broadcast_turn(world, &(struct turn_event){state->now});
            continue;
        }
        state->now = sg_max(state->now, actor->due);
        if (actor == world->player)
            break;
        if (sg_is_halted(world) && !sg_entity_has_trait(actor, TRAIT_NEMESIS)) {
            actor->due = state->halted_until;
            continue;
        }
        struct act_event act = {.time = TURN};
        sg_send_act(world, actor, &act);
        actor->due = state->now + sg_clamp(act.time, QUICKEST_ACTION, SLOWEST_ACTION);
    }
    return turns;
}

void sg_schedule_think(struct world *world)
{
    EACH (actor, world->actors)
        if (sg_steps_between((*actor)->at, world->player->at) <= 2 * SIGHT_RADIUS)
            sg_send_think(world, *actor, &(struct think_event){world->state.now});
}
