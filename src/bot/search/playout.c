#include "bot/search/playout.h"

#include <limits.h>

#include "base/number.h"
#include "grid/sight.h"

struct playout playout_new(struct sg_game *game, const struct route *route)
{
    struct playout playout = {.game = game, .route = route, .skill = NO_SKILL};
    sg_game_glance(game, &playout.glance);
    return playout;
}

struct playout playout_copy(const struct playout *playout)
{
    struct playout copy = *playout;
    copy.game = sg_game_copy(playout->game);
    return copy;
}

void playout_free(struct playout *playout)
{
    sg_game_free(playout->game);
}

bool playout_do(struct playout *playout, struct sg_command command)
{
    command.confirmed = true;
    if (sg_game_do(playout->game, &command).result != SG_DONE)
        return false;
    sg_game_glance(playout->game, &playout->glance);
    if (!playout->actions++)
        playout->first = command;
    playout->last = command;
    return true;
}

static bool move(struct playout *playout, enum sg_direction direction)
{
    return playout_do(playout, (struct sg_command){SG_MOVE, .direction = direction});
}

static bool walk_on(struct playout *playout)
{
    enum sg_direction step;
    return playout->route && route_next_step(playout->route, &playout->glance, &step) &&
           move(playout, step);
}

/* The safe step that ends nearest to a cell, if it ends nearer than `limit`, a squared distance. */
static bool step_near(struct playout *playout, struct sg_point goal, int limit)
{
    const struct sg_glance *glance = &playout->glance;
    int least = limit;
    enum sg_direction best = SG_N;
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
        int distance = sg_distance_squared(sg_step(glance->at, direction), goal);
        if (glance->around[direction] == SG_FOOTING_SAFE && distance < least) {
            least = distance;
            best = direction;
        }
    }
    return least < limit && move(playout, best);
}

/* The nearest foe that can be killed and is worth it, and of equally near ones the weakest. */
static const struct sg_foe *choose_foe(const struct sg_glance *glance)
{
    const struct sg_foe *best = NULL;
    int least = SIGHT_RADIUS;
    for (const struct sg_foe *foe = glance->foes; foe < glance->foes + glance->foe_count; foe++) {
        int steps = sg_steps_between(glance->at, foe->at);
        if (foe->max_hp && (best ? steps == least && foe->hp < best->hp : steps <= least)) {
            best = foe;
            least = steps;
        }
    }
    return best;
}

/* Never twice running, for some skills only prepare the next blow. */
static bool use_skill(struct playout *playout, struct sg_point target)
{
    return playout->skill != NO_SKILL && playout->last.verb != SG_SKILL &&
           playout_do(playout,
                      (struct sg_command){SG_SKILL, .index = playout->skill, .target = target});
}

static bool attack(struct playout *playout, const struct sg_foe *foe)
{
    struct sg_point from = playout->glance.at, at = foe->at;
    int steps = sg_steps_between(from, at);
    if (playout->glance.here == SG_FOOTING_UNSAFE && step_near(playout, at, INT_MAX))
        return true;
    if (foe->at_peace)
        return false;
    if (use_skill(playout, at))
        return true;
    if (steps == 1)
        return move(playout, sg_direction_to(from, at));
    return playout_do(playout, (struct sg_command){SG_FIRE, .target = at}) ||
           step_near(playout, at, sg_distance_squared(from, at));
}

static int crowding(const struct sg_glance *glance, struct sg_point at)
{
    int sum = 0;
    for (int i = 0; i < glance->foe_count; i++)
        sum += 1000 / sg_max(sg_steps_between(at, glance->foes[i].at), 1);
    return sum;
}

static bool flee(struct playout *playout)
{
    const struct sg_glance *glance = &playout->glance;
    int least = glance->here == SG_FOOTING_UNSAFE ? INT_MAX : crowding(glance, glance->at);
    int best = -1;
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
        int crowd = crowding(glance, sg_step(glance->at, direction));
        if (glance->around[direction] == SG_FOOTING_SAFE && crowd < least) {
            least = crowd;
            best = (int)direction;
        }
    }
    return best >= 0 && move(playout, (enum sg_direction)best);
}

bool playout_act(struct playout *playout, enum habit habit)
{
    const struct sg_glance *glance = &playout->glance;
    if (glance->state != SG_PLAYING)
        return false;
    if (habit == HABIT_FLEE && flee(playout))
        return true;
    const struct sg_foe *foe = habit != HABIT_WALK ? choose_foe(glance) : NULL;
    if (foe)
        return attack(playout, foe) || playout_do(playout, (struct sg_command){.verb = SG_WAIT});
    return walk_on(playout) ||
           (glance->here == SG_FOOTING_UNSAFE && step_near(playout, glance->at, INT_MAX));
}
