#include "command/goal.h"

#include "base/text.h"
#include "grid/point.h"

int goal_count(const struct sg_view *view)
{
    return view->goal_count + view->mark_count;
}

const struct sg_goal *goal_nth(const struct sg_view *view, int index)
{
    return index < view->goal_count ? &view->goals[index] : &view->marks[index - view->goal_count];
}

const struct sg_goal *goal_at(const struct sg_view *view, struct sg_point at)
{
    for (int i = 0; i < goal_count(view); i++)
        if (sg_same_point(goal_nth(view, i)->at, at))
            return goal_nth(view, i);
    return NULL;
}

const struct sg_goal *goal_chosen(const struct sg_view *view)
{
    for (int i = 0; i < goal_count(view); i++)
        if (goal_nth(view, i)->chosen)
            return goal_nth(view, i);
    return NULL;
}

const struct sg_goal *goal_stairs(const struct sg_view *view)
{
    const struct sg_goal *nearest = NULL;
    for (int i = 0; i < view->goal_count; i++)
        if (view->goals[i].kind == SG_GOAL_STAIRS &&
            (!nearest || view->goals[i].seconds < nearest->seconds))
            nearest = &view->goals[i];
    return nearest;
}

const char *goal_label(const struct sg_goal *goal)
{
    return goal->kind == SG_GOAL_CRYSTAL  ? "crystal"
           : goal->kind == SG_GOAL_STAIRS ? "stairs"
                                          : "mark";
}

char *goal_guard(const struct sg_goal *goal)
{
    if (goal->guards > 1)
        return sg_format("%s and %d more", goal->guard, goal->guards - 1);
    return goal_guard_briefly(goal);
}

char *goal_guard_briefly(const struct sg_goal *goal)
{
    if (goal->guards > 1)
        return sg_format("%s +%d", goal->guard, goal->guards - 1);
    return sg_format("%s",
                     goal->kind == SG_GOAL_CRYSTAL && !goal->guards ? "unguarded" : goal->guard);
}
