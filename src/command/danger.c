#include "command/danger.h"

#include <stddef.h>

#include "base/text.h"
#include "command/target.h"

/* The hunter is always among the view's things, even behind walls, so it counts only when near. */
enum { HUNTER_NEAR_STEPS = 5 };

struct danger danger_in(const struct sg_view *view)
{
    struct danger danger = {0, view->deaths, view->depth, view->in_peril};
    for (int i = 0; i < view->thing_count; i++)
        danger.enemies += (view->things[i].cell.flags & SG_HOSTILE) != 0;
    return danger;
}

/* Health would mislead: healing can hide a wound, and health that is sand falls with the clock. */
static bool was_wounded(const struct sg_view *view)
{
    for (int i = 0; i < view->event_count; i++)
        if (view->events[i].kind == SG_EVENT_HURT && view->events[i].whom == view->id &&
            view->events[i].amount)
            return true;
    return false;
}

bool danger_grew(struct danger before, const struct sg_view *view)
{
    struct danger now = danger_in(view);
    return was_wounded(view) || now.enemies > before.enemies ||
           (now.in_peril && !before.in_peril) || now.deaths != before.deaths ||
           now.depth != before.depth || view->state != SG_PLAYING;
}

/* Where goals are known, exploring may leave an enemy behind, so long as nothing could strike. */
static bool is_left_behind(const struct sg_view *view, const struct sg_thing *enemy,
                           const struct sg_preview *step)
{
    bool may_be_hunter = !enemy->max_hp && view->hunter_speed;
    return view->goal_count && !may_be_hunter && step->result == SG_DONE && !step->threat &&
           sg_steps_between(step->lands, enemy->at) >= sg_steps_between(view->at, enemy->at);
}

char *danger_in_exploring(struct sg_game *game)
{
    const struct sg_view *view = sg_game_view(game);
    const struct sg_preview *step = NULL;
    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        bool seen = target_is_in_sight(view, thing);
        if (!(thing->cell.flags & SG_HOSTILE) ||
            (!seen && sg_steps_between(view->at, thing->at) > HUNTER_NEAR_STEPS))
            continue;
        if (!step)
            step = sg_game_preview(game, &(struct sg_command){.verb = SG_EXPLORE});
        if (!is_left_behind(view, thing, step))
            return sg_format("You cannot explore with %s%s %s.", thing->proper ? "" : "the ",
                             thing->label, seen ? "in sight" : "so near");
    }
    return NULL;
}
