#include "support/dice.h"

#include "grid/point.h"
#include "support/test.h"

static const struct sg_thing *nearest_foe(const struct sg_view *view)
{
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].cell.flags & SG_HOSTILE)
            return &view->things[i];
    return NULL;
}

struct sg_command dice_command(const struct sg_view *view, struct random *random)
{
    static const enum sg_verb verbs[] = {SG_WAIT,  SG_MOVE, SG_ROLL, SG_FIRE, SG_SKILL,
                                         SG_SKILL, SG_USE,  SG_TAKE, SG_BUY,  SG_DESCEND};
    const struct sg_thing *foe = nearest_foe(view);
    struct sg_command command = {.verb = SG_EXPLORE, .target = view->at, .confirmed = true};
    if (foe) {
        command.verb = SG_MOVE;
        command.target = foe->at;
        command.direction = sg_direction_to(view->at, foe->at);
    }
    if (sg_random_chance(random, foe ? 50 : 8)) {
        command.verb = verbs[sg_random_below(random, sizeof verbs / sizeof *verbs)];
        command.direction = (enum sg_direction)sg_random_below(random, SG_DIRECTIONS);
        command.index = sg_random_below(random, 6);
        if (view->power_count && sg_random_chance(random, 10))
            command.verb = SG_POWER;
    }
    return command;
}

struct sg_game *game_or_fail(const struct sg_blueprints *blueprints, struct sg_setup setup)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_game *game = sg_game_new(blueprints, &setup, faults);
    if (!game)
        fail_msg("%s", sg_faults_at(faults, 0));
    sg_faults_free(faults);
    return game;
}
