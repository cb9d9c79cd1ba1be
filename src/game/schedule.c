#include "game/schedule.h"

#include "base/number.h"
#include "grid/sight.h"
#include "world/ask.h"

enum { QUICKEST_ACTION = TURN / 10, SLOWEST_ACTION = 100 * TURN };

/* The player goes first of those who are due at once, and the others by age. `place` is that of
 * whoever acted last, and becomes the next one's: usually the next in line is due at the same time.
 */
static struct entity *next_due(const struct world *world, const struct entity *last, int *place)
{
    const entity_list *actors = &world->actors;
    int now = world->state.now;
    if (last && *place + 1 < actors->count && actors->items[*place] == last &&
        now < world->player->due && actors->items[*place + 1]->due == now)
        return actors->items[++*place];
    struct entity *next = world->player;
    for (int i = 0; i < actors->count; i++)
        if (actors->items[i]->due < next->due)
            next = actors->items[ *place = i];
    return next;
}

int sg_schedule_run(struct world *world)
{
    struct world_state *state = &world->state;
    const struct entity *last = NULL;
    int turns = 0, place = 0;
    while (!world->log.killer) {
        struct entity *actor = next_due(world, last, &place);
        last = actor->due >= state->now ? actor : NULL; /* others may be overdue too */
        int next_turn = (state->now / TURN + 1) * TURN;
        if (next_turn <= actor->due) {
            state->now = next_turn;
            last = NULL;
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
        if (sg_within((*actor)->at, world->player->at, 2 * SIGHT_RADIUS))
            sg_send_think(world, *actor, &(struct think_event){world->state.now});
}
